"""Puzzles for a program: from content, from rows, or from a file."""

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from hashi_tutor.errors import InputError
from hashi_tutor.formats.entries import Entry, pick_entry, split_entries
from hashi_tutor.formats.remedies import reworded
from hashi_tutor.formats.sources import check_length, read_content, split_name
from hashi_tutor.records.puzzle import AnyPuzzle, Island, Puzzle

Rows = Sequence[str] | Sequence[Sequence[int | str | None]]


def parse(
    content: str | bytes | Rows, *, format: str | None = None, max_bridges: int | None = None
) -> AnyPuzzle:
    """The puzzle in this text, picture or list of rows. It is never a path, and nothing is fetched."""
    if isinstance(content, str):
        check_length(len(content))
    elif isinstance(content, bytes | bytearray | memoryview):
        content = bytes(content)
    else:
        content = _written_out(content)
    return _read(pick_entry(split_entries(content, format=format, max_bridges=max_bridges), None))


def load(path: Path | str, *, format: str | None = None, max_bridges: int | None = None) -> AnyPuzzle:
    """The puzzle in a file. `FILE#3` is the third of many."""
    return _read(pick_entry(*_entries(path, format, max_bridges)))


def load_all(
    path: Path | str, *, format: str | None = None, max_bridges: int | None = None
) -> list[AnyPuzzle]:
    """Every puzzle in a file, in order. An error names the first that cannot be read."""
    entries, chosen = _entries(path, format, max_bridges)
    if chosen is not None or len(entries) == 1:
        return [_read(pick_entry(entries, chosen))]
    puzzles = []
    islands: dict[tuple[str, int | None], Island] = {}
    entries.reverse()  # so that each is freed once it is read
    for number in range(1, len(entries) + 1):
        try:
            puzzles.append(_sharing(entries.pop().read().puzzle, islands))
        except InputError as error:
            raise reworded(error, f"in puzzle #{number}, {error.fault}", error.line, error.column) from None
    return puzzles


def _sharing(puzzle: AnyPuzzle, seen: dict[tuple[str, int | None], Island]) -> AnyPuzzle:
    """Islands are frozen and take most of a puzzle's memory, so the puzzles of a file share them."""
    if not isinstance(puzzle, Puzzle):
        return puzzle
    islands = tuple(seen.setdefault((island.at, island.number), island) for island in puzzle.islands)
    return puzzle.model_copy(update={"islands": islands})


def _read(entry: Entry) -> AnyPuzzle:
    puzzle, _, scan = entry.read()
    if scan and scan.unsure:
        doubts = "; ".join(f"{'-'.join(doubt.at) or 'the board'}: {doubt.why}" for doubt in scan.unsure)
        warnings.warn(f"the picture may have been misread ({doubts})", stacklevel=3)
    return puzzle


def _entries(path: object, format: str | None, max_bridges: int | None) -> tuple[list[Entry], int | None]:
    if not isinstance(name := os.fspath(path) if isinstance(path, os.PathLike) else path, str):
        raise InputError(f"load takes a path, not {type(path).__name__}; parse takes content")
    file, number = split_name(name)
    return split_entries(read_content(file), format=format, max_bridges=max_bridges), number


def _written_out(rows: object) -> str:
    """Rows, or a JSON record, as text."""
    rows = rows.tolist() if hasattr(rows, "tolist") else rows  # an array of NumPy's
    if not isinstance(rows, list | tuple | Mapping):
        advice = "; load takes a path" * isinstance(rows, os.PathLike)
        raise InputError(f"parse takes text, bytes or a list of rows, not {type(rows).__name__}{advice}")
    if rows and not isinstance(rows, Mapping):
        if all(isinstance(row, str) for row in rows):
            return "\n".join(row.removesuffix("\n") for row in rows)
        rows = [row.tolist() if hasattr(row, "tolist") else row for row in rows]
        if odd := [row for row in rows if not isinstance(row, list | tuple | Mapping)]:
            raise InputError(f"rows are all text or all lists of cells, but one is {type(odd[0]).__name__}")
    try:
        return json.dumps(rows, default=str, ensure_ascii=False) if rows else ""
    except (TypeError, ValueError, RecursionError):
        raise InputError("these rows hold something that is not a cell") from None
