"""The writer's own Markdown: front matter, an introduction, a closing, and words for any moment."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import decode
from hashi_tutor.limits import MAX_FILE_BYTES
from hashi_tutor.publishing.articles.moments import Moment

_FRONT_MATTER = re.compile(r"\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_PART = re.compile(r"(introduction|closing)|(?:(before|after|instead of|in place of) )?moment\b(.*)", re.I)
_WHICH = re.compile(r" (?:at )?(\d{1,9}|[A-Z]{1,3}\d+|Hub)(?:[:.] *(.*))?", re.I)
_SLOTS = {"before": "before", "instead of": "instead", "in place of": "instead"}


class Remark(NamedTuple):
    """What the writer says about one moment."""

    title: str = ""
    before: str = ""
    instead: str = ""
    after: str = ""


class Entry(NamedTuple):
    """One key of the front matter."""

    line: int
    # The value as text, so that a title of 1984 or No stays one. A list or a table has None.
    value: str | None
    # The same, or the texts of a list.
    items: tuple[str, ...]
    # The key and its value, to hand on to a site.
    yaml: str


class _Section(NamedTuple):
    line: int
    # A moment's number in the story, or an island that it is about.
    which: str
    slot: str
    title: str
    text: str


class Notes(NamedTuple):
    path: Path | None = None
    front_matter: Mapping[str, Entry] = {}
    introduction: str = ""
    closing: str = ""
    sections: tuple[_Section, ...] = ()

    def remarks(self, moments: Sequence[Moment]) -> dict[int, Remark]:
        """By the number of each moment's step. Words that belong nowhere are an error, and never dropped."""
        found: dict[int, Remark] = {}
        for section in self.sections:
            number = self._moment(section, moments).number
            old = found.get(number, Remark())
            text = _joined(getattr(old, section.slot), section.text)
            found[number] = old._replace(**{"title": section.title or old.title, section.slot: text})
        return found

    def _moment(self, section: _Section, moments: Sequence[Moment]) -> Moment:
        meant = [
            moment
            for count, moment in enumerate(moments, 1)
            if section.which.upper() in (str(count), *map(str.upper, moment.step.focus))
        ]
        if len(meant) == 1:
            return meant[0]
        known = ", ".join(f"{count} (at {each.step.focus[0]})" for count, each in enumerate(moments, 1))
        cause = "more than one moment at" if meant else "no moment"
        choice = f"its moments are {known}" if known else "it has none"
        raise InputError(
            f"{self.path}: line {section.line}: this article has {cause} {section.which}; {choice}"
        )


def read_notes(path: Path) -> Notes:
    text = _text(path)
    front_matter: Mapping[str, Entry] = {}
    if found := _FRONT_MATTER.match(text):
        front_matter = _front_matter(path, "\n" * text[: found.start(1)].count("\n") + found[1])
        # Blank lines in its place keep the line numbers true.
        text = "\n" * found[0].count("\n") + text[found.end() :]
    elif re.match(r"\s*---[ \t]*\n[\w-]+:", text):
        raise InputError(f"{path}: the front matter has no closing line of ---")
    lines = text.split("\n")
    tokens = MarkdownIt("commonmark", {"html": False}).parse(text)
    headings = [
        (token.map, part)
        for token, inline in pairwise(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
        if (part := _PART.fullmatch(inline.content))
    ]
    ends = [*(start for (start, _), _ in headings), len(lines)]
    parts = {"introduction": "\n".join(lines[: ends[0]]).strip("\n"), "closing": ""}
    sections = []
    for ((start, body), part), end in zip(headings, ends[1:], strict=True):
        words = "\n".join(lines[body:end]).strip("\n")
        if part[1]:
            parts[part[1].lower()] = _joined(parts[part[1].lower()], words)
        elif which := _WHICH.fullmatch(part[3]):
            slot = _SLOTS.get((part[2] or "").lower(), "after")
            sections.append(_Section(start + 1, which[1], slot, which[2] or "", words))
        else:
            example = '"Moment 2" or "Moment at C4: Your own heading"'
            raise InputError(f"{path}: line {start + 1}: say which moment, as in {example}")
    return Notes(path, front_matter, parts["introduction"], parts["closing"], tuple(sections))


def _joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(str.strip, paragraphs))


def _text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is too long for a file of notes")
    try:
        text = decode(content)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return re.sub(r"[\x00-\x08\x0b-\x1f]", " ", re.sub(r"\r\n?", "\n", text))


def _front_matter(path: Path, text: str) -> Mapping[str, Entry]:
    import yaml

    try:
        table = yaml.compose(text, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}: line {mark.line + 1}" if mark else str(path)
        cause = getattr(error, "problem", None) or "it is not YAML"
        advice = "put a value in quotes if it holds a colon"
        raise InputError(f"{place}: the front matter cannot be read: {cause}; {advice}") from None
    if table is None:
        return {}
    if not isinstance(table, yaml.MappingNode) or table.flow_style:
        raise InputError(f'{path}: the front matter must be lines such as "title: A harbour at night"')
    return {
        str(key.value): Entry(
            key.start_mark.line + 1,
            value.value if isinstance(value, yaml.ScalarNode) else None,
            tuple(
                str(item.value) for item in (value.value if isinstance(value, yaml.SequenceNode) else [value])
            ),
            yaml.serialize(yaml.MappingNode(table.tag, [(key, value)]), allow_unicode=True).rstrip("\n"),
        )
        for key, value in table.value
        # A key that is left blank says nothing.
        if value.value != ""
    }
