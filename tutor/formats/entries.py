"""Content as a list of entries, one a puzzle, each of which is read by itself."""

from pathlib import Path
from typing import Any, NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.reading import parse
from hashi_tutor.formats.sources import read_content, split_name
from hashi_tutor.records.puzzle import AnyPuzzle


class Found(NamedTuple):
    puzzle: AnyPuzzle
    typed: bool = False  # it was a typed grid, whose reading a user may want to see
    scan: Any = None


class Entry(NamedTuple):
    """One puzzle, not yet read. It is small, and can be sent to another process."""

    content: str | bytes
    format: str | None = None
    max_bridges: int | None = None
    title: str | None = None

    def read(self) -> Found:
        """An error gives its line in the whole content."""
        return Found(parse(self.content, format=self.format, max_bridges=self.max_bridges))


def split_entries(
    content: str | bytes, *, format: str | None = None, max_bridges: int | None = None
) -> list[Entry]:
    """At least one entry. Only a fault in the content as a whole is raised here."""
    return [Entry(content, format, max_bridges)]


def pick_entry(entries: list[Entry], number: int | None) -> Entry:
    """The entry of this number, from 1, or with None the only one."""
    count = f"{len(entries)} puzzle{'s' * (len(entries) > 1)}"
    if number is None and len(entries) > 1:
        raise InputError(f"this holds {count}; give one at a time")
    if number is not None and not 1 <= number <= len(entries):
        raise InputError(f"there is no puzzle #{number}: this holds {count}, counted from 1")
    return entries[(number or 1) - 1]


def load(path: Path | str, *, format: str | None = None, max_bridges: int | None = None) -> AnyPuzzle:
    """The puzzle in a file. `FILE#3` is the third of many."""
    file, number = split_name(str(path))
    entries = split_entries(read_content(file), format=format, max_bridges=max_bridges)
    return pick_entry(entries, number).read().puzzle


def load_all(
    path: Path | str, *, format: str | None = None, max_bridges: int | None = None
) -> list[AnyPuzzle]:
    """Every puzzle in a file, in order."""
    entries = split_entries(read_content(Path(path)), format=format, max_bridges=max_bridges)
    return [entry.read().puzzle for entry in entries]
