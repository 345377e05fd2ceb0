"""Writes a puzzle in another format, or says what that format would lose."""

from collections.abc import Callable, Iterator
from typing import Any

from hashi_tutor.errors import OutputError
from hashi_tutor.formats.draft import DEFAULT_CAP, check_types, draft_of
from hashi_tutor.formats.drawings import grids
from hashi_tutor.formats.json_files import native
from hashi_tutor.formats.programs import puzzlink, pzprv3, tatham
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle

_WRITERS: dict[str, Callable[[Any], str]] = {
    "json": native.write,
    "text": grids.write,
    "tatham": tatham.write,
    "puzzlink": puzzlink.write,
    "pzprv3": pzprv3.write,
}
WRITE_FORMATS = tuple(_WRITERS)


def convert(puzzle: AnyPuzzle, to: str) -> str:
    """The puzzle in one of `WRITE_FORMATS`, with no final newline. Nothing is dropped to make it fit."""
    check_types(puzzle, to)
    if to not in _WRITERS:
        raise OutputError(f"there is no format {to!r} to write; choose from {', '.join(WRITE_FORMATS)}")
    needs = _needs(puzzle)
    if lost := [words for words, unable in needs.items() if to in unable]:
        able = " or ".join(f"--to {name}" for name in _WRITERS if name not in sum(needs.values(), ()))
        cause, is_marks = f"{to} cannot hold {' or '.join(lost)}", lost - _needs(puzzle.with_links(())).keys()
        raise OutputError(cause, code="loses-marks" if is_marks else None, advice=f"use {able}")
    return _WRITERS[to](puzzle)


def _needs(puzzle: AnyPuzzle) -> dict[str, tuple[str, ...]]:
    """What the puzzle has that some formats cannot hold, and which they are."""
    if isinstance(puzzle, WebPuzzle):
        return {"a web": ("tatham", "puzzlink", "pzprv3")}
    islands, cap = draft_of(puzzle).islands, puzzle.max_bridges
    limited = next(_limited(puzzle), None)
    needs = (
        (f"a cap of {cap} on a link", cap != DEFAULT_CAP, "puzzlink", "pzprv3"),
        ('"?" islands', None in islands.values(), "tatham"),
        ("an island of 0", 0 in islands.values(), "tatham"),
        ("islands that touch", any({(x + 1, y), (x, y + 1)} & islands.keys() for x, y in islands), "tatham"),
        ("a side shorter than 3", min(puzzle.width, puzzle.height) < 3, "tatham"),
        ("a lone island", len(islands) < 2, "tatham"),
        ("drawn bridges", any(link.min for link in puzzle.links), "tatham", "puzzlink"),
        ("crosses", any(not link.max for link in puzzle.links), "tatham", "puzzlink"),
        (f"the mark that {limited}", limited, "text", "tatham", "puzzlink", "pzprv3"),
    )
    return {words: tuple(unable) for words, has, *unable in needs if has}


def _limited(puzzle: Puzzle) -> Iterator[str]:
    """Marks that say "no more than this", unless an island's number says it too."""
    room = {island.at: island.number for island in puzzle.islands if island.number is not None}
    for link in puzzle.links:
        for end in {link.a, link.b} & room.keys():
            room[end] -= link.min
    for link in puzzle.links:
        implied = any(link.min + room[end] <= link.max for end in (link.a, link.b) if end in room)
        if 0 < link.max < puzzle.max_bridges and not implied:
            yield f"{link.a} and {link.b} share at most {link.max}"
