"""A writer's choices over an article."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from hashi_tutor.errors import InputError
from hashi_tutor.publishing.articles.notes import Entry, Notes, read_notes
from hashi_tutor.records import results
from hashi_tutor.scenes.style import Style, named_style
from hashi_tutor.words.overrides import check_overrides

_CHOICES = {
    "detail": ("story", "normal", "full"),
    "animation": (None, "png", "gif"),
    "images": ("png", "svg"),
}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Flags of `explain` that the front matter of notes may hold, though they are no part of `Options`.
_COMMAND_KEYS = "output", "path", "rules", "max_level", "time_limit", "max_bridges", "bridges"
_ANIMATION_KEYS = "animate", "animation_format"


@dataclass(frozen=True, kw_only=True)
class _Choices:
    detail: str = "story"
    moments: int = 4
    notes: Path | None = None
    # These four are plain text. None takes the puzzle's own title and author, or what the templates say.
    title: str | None = None
    author: str | None = None
    source: str | None = None
    summary: str | None = None
    # As in 2025-03-14, perhaps with a time.
    date: str | None = None
    front_matter: bool = False
    # Where the article's folder will be served. The Markdown's pictures are addressed from there.
    image_base: str = ""
    # A copy of the tutor's page, for the link that lets a reader try the puzzle.
    site: str | None = None
    templates: Path | None = None
    images: str = "png"
    theme: str = "light"
    scale: float = 1.0
    # The format of an animation of the solve, or None for none.
    animation: str | None = None

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            if (choice := getattr(self, name)) not in choices:
                what = {"animation": "animation format", "images": "format of images"}.get(name, name)
                raise InputError(
                    f"there is no {what} {choice!r}; choose from {', '.join(filter(None, choices))}"
                )
        if type(self.moments) is not int or self.moments < 0:
            raise InputError(f"moments must be a whole number, 0 or more, not {self.moments!r}")
        if self.date is not None:
            try:
                datetime.fromisoformat(str(self.date))
            except ValueError:
                raise InputError(f"the date must be written as 2025-03-14, not {self.date!r}") from None
        if self.site is not None and not re.fullmatch(r"(https?://[^/#\s]|\.{0,2}/)[^#]*", self.site, re.I):
            raise InputError(
                f"the site must be an address such as https://example.org/hashi/, not {self.site!r}"
            )
        if self.templates is not None:
            check_overrides(Path(self.templates))
        named_style(self.theme, self.scale)


class Options(_Choices):
    """What is not given here comes from the front matter of the `notes`, or else from the defaults."""

    def __init__(self, **given: Any) -> None:
        noted = dict(_noted(Path(given["notes"]), given)) if given.get("notes") else {}
        super().__init__(**noted, **given)

    @cached_property
    def written(self) -> Notes:
        return read_notes(Path(self.notes)) if self.notes else Notes()

    @property
    def is_story(self) -> bool:
        return self.detail == "story"

    @property
    def style(self) -> Style:
        return named_style(self.theme, self.scale)

    @property
    def handed_on(self) -> dict[str, str]:
        """The front matter of the notes that is meant for the writer's site, as YAML by key."""
        return {
            key: entry.yaml for key, entry in self.written.front_matter.items() if not _is_ours(key, entry)
        }


_NAMES = [field.name for field in fields(_Choices) if field.name != "notes"]
_KEYS = [*_NAMES, *_ANIMATION_KEYS, *_COMMAND_KEYS]


def command_flags(notes: Notes) -> dict[str, Entry]:
    """What the front matter says of the flags that only the command has."""
    entries = {_name(key): entry for key, entry in notes.front_matter.items() if _is_ours(key, entry)}
    return {name: entry for name, entry in entries.items() if name in _COMMAND_KEYS}


def _noted(path: Path, given: Mapping[str, object]) -> Iterator[tuple[str, Any]]:
    """The options of the front matter that are not given. Each is checked, so that a fault has its line."""
    front_matter = read_notes(path).front_matter
    said = {_name(key): entry.value or "" for key, entry in front_matter.items()}
    for key, entry in front_matter.items():
        try:
            if (name := _option_named(key, entry)) and name not in given:
                value: Any = _value(name, entry, said, path.parent)
                _Choices(**{name: value})
                yield name, value
        except InputError as error:
            raise InputError(f"{path}: line {entry.line}: {error}") from None


def _value(name: str, entry: Entry, said: Mapping[str, str], folder: Path) -> object:
    if (text := entry.value) is None:
        raise InputError(f"{name} takes one value, not a list")
    try:
        if name == "animation":
            # It may be asked for as the keyword, or as the two flags.
            is_wanted = _SWITCHES[said.get("animate", "no").lower()]
            return said.get("animation", said.get("animation_format", "png") if is_wanted else None)
        if name == "templates":
            return folder / text
        if name == "front_matter":
            return _SWITCHES[text.lower()]
        return int(text) if name == "moments" else float(text) if name == "scale" else text
    except KeyError:
        raise InputError(f"expected true or false, not {text!r}") from None
    except ValueError:
        raise InputError(f"{name} must be a number, not {text!r}") from None


def _name(key: str) -> str:
    return key.replace("-", "_").lower()


def _is_ours(key: str, entry: Entry) -> bool:
    # To Hugo, `images` is a list of pictures and `path` is where the page goes.
    is_hugos = (key == "images" and entry.value is None) or (
        key == "path" and entry.value not in get_args(results.Path)
    )
    return _name(key) in _KEYS and not is_hugos


def _option_named(key: str, entry: Entry) -> str | None:
    """Any other key is the site's business, unless it looks like a slip for one of ours."""
    name = _name(key)
    if _is_ours(key, entry):
        return "animation" if name in _ANIMATION_KEYS else name if name in _NAMES else None
    if name not in ("authors", "image", "images", "outputs", "subtitle", "template", "comments"):
        for meant in get_close_matches(name, set(_KEYS) - {"path"}, 1, 0.8):
            raise InputError(f"there is no option {key!r}; did you mean {meant.replace('_', '-')}?")
    return None
