"""From PUZZLE arguments to puzzles, and from flags to the library's options."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypedDict

from hashi_tutor import formats
from hashi_tutor.cli import terminal
from hashi_tutor.cli.given import Given, doubts_left
from hashi_tutor.cli.terminal import printable
from hashi_tutor.cli.terminal import shortened as shortened
from hashi_tutor.errors import InputError
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.scan import Shown
from hashi_tutor.teaching.options import allowed_rules, deadline_after

# What a file manager leaves in a folder, besides names that start with a dot.
_LITTER = ("thumbs.db", "desktop.ini")


class Source(NamedTuple):
    """An argument, or a file in a folder. A file is left unread, so that a batch need not hold them all."""

    name: str
    content: Path | str | bytes | None
    # Why there is no content.
    trouble: str = ""
    # The 3 of FILE#3.
    number: int | None = None


class Unread(NamedTuple):
    """One puzzle of a source, or why the source has none to give."""

    name: str
    entry: "formats.Entry | None"
    trouble: str = ""


class Reading(NamedTuple):
    """The flags that bear on reading a puzzle."""

    format: str | None = None
    max_bridges: int | None = None
    numbers: Shown | None = None
    bridges: list[str] | None = None
    islands: list[str] | None = None

    def split(self, source: Source) -> list[Unread]:
        if source.content is None:
            return [Unread(source.name, None, source.trouble)]
        try:
            content = (
                formats.read_content(source.content) if isinstance(source.content, Path) else source.content
            )
            entries = formats.split_entries(
                content, format=self.format, max_bridges=self.max_bridges, numbers=self.numbers
            )
            if source.number is not None or len(entries) == 1:
                return [Unread(source.name, formats.pick_entry(entries, source.number))]
        except InputError as error:
            return [Unread(source.name, None, str(error))]
        return [Unread(f"{source.name}#{number}", entry) for number, entry in enumerate(entries, 1)]

    def holds_several(self, source: Source) -> bool:
        """A pipe is not asked, as it can be read only once."""
        is_pipe = isinstance(source.content, Path) and not os.path.isfile(source.content)  # noqa: PTH113
        return not is_pipe and len(self.split(source)) > 1

    def read(self, unread: Unread) -> Given:
        if unread.entry is None:
            raise InputError(unread.trouble)
        found = unread.entry.read()
        islands, marks = " ".join(self.islands or ()), " ".join(self.bridges or ())
        puzzle = formats.set_islands(found.puzzle, islands) if islands else found.puzzle
        puzzle = formats.add_marks(puzzle, marks) if marks else puzzle
        if found.scan is None or isinstance(content := unread.entry.content, str):
            return Given(unread.name, puzzle, found.typed)
        return Given(
            unread.name,
            puzzle,
            False,
            found.scan,
            doubts_left(found.scan, puzzle, islands, marks, self.max_bridges),
            content,
        )

    def given(self, source: Source) -> Given:
        """For a command that takes a single puzzle. Its error must name it, and its doubts are told."""
        first, *others = self.split(source)
        try:
            if others:
                choice = f"{shortened(first.name)} to {shortened(others[-1].name)}"
                raise InputError(f"this holds {len(others) + 1} puzzles; give one of them, from {choice}")
            given = self.read(first)
        except InputError as error:
            raise InputError(f"{shortened(source.name)}: {error}") from None
        if caution := given.caution():
            terminal.note(caution)
        return given

    def read_one(self, source: Source) -> AnyPuzzle:
        return self.given(source).puzzle


class Reach(TypedDict):
    """How far the engine may go."""

    rules: list[str] | None
    max_level: str | None
    time_limit: float


def reach(rules: list[str] | None, max_level: str | None, time_limit: float) -> Reach:
    """Checked here, so that a bad flag is reported once and not for every puzzle of a batch."""
    ids = [word for given in rules for word in given.replace(",", " ").split()] if rules else None
    allowed_rules(ids, max_level)
    deadline_after(time_limit)
    return Reach(rules=ids, max_level=max_level, time_limit=time_limit)


def source(argument: str) -> Source:
    name = printable(argument)
    if not argument:
        return Source(name, None, "the argument is empty")
    path, number = formats.split_name(argument)
    if argument == "-" or (number is not None and str(path) == "-"):
        try:
            return Source(name, formats.read_stream(sys.stdin.buffer) if sys.stdin else b"", number=number)
        except InputError as error:
            return Source(name, None, str(error))
    # Unlike Path.exists, this never raises, whatever the length of a URL.
    if not os.path.lexists(path) and formats.is_inline(argument):
        return Source(name, argument)
    return Source(name, path, number=number)


def saved_walkthrough(source: Source) -> Walkthrough | None:
    """None if the source holds something else, such as a puzzle."""
    from hashi_tutor.publishing.articles.saved import find_walkthrough

    try:
        return find_walkthrough(source.content) if source.content and source.number is None else None
    except InputError as error:
        raise InputError(f"{shortened(source.name)}: {error}") from None


def sources(arguments: Iterable[str]) -> list[Source]:
    found: list[Source] = []
    for argument in arguments:
        is_folder = argument != "-" and os.path.isdir(argument)  # noqa: PTH112
        found.extend(_files_in(argument) if is_folder else [source(argument)])
    return found


def _files_in(folder: str) -> Iterator[Source]:
    try:
        paths = [path for path in sorted(Path(folder).iterdir()) if not _is_litter(path.name)]
        # A broken link is reported like any other bad file.
        files = [path for path in paths if path.is_file() or not path.exists()]
    except OSError as error:
        yield Source(printable(folder), None, f"the folder cannot be read: {error.strerror}")
        return
    if not files:
        yield Source(printable(folder), None, "the folder holds no files")
    yield from (Source(printable(str(path)), path) for path in files)


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _LITTER
