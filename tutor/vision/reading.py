"""Pixels to a position. This needs NumPy but no Pillow, so that it runs in a browser too."""

import numpy as np

from hashi_tutor.errors import InputError
from hashi_tutor.records.cells import Cell, cell_name
from hashi_tutor.records.geometry import reading_order
from hashi_tutor.records.puzzle import Island, Link, Puzzle
from hashi_tutor.records.scan import Doubt, Scan, Spot
from hashi_tutor.vision import boards, choosing, finding
from hashi_tutor.vision.bridges import read_bridges
from hashi_tutor.vision.choosing import Numbers, Why
from hashi_tutor.vision.networks import UNREADABLE
from hashi_tutor.vision.sampling import Pixels, Pyramid, opaque
from hashi_tutor.vision.sniffing import check_pixels

_NO_BOARD = (
    "no Hashi board was found in the picture; "
    "it should show the whole board, upright, with islands at least 15 pixels across"
)


def read_pixels(pixels: Pixels) -> Scan:
    """The position in an upright picture, given as rows of RGB or RGBA bytes."""
    check_pixels(pixels.shape[1], pixels.shape[0])
    pyramid = Pyramid(opaque(pixels))
    sightings = finding.find(pyramid)
    for group in boards.groups(sightings):
        if board := boards.lay_out(pyramid, group, sightings):
            numbers, doubts = choosing.choose_numbers(
                {cell: seen.chances for cell, seen in board.cells.items()}
            )
            if _is_hashi(numbers, group):
                return _scan(pyramid, board, numbers, _doubts_of_board(group, board, numbers) + doubts)
    raise InputError(_NO_BOARD)


def _is_hashi(numbers: Numbers, group: boards.Group) -> bool:
    """Bare digits in a grid are as likely a table or another puzzle, so they must have a solution."""
    if 3 * list(numbers.classes.values()).count(UNREADABLE) > len(numbers.classes):
        return False
    if group.ringed:
        return bool(numbers.solutions) or choosing.is_plausible(numbers)
    return bool(numbers.solutions) and len(numbers.classes) > 4


def _doubts_of_board(group: boards.Group, board: boards.Board, numbers: Numbers) -> list[Why]:
    doubts = {
        "the puzzle as read has no solution: an island may be misread or out of the picture, "
        "or the picture may hold more than one board": numbers.solutions == [],
        "the reading could not be checked against the rules in time": numbers.solutions is None,
        "the numbers have no rings, so islands and bridges are easily missed": not group.ringed,
        "something on the board looks like an island but fits no row and column": board.has_strays,
        "there are more islands elsewhere in the picture; crop it to one board": group.outsiders > 3,
    }
    return [((), why) for why, holds in doubts.items() if holds]


def _scan(pyramid: Pyramid, board: boards.Board, numbers: Numbers, doubts: list[Why]) -> Scan:
    islands = {cell: board.cells[cell] for cell in sorted(numbers.classes, key=reading_order)}
    bridges, more = choosing.choose_bridges(read_bridges(pyramid, board.lattice, islands), numbers)
    (left, top), (right, bottom) = np.min(list(islands), 0).tolist(), np.max(list(islands), 0).tolist()
    cap = max([numbers.cap, *bridges.values()])

    def name(cell: Cell) -> str:
        return cell_name(cell[0] - left, cell[1] - top)

    def doubt(cells: tuple[Cell, ...], why: str) -> Doubt:
        if all(left <= x <= right and top <= y <= bottom for x, y in cells):
            return Doubt(at=tuple(map(name, cells)), why=why)
        return Doubt(at=(), why="there may be another island just beyond the edge of the board")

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
    return Scan(
        puzzle=puzzle,
        unsure=tuple(dict.fromkeys(doubt(*each) for each in doubts + more)),
        spots=tuple(
            Spot(at=name(cell), x=round(seen.x, 1), y=round(seen.y, 1), radius=round(seen.radius, 1))
            for cell, seen in islands.items()
        ),
        picture_width=pyramid.levels[0].shape[1],
        picture_height=pyramid.levels[0].shape[0],
    )
