"""Where things are, in words: an island's place, the area that several fill, and the way to a neighbour."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle

# An area is named for islands if it holds this share of them.
MOST = 0.8
EVERYWHERE = "across the board"

# Smallest first. Each runs from left to right and from top to bottom, in twelfths of the board.
_AREAS = {
    "in the top left": (0, 6, 0, 6),
    "in the top right": (6, 12, 0, 6),
    "in the bottom left": (0, 6, 6, 12),
    "in the bottom right": (6, 12, 6, 12),
    "in the middle": (3, 9, 3, 9),
    "along the top": (0, 12, 0, 4),
    "along the bottom": (0, 12, 8, 12),
    "down the left-hand side": (0, 4, 0, 12),
    "down the right-hand side": (8, 12, 0, 12),
    "across the middle": (0, 12, 4, 8),
    "down the middle": (4, 8, 0, 12),
    "in the top half": (0, 12, 0, 6),
    "in the bottom half": (0, 12, 6, 12),
    "in the left half": (0, 6, 0, 12),
    "in the right half": (6, 12, 0, 12),
}
_CLOCK = "top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left"


class Way(NamedTuple):
    """From an island to its neighbour, as three kinds of sentence need it."""

    word: str  # "go left"
    toward: str  # "two to the left", since "two left" would be misread
    side: str  # "the 3 to its left"


_UP, _DOWN = Way("up", "up", "above"), Way("down", "down", "below")
_LEFT, _RIGHT = Way("left", "to the left", "to its left"), Way("right", "to the right", "to its right")


@lru_cache(maxsize=1 << 14)
def grid_way(start: str, end: str) -> Way:
    (x, y), (to_x, to_y) = named_cell(start), named_cell(end)
    if x == to_x:
        return _UP if to_y < y else _DOWN
    return _LEFT if to_x < x else _RIGHT


def web_way(start: str, end: str) -> Way:
    if start == HUB:
        return Way("outward", f"to {end}", f"at {end}")
    (spoke, ring), (to_spoke, to_ring) = named_cell(start), (0, -1) if end == HUB else named_cell(end)
    if ring != to_ring:
        word = "inward" if to_ring < ring else "outward"
    else:
        # The last spoke's clockwise neighbour is the first.
        word = "clockwise" if to_spoke == spoke + 1 or to_spoke < spoke - 1 else "anticlockwise"
    return Way(word, word, f"at {end}")


def place(puzzle: AnyPuzzle, at: str) -> str:
    """ "in the top left corner", "on the right edge", "near the bottom", "in the middle"."""
    if isinstance(puzzle, WebPuzzle):
        return _web_place(puzzle, at)
    column, row = named_cell(at)
    edges = _edge(row, puzzle.height, "top", "bottom") + _edge(column, puzzle.width, "left", "right")
    if edges:
        return f"in the {' '.join(edges)} corner" if edges[1:] else f"on the {edges[0]} edge"
    x, y = _twelfths(puzzle, at)
    sides = _third(y, "top", "bottom") + _third(x, "left", "right")
    if sides in (["left"], ["right"]):
        return f"on the {sides[0]}"
    return f"near the {' '.join(sides)}" if sides else "in the middle"


def area(puzzle: AnyPuzzle, islands: Iterable[str], share: float = MOST) -> str:
    """The smallest area that holds this share of the islands. Of equal areas, the one that holds most."""
    points = [_twelfths(puzzle, at) for at in islands]
    found: list[tuple[int, int, int, str]] = []
    for name, (left, right, top, bottom) in _AREAS.items():
        held = sum(left <= x <= right and top <= y <= bottom for x, y in points)
        if held and held >= share * len(points):
            found.append(((right - left) * (bottom - top), -held, len(found), name))
    return min(found)[-1] if found else EVERYWHERE


def _edge(index: int, size: int, first: str, last: str) -> list[str]:
    """A board that is one cell thick has no edge that way."""
    return [] if size == 1 else [first] if index == 0 else [last] if index == size - 1 else []


def _third(twelfths: float, first: str, last: str) -> list[str]:
    return [first] if twelfths < 4 else [last] if twelfths > 8 else []


def _twelfths(puzzle: AnyPuzzle, at: str) -> tuple[float, float]:
    if at == HUB:
        return 6, 6
    column, row = named_cell(at)
    if isinstance(puzzle, Puzzle):
        return (12 * column + 6) / puzzle.width, (12 * row + 6) / puzzle.height
    radius, angle = 6 * (row + 1) / (puzzle.rings + 0.5), tau * column / puzzle.spokes
    return round(6 + radius * sin(angle), 6), round(6 - radius * cos(angle), 6)


def _web_place(web: WebPuzzle, at: str) -> str:
    """The first spoke points up, and the rest follow clockwise."""
    if at == HUB:
        return "at the centre"
    spoke, ring = named_cell(at)
    side = _CLOCK[round(len(_CLOCK) * spoke / web.spokes) % len(_CLOCK)]
    name = "the outer ring" if web.is_outer(at) else f"ring {ring + 1}" if ring else "the inner ring"
    return f"{'on' if side in ('left', 'right') else 'at'} the {side} of {name}"
