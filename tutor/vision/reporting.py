"""A board as read, to its record."""

from typing import NamedTuple

import numpy as np

from hashi_tutor.records.cells import Cell, cell_name
from hashi_tutor.records.geometry import reading_order
from hashi_tutor.records.puzzle import Island, Link, Puzzle
from hashi_tutor.records.scan import Doubt, DoubtCode, Scan, Spot
from hashi_tutor.vision.boards import FEWEST, Board, Group
from hashi_tutor.vision.choosing.position import Chosen
from hashi_tutor.vision.finding import Sighting
from hashi_tutor.vision.networks import UNREADABLE

OF_THE_BOARD: dict[DoubtCode, str] = {
    "no-solution": "the puzzle as read has no solution, so an island may be misread or out of the picture",
    "unchecked": "the reading could not be checked against the rules in time",
    "no-rings": "the numbers have no rings, so islands and bridges are easily missed",
    "stray": "something looks like an island but fits no row and column",
    "other-boards": "more islands in the picture were left out; crop it to one board",
    "edge": "there may be another island just beyond the edge of the board",
    "numbers": "the numbers could be the islands' totals or the bridges still missing",
    "cap": "it has a solution only with more than two bridges on a link, so a number may be misread",
}


class Reading(NamedTuple):
    group: Group
    board: Board
    chosen: Chosen
    # Quarter turns, against the clock, from the picture as given to the one that was read.
    turns: int
    # Whether the picture has more such islands, which are in no reading.
    has_others: bool = False

    @property
    def islands(self) -> dict[Cell, Sighting]:
        return {
            cell: self.board.cells[cell] for cell in sorted(self.chosen.numbers.classes, key=reading_order)
        }


def report(reading: Reading, size: tuple[int, int]) -> Scan:
    """`size` is that of the picture as it was given."""
    islands, chosen = reading.islands, reading.chosen
    classes, (bridges, crosses, _) = chosen.numbers.classes, chosen.marks
    (left, top), (right, bottom) = np.min(list(islands), 0).tolist(), np.max(list(islands), 0).tolist()
    cap = max([chosen.numbers.cap, *bridges.values()])

    def name(cell: Cell) -> str:
        return cell_name(cell[0] - left, cell[1] - top)

    def doubt(cells: tuple[Cell, ...], why: str) -> Doubt:
        if all(left <= x <= right and top <= y <= bottom for x, y in cells):
            return Doubt(at=tuple(map(name, cells)), why=why)
        return Doubt(at=(), why=OF_THE_BOARD["edge"], code="edge")

    puzzle = Puzzle(
        width=right - left + 1,
        height=bottom - top + 1,
        max_bridges=cap,
        islands=tuple(
            Island(at=name(cell), number=None if classes[cell] == UNREADABLE else classes[cell])
            for cell in islands
        ),
        links=tuple(
            Link(a=name(a), b=name(b), min=count, max=cap if count else 0)
            for (a, b), count in bridges.items()
            if count or (a, b) in crosses
        ),
    )
    doubts = _doubts_of_board(reading) + [doubt(*each) for each in chosen.doubts + chosen.marks.doubts]
    # A "?" takes any bridges, so it cannot bear them out, and a few unclear bridges may fit by luck.
    is_past_luck = len(classes) >= FEWEST or not chosen.marks.doubts
    is_proved = chosen.is_finished and is_past_luck and UNREADABLE not in classes.values()
    return Scan(
        puzzle=puzzle,
        numbers=chosen.shown,
        unsure=() if is_proved else tuple(dict.fromkeys(doubts)),
        spots=tuple(_spot(name(cell), seen, size, reading.turns) for cell, seen in islands.items()),
        picture_width=size[0],
        picture_height=size[1],
    )


def _doubts_of_board(reading: Reading) -> list[Doubt]:
    numbers = reading.chosen.numbers
    low, high = np.min(list(numbers.classes), 0), np.max(list(numbers.classes), 0)
    holds: dict[DoubtCode, bool] = {
        "no-solution": numbers.solutions == [],
        "unchecked": numbers.solutions is None,
        "no-rings": not reading.group.ringed,
        "stray": any(((low <= cell) & (cell <= high)).all() for cell in reading.board.strays),
        "other-boards": reading.has_others,
        "numbers": reading.chosen.could_show_other,
        "cap": numbers.is_cap_guessed,
    }
    return [Doubt(at=(), why=OF_THE_BOARD[code], code=code) for code in holds if holds[code]]


def _spot(name: str, seen: Sighting, size: tuple[int, int], turns: int) -> Spot:
    (width, height), x, y = size, seen.x, seen.y
    x, y = ((x, y), (width - y, x), (width - x, height - y), (y, height - x))[turns]
    return Spot(at=name, x=round(x, 1), y=round(y, 1), radius=round(seen.radius, 1))
