"""The writer's own Markdown: front matter, an introduction, a closing, and words for any moment."""

import re
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import decode
from hashi_tutor.limits import MAX_FILE_BYTES

_FRONT_MATTER = re.compile(r"\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_PART = re.compile(
    r"(introduction|closing)|(?:(before|after|instead of|in place of) )?"
    # "Step 1" and "Step by step" are the writer's own headings.
    r"(?:the )?(no moment|moment|step(?= at (?:[A-Z]{1,3}\d|Hub)))\b(.*)",
    re.I,
)
_WHICH = re.compile(r" (?:(\d{1,9})|(?:at )?([A-Z]{1,3}\d+|Hub)(?: \(([1-9]\d?)\))?)(?:[:.] *(.*))?", re.I)
_SLOTS = {"before": "before", "instead of": "instead", "in place of": "instead"}


class Section(NamedTuple):
    """A heading of the notes that is about one step, with the text under it."""

    line: int
    # "moment", "no moment" or "step".
    kind: str
    # With no island, a moment's number in the story. With one, which of its steps, or 0 if that is not said.
    island: str
    number: int
    slot: str
    title: str
    text: str


class Remark(NamedTuple):
    """What the writer says about one step."""

    title: str = ""
    before: str = ""
    instead: str = ""
    after: str = ""

    def joined(self, section: Section) -> "Remark":
        text = _joined(getattr(self, section.slot), section.text)
        return self._replace(**{"title": section.title or self.title, section.slot: text})


class Entry(NamedTuple):
    """One key of the front matter."""

    line: int
    # The value as text, so that a title of 1984 or No stays one. A list or a table has None.
    value: str | None
    # The same, or the texts of a list.
    items: tuple[str, ...]
    # The key and its value, to hand on to a site.
    yaml: str


class Notes(NamedTuple):
    path: Path | None = None
    front_matter: Mapping[str, Entry] = {}
    introduction: str = ""
    closing: str = ""
    sections: tuple[Section, ...] = ()

    def fault(self, section: Section, cause: str) -> InputError:
        return InputError(f"{self.path}: line {section.line}: {cause}")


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
        elif (which := _WHICH.fullmatch(part[4])) and (which[2] or part[3].lower() == "moment"):
            slot, number = _SLOTS.get((part[2] or "").lower(), "after"), int(which[1] or which[3] or 0)
            sections.append(
                Section(start + 1, part[3].lower(), which[2] or "", number, slot, which[4] or "", words)
            )
        else:
            example = '"Moment 2", "No moment at C4" or "Step at C4: Your own heading"'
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
