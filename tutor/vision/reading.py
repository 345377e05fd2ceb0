"""Pixels to a position. This needs NumPy but no Pillow, so that it runs in a browser too."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hashi_tutor.errors import InputError
from hashi_tutor.records.cells import Cell, cell_name
from hashi_tutor.records.geometry import reading_order
from hashi_tutor.records.puzzle import Island, Link, Puzzle
from hashi_tutor.records.scan import Doubt, DoubtCode, Scan, Spot
from hashi_tutor.vision import boards, choosing, finding
from hashi_tutor.vision.bridges import read_bridges
from hashi_tutor.vision.choosing import Numbers, Why
from hashi_tutor.vision.networks import UNREADABLE
from hashi_tutor.vision.sampling import Pixels, Pyramid, opaque
from hashi_tutor.vision.sniffing import check_pixels

_NO_BOARD = (
    "no Hashi board was found in the picture; "
    "it should show the whole board, with islands at least 15 pixels across"
)
_OF_THE_BOARD: dict[DoubtCode, str] = {
    "no-solution": "the puzzle as read has no solution, so an island may be misread or out of the picture",
    "unchecked": "the reading could not be checked against the rules in time",
    "no-rings": "the numbers have no rings, so islands and bridges are easily missed",
    "stray": "something looks like an island but fits no row and column",
    "other-boards": "more islands in the picture were left out; crop it to one board",
    "edge": "there may be another island just beyond the edge of the board",
}


class _Reading(NamedTuple):
    pyramid: Pyramid
    # Quarter turns, against the clock, from the picture as given to the one in the pyramid.
    turns: int
    group: boards.Group
    board: boards.Board
    numbers: Numbers
    doubts: list[Why]


def read_pixels(pixels: Pixels) -> Scan:
    """The position in a picture, given as rows of RGB or RGBA bytes."""
    check_pixels(pixels.shape[1], pixels.shape[0])
    readings = filter(_is_hashi, _readings(opaque(pixels)))
    first = next(readings, None)
    if first is None:
        raise InputError(_NO_BOARD)
    if first.numbers.solutions == []:
        least = max(boards.FEWEST, len(first.numbers.classes) / 6)
        solved = (each for each in readings if each.numbers.solution and len(each.numbers.classes) >= least)
        if better := next(solved, None):
            has_others = better.group.has_others or better.turns == first.turns
            return _scan(better._replace(group=better.group._replace(has_others=has_others)))
    elif first.doubts and not first.turns:
        # With enough guesses, even numbers that are upside down can have a solution.
        size, doubts = len(first.numbers.classes), len(first.doubts)
        surer = (e for e in readings if e.turns and len(e.numbers.classes) >= size and len(e.doubts) < doubts)
        first = next(surer, first)
    return _scan(first)


def _readings(pixels: Pixels, turns: int = 0) -> Iterator[_Reading]:
    """The likeliest first. A phone held flat over a page cannot tell which way is up, so we may turn."""
    pyramid = Pyramid(np.ascontiguousarray(np.rot90(pixels, turns)))
    sightings = finding.find(pyramid)
    for whole in boards.groups(sightings):
        for group in boards.with_parts(whole) if whole.ringed else [whole]:
            if board := boards.lay_out(pyramid, group, sightings):
                chances = {cell: seen.chances for cell, seen in board.cells.items()}
                yield _Reading(pyramid, turns, group, board, *choosing.choose_numbers(chances))
    if not turns and (turns := finding.turns_to_upright(pyramid, sightings)):
        yield from _readings(pixels, turns)


def _is_hashi(reading: _Reading) -> bool:
    numbers = reading.numbers
    if 3 * list(numbers.classes.values()).count(UNREADABLE) > len(numbers.classes):
        return False
    if len(numbers.classes) < boards.FEWEST:
        plain = sum(seen.numbered * seen.ringed > 0.9 for seen in reading.group.members)
        if plain < 3:
            return False
    if not (reading.group.needs_solution or reading.turns):
        return bool(numbers.solutions) or choosing.is_plausible(numbers)
    return bool(numbers.solutions) and len(numbers.classes) >= boards.FEWEST


def _doubts_of_board(reading: _Reading) -> list[Doubt]:
    holds: dict[DoubtCode, bool] = {
        "no-solution": reading.numbers.solutions == [],
        "unchecked": reading.numbers.solutions is None,
        "no-rings": not reading.group.ringed,
        "stray": reading.board.has_strays,
        "other-boards": reading.group.has_others,
    }
    return [Doubt(at=(), why=_OF_THE_BOARD[code], code=code) for code in holds if holds[code]]


def _scan(reading: _Reading) -> Scan:
    pyramid, turns, _, board, numbers, doubts = reading
    islands = {cell: board.cells[cell] for cell in sorted(numbers.classes, key=reading_order)}
    bridges, more = choosing.choose_bridges(read_bridges(pyramid, board.lattice, islands), numbers)
    (left, top), (right, bottom) = np.min(list(islands), 0).tolist(), np.max(list(islands), 0).tolist()
    cap = max([numbers.cap, *bridges.values()])

    def name(cell: Cell) -> str:
        return cell_name(cell[0] - left, cell[1] - top)

    def doubt(cells: tuple[Cell, ...], why: str) -> Doubt:
        if all(left <= x <= right and top <= y <= bottom for x, y in cells):
            return Doubt(at=tuple(map(name, cells)), why=why)
        return Doubt(at=(), why=_OF_THE_BOARD["edge"], code="edge")

    puzzle = Puzzle(
        width=right - left + 1,
        height=bottom - top + 1,
        max_bridges=cap,
        islands=tuple(
            Island(
                at=name(cell), number=None if numbers.classes[cell] == UNREADABLE else numbers.classes[cell]
            )
            for cell in islands
        ),
        links=tuple(
            Link(a=name(a), b=name(b), min=count, max=cap) for (a, b), count in bridges.items() if count
        ),
    )
    height, width = np.rot90(pyramid.levels[0], -turns).shape[:2]
    return Scan(
        puzzle=puzzle,
        unsure=tuple(dict.fromkeys(_doubts_of_board(reading) + [doubt(*each) for each in doubts + more])),
        spots=tuple(_spot(name(cell), seen, (width, height), turns) for cell, seen in islands.items()),
        picture_width=width,
        picture_height=height,
    )


def _spot(name: str, seen: finding.Sighting, size: tuple[int, int], turns: int) -> Spot:
    """Back in the picture as it was given, which has this size."""
    (width, height), x, y = size, seen.x, seen.y
    x, y = ((x, y), (width - y, x), (width - x, height - y), (y, height - x))[turns]
    return Spot(at=name, x=round(x, 1), y=round(y, 1), radius=round(seen.radius, 1))
