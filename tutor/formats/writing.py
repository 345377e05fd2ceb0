"""Writes a puzzle in another format, or says what that format would lose."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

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

_ALL_BUT_TATHAM = ("json", "text", "puzzlink", "pzprv3")


class _Feature(NamedTuple):
    """Something in a puzzle that not every format can hold."""

    words: str
    held_by: tuple[str, ...]
    is_mark: bool = False


def convert(puzzle: AnyPuzzle, to: str) -> str:
    """The puzzle in one of `WRITE_FORMATS`, with no final newline. Nothing is dropped to make it fit."""
    check_types(puzzle, to)
    if to not in _WRITERS:
        raise OutputError(f"there is no format {to!r} to write; choose from {', '.join(WRITE_FORMATS)}")
    features = list(_features(puzzle))
    if lost := [feature for feature in features if to not in feature.held_by]:
        able = [name for name in WRITE_FORMATS if all(name in feature.held_by for feature in features)]
        advice = "use " + " or ".join(f"--to {name}" for name in able)
        raise OutputError(
            f"{to} cannot hold {' or '.join(feature.words for feature in lost)}",
            code="loses-marks" if any(feature.is_mark for feature in lost) else None,
            advice=advice,
        )
    return _WRITERS[to](puzzle)


def _features(puzzle: AnyPuzzle) -> Iterator[_Feature]:
    if isinstance(puzzle, WebPuzzle):
        yield _Feature("a web", ("json", "text"))
        return
    yield from _board_features(puzzle)
    yield from _mark_features(puzzle)


def _board_features(puzzle: Puzzle) -> Iterator[_Feature]:
    islands = draft_of(puzzle).islands
    if puzzle.max_bridges != DEFAULT_CAP:
        yield _Feature(f"a cap of {puzzle.max_bridges} on a link", ("json", "text", "tatham"))
    if None in islands.values():
        yield _Feature('"?" islands', _ALL_BUT_TATHAM)
    if 0 in islands.values():
        yield _Feature("an island of 0", _ALL_BUT_TATHAM)
    if any((x + 1, y) in islands or (x, y + 1) in islands for x, y in islands):
        yield _Feature("islands that touch", _ALL_BUT_TATHAM)
    if min(puzzle.width, puzzle.height) < 3:
        yield _Feature("a side shorter than 3", _ALL_BUT_TATHAM)
    if len(islands) < 2:
        yield _Feature("a lone island", _ALL_BUT_TATHAM)


def _mark_features(puzzle: Puzzle) -> Iterator[_Feature]:
    with_marks = ("json", "text", "pzprv3")
    if any(link.min for link in puzzle.links):
        yield _Feature("drawn bridges", with_marks, is_mark=True)
    if any(link.max == 0 for link in puzzle.links):
        yield _Feature("crosses", with_marks, is_mark=True)
    # Only JSON can say "no more than this". Nothing is lost where an island's number says it too.
    room = {island.at: island.number for island in puzzle.islands if island.number is not None}
    for link in puzzle.links:
        for end in {link.a, link.b} & room.keys():
            room[end] -= link.min
    for link in puzzle.links:
        implied = any(link.min + room[end] <= link.max for end in (link.a, link.b) if end in room)
        if 0 < link.max < puzzle.max_bridges and not implied:
            words = f"the mark that {link.a} and {link.b} share at most {link.max}"
            yield _Feature(words, ("json",), is_mark=True)
            return
