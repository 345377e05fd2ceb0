"""A short cut for the commonest files: rows of dots, or a size line over a grid with spaces.

It takes only what can mean one thing and has no fault, and leaves the rest to `grid`.
"""

import math
import re
from collections.abc import Mapping, Sequence

from hashi_tutor.formats.draft import DEFAULT_CAP, could_be_solved, draft_of
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.cells import Cell, column_name
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle

_NUMBERS = {str(number): number for number in range(1, 4 * DEFAULT_CAP + 1)}
_SAMPLE = 6
_LONGEST = 4 * MAX_SIDE**2


def read_plain_grid(text: str) -> Puzzle | None:
    if len(text) > _LONGEST:
        return None
    top, *below = text.rstrip().split("\n")
    if below and "." in top and " " not in text:
        lines = (top, *below)
        return None if _could_be_flat(lines) else _board([list(line) for line in lines], ".")
    size, rows = top.split(), [line.split() for line in below]
    # In a narrower grid, the size line could be a row.
    if len(size) not in (2, 3) or not rows or len(rows[0]) <= len(size) or "\t" in text:
        return None
    water = next((symbol for symbol in "-.0" if symbol in rows[0]), None)
    if water is None or sorted(size[:2]) != sorted((str(len(rows)), str(len(rows[0])))):
        return None
    puzzle = _board(rows, water)
    return puzzle if puzzle and size[2:] in ([], [str(len(puzzle.islands))]) else None


def has_a_board_a_row(islands: Mapping[Cell, int | None], side: int, height: int) -> bool:
    """Whether the grid is not square, and most of its top rows could each be a square puzzle."""
    if height == side**2:
        return False
    boards: list[dict[Cell, int | None]] = [{} for _ in range(min(height, _SAMPLE))]
    for (x, y), number in islands.items():
        if y < _SAMPLE:
            boards[y][divmod(x, side)] = number
    # A regular pattern folds well too, but its rows repeat.
    likely = (board for board in boards if len(board) > 2 and could_be_solved(board, DEFAULT_CAP))
    found = {tuple(board.items()) for board in likely}
    return len(found) > 1 and 2 * len(found) >= len(boards)


def check_not_a_scrap(text: str, puzzle: AnyPuzzle) -> None:
    """Refuse a number, or one row of a larger board, where it could not be a puzzle by itself."""
    if not isinstance(puzzle, Puzzle) or puzzle.height > 1 or puzzle.links or "\n" in (row := text.strip()):
        return
    is_open_ended = puzzle.width == 5 and not (row[0] + row[-1]).isdigit()
    is_scrap = re.search(r"[0-9]{2}|^[0-9]$", row) or puzzle.width > 5 or is_open_ended
    if is_scrap and not could_be_solved(draft_of(puzzle).islands, puzzle.max_bridges):
        cause = f"{row[:30]!r} is {'a number' if row.isdigit() else 'a single row'}, not a whole puzzle"
        raise format_error(cause, {"text": "Read it as a board of one row"})


def _could_be_flat(lines: Sequence[str]) -> bool:
    side = math.isqrt(len(lines[0]))
    if side < 4 or side**2 != len(lines[0]) or side**2 == len(lines):
        return False
    top = enumerate(lines[:_SAMPLE])
    islands = {(x, y): _NUMBERS.get(cell) for y, line in top for x, cell in enumerate(line) if cell != "."}
    return has_a_board_a_row(islands, side, len(lines))


def _board(rows: list[list[str]], water: str) -> Puzzle | None:
    width, height = len(rows[0]), len(rows)
    if max(width, height) > MAX_SIDE or any(len(row) != width for row in rows):
        return None
    letters = [column_name(column) for column in range(width)]
    try:
        islands = [
            {"at": f"{letter}{number}", "number": _NUMBERS[symbol]}
            for number, row in enumerate(rows, 1)
            for letter, symbol in zip(letters, row, strict=True)
            if symbol != water
        ]
    except KeyError:
        return None
    return Puzzle.model_validate({"width": width, "height": height, "islands": islands}) if islands else None
