"""A writer's choices over an article."""

import re
from dataclasses import dataclass, fields
from datetime import datetime
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Self

from hashi_tutor.errors import InputError
from hashi_tutor.publishing.articles.notes import Entry, Notes, read_notes
from hashi_tutor.scenes.style import Style, named_style
from hashi_tutor.words.library import check_overrides

_CHOICES = {
    "detail": ("story", "normal", "full", "key"),
    "animation": (None, "png", "gif"),
    "images": ("png", "svg"),
}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Flags of `explain` that the front matter of notes may hold, though they are no part of `Options`.
COMMAND_KEYS = "output", "rules", "max_level", "time_limit", "max_bridges", "bridges"
_ANIMATION_KEYS = "animate", "animation_format"


@dataclass(frozen=True, kw_only=True)
class Options:
    """What is not given here comes from the front matter of the `notes`, or else from the defaults."""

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

    def __new__(cls, **given: object) -> Self:
        options = super().__new__(cls)
        options.__dict__["_given"] = set(given)
        return options

    def __post_init__(self) -> None:
        given: set[str] = self.__dict__.pop("_given")
        self._check()
        for key, entry in self.written.front_matter.items():
            try:
                if (name := _option_named(key, entry)) and name not in given:
                    given.add(name)
                    self.__dict__[name] = self._read(name, entry)
                    self._check()
            except InputError as error:
                raise InputError(f"{self.notes}: line {entry.line}: {error}") from None
        if "detail" not in given and self._overrides("walkthrough") and not self._overrides("story"):
            self.__dict__["detail"] = "normal"

    @cached_property
    def written(self) -> Notes:
        return read_notes(Path(self.notes)) if self.notes else Notes()

    @property
    def is_story(self) -> bool:
        return self.detail in ("story", "key")

    @property
    def style(self) -> Style:
        return named_style(self.theme, self.scale)

    @property
    def handed_on(self) -> dict[str, str]:
        """The front matter of the notes that is meant for the writer's site, as YAML by key."""
        return {
            key: entry.yaml for key, entry in self.written.front_matter.items() if not _is_ours(key, entry)
        }

    def _check(self) -> None:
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

    def _read(self, name: str, entry: Entry) -> object:
        if (text := entry.value) is None:
            raise InputError(f"{name} takes one value, not a list")
        try:
            if name == "animation":
                return self._animation()
            if name == "templates":
                return Path(self.notes or "").parent / text
            if name == "front_matter":
                return _SWITCHES[text.lower()]
            return int(text) if name == "moments" else float(text) if name == "scale" else text
        except KeyError:
            raise InputError(f"expected true or false, not {text!r}") from None
        except ValueError:
            raise InputError(f"{name} must be a number, not {text!r}") from None

    def _animation(self) -> str | None:
        """It may be asked for as the keyword here, or as the two flags."""
        said = {key.replace("-", "_"): entry.value or "" for key, entry in self.written.front_matter.items()}
        if "animation" in said:
            return said["animation"]
        return said.get("animation_format", "png") if _SWITCHES[said.get("animate", "no").lower()] else None

    def _overrides(self, page: str) -> bool:
        return self.templates is not None and Path(self.templates, "article", f"{page}.md.j2").is_file()


_NAMES = [field.name for field in fields(Options) if field.name != "notes"]
_KEYS = [*_NAMES, *_ANIMATION_KEYS, *COMMAND_KEYS]


def _is_ours(key: str, entry: Entry) -> bool:
    # To Hugo, `images` is a list of pictures.
    return key.replace("-", "_").lower() in _KEYS and not (key == "images" and entry.value is None)


def _option_named(key: str, entry: Entry) -> str | None:
    """Any other key is the site's business, unless it looks like a slip for one of ours."""
    name = key.replace("-", "_").lower()
    if _is_ours(key, entry):
        return "animation" if name in _ANIMATION_KEYS else name if name in _NAMES else None
    if name not in ("authors", "image", "images", "outputs", "subtitle", "template", "comments"):
        for meant in get_close_matches(name, _KEYS, 1, 0.8):
            raise InputError(f"there is no option {key!r}; did you mean {meant.replace('_', '-')}?")
    return None
