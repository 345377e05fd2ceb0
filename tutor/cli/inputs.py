"""From PUZZLE arguments to puzzles, and from flags to the library's options."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypedDict

from hashi_tutor import formats
from hashi_tutor.cli.terminal import printable
from hashi_tutor.errors import InputError
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.teaching.options import allowed_rules, deadline_after


class Source(NamedTuple):
    """One puzzle to read. A file is left unread, so that a batch need not hold them all."""

    name: str
    content: Path | str | bytes | None
    # Why there is no content.
    trouble: str = ""


class Reading(NamedTuple):
    """The flags that bear on reading a puzzle."""

    format: str | None = None
    max_bridges: int | None = None
    bridges: list[str] | None = None

    def read(self, source: Source) -> AnyPuzzle:
        if source.content is None:
            raise InputError(source.trouble)
        content = formats.read_content(source.content) if isinstance(source.content, Path) else source.content
        puzzle = formats.parse(content, format=self.format, max_bridges=self.max_bridges)
        return formats.add_marks(puzzle, " ".join(self.bridges)) if self.bridges else puzzle

    def read_one(self, source: Source) -> AnyPuzzle:
        """For a command that takes a single puzzle, whose error must name it."""
        try:
            return self.read(source)
        except InputError as error:
            raise InputError(f"{shortened(source.name)}: {error}") from None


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
    if argument == "-":
        try:
            return Source(name, formats.read_stream(sys.stdin.buffer) if sys.stdin else b"")
        except InputError as error:
            return Source(name, None, str(error))
    # Unlike Path.exists, this never raises, whatever the length of a URL.
    if not os.path.lexists(argument) and formats.is_inline(argument):
        return Source(name, argument)
    return Source(name, Path(argument)) if argument else Source(name, None, "the argument is empty")


def sources(arguments: Iterable[str]) -> list[Source]:
    found: list[Source] = []
    for argument in arguments:
        is_folder = argument != "-" and os.path.isdir(argument)  # noqa: PTH112
        found.extend(_files_in(argument) if is_folder else [source(argument)])
    return found


def shortened(name: str) -> str:
    return name if len(name) <= 200 else f"{name[:60]}..."


def _files_in(folder: str) -> Iterator[Source]:
    try:
        paths = [path for path in sorted(Path(folder).iterdir()) if not path.name.startswith(".")]
        # A broken link is reported like any other bad file.
        files = [path for path in paths if path.is_file() or not path.exists()]
    except OSError as error:
        yield Source(printable(folder), None, f"the folder cannot be read: {error.strerror}")
        return
    if not files:
        yield Source(printable(folder), None, "the folder holds no files")
    yield from (Source(printable(str(path)), path) for path in files)
