"""Which part of a board a figure shows."""

from collections.abc import Collection

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.scenes.scene import View

# In cells. A board this small is legible whole, and a crop this small keeps full-sized islands.
WHOLE_BOARD = 18
CROP = 15
# A close cut, for where several pictures are to be seen together.
PANEL = 9
# A larger board is hard to read whole on a phone.
_PHONE = 13


def extent(islands: Collection[str]) -> int:
    """The longer side of the box around these islands of a grid."""
    columns, rows = zip(*map(named_cell, islands), strict=True)
    return int(max(max(columns) - min(columns), max(rows) - min(rows))) + 1


def is_large(puzzle: AnyPuzzle) -> bool:
    return isinstance(puzzle, Puzzle) and max(puzzle.width, puzzle.height) > WHOLE_BOARD


def fits_a_phone(puzzle: AnyPuzzle) -> bool:
    return not isinstance(puzzle, Puzzle) or max(puzzle.width, puzzle.height) <= _PHONE


def view_of(puzzle: AnyPuzzle, action: Collection[str], is_close: bool = False) -> View | None:
    """The action with some water around it, or None where the whole board will do."""
    if not isinstance(puzzle, Puzzle) or not action:
        return None
    least = PANEL if is_close else CROP
    if max(puzzle.width, puzzle.height) <= (PANEL + 2 if is_close else WHOLE_BOARD):
        return None
    return around(puzzle, action, least, least - 2)


def around(puzzle: Puzzle, action: Collection[str], width: int, height: int) -> View | None:
    """A view of at least this size, or None where it would be most of the board."""
    columns, rows = zip(*map(named_cell, action), strict=True)
    left, right = _widened(min(columns), max(columns), width, puzzle.width)
    top, bottom = _widened(min(rows), max(rows), height, puzzle.height)
    if (right - left + 1) * (bottom - top + 1) > 0.7 * puzzle.width * puzzle.height:
        return None
    return View(left=left, top=top, right=right, bottom=bottom)


def _widened(first: int, last: int, least: int, side: int) -> tuple[int, int]:
    length = min(side, max(least, last - first + 3))
    start = max(0, min((first + last + 1 - length) // 2, side - length))
    return start, start + length - 1
