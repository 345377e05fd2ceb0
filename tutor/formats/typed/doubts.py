"""Refuses a rectangle of cells that is as likely something else: labels, a list, or a scrap."""

import math
from collections.abc import Sequence
from time import monotonic

from hashi_tutor.formats.draft import Draft
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.typed.borders import counts_up
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.limits import MAX_BRIDGES
from hashi_tutor.records.cells import Cell
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import grid_board

SAMPLE = 6  # how many of a long series are put to the solver
LIST_ORDERS = {"x-y": "Read islands as x, y, number", "row-column": "Read islands as row, column, number"}
_SECONDS_FOR_A_VERDICT = 3


def check_not_a_list(rows: Sequence[Row]) -> None:
    """Rows of three numbers may each be a place and an island."""
    if len(rows) < 2 or not all(len(row.symbols) == 3 and all(map(str.isdigit, row.symbols)) for row in rows):
        return
    xs, ys, numbers = zip(*(row.symbols for row in rows), strict=True)
    is_pair = (xs[0] == xs[1] or ys[0] == ys[1]) and numbers[0] == numbers[1]
    # A longer list may have a slip in it.
    slips = numbers.count("0") + len(rows) - len(set(zip(xs, ys, strict=True)))
    if slips <= len(rows) // 6 and (is_pair or len(rows) > 2):
        labels = LIST_ORDERS | {"separated": "Read a board 3 wide"}
        raise format_error("this could be a list of islands, or a board 3 wide", labels, rows[0].line)


def check_cells(rows: Sequence[Row], cut: str, *, is_sized: bool) -> None:
    """A first row or column may only number the others. Rows may count down, as in chess."""
    column = [symbol for row in rows for symbol in row.symbols[:1]] if cut == "separated" else []
    if column:
        check_not_a_list(rows)
    edges = {
        "row counts up": len(rows[0].symbols) > 3 and counts_up(rows[0].symbols[:9]),
        "column counts up": len(column) > 1 and counts_up(column),
        "column counts down": len(column) > 2 and counts_up(column[::-1]),
    }
    for edge in (edge for edge, counts in edges.items() if counts and not is_sized):
        cause = f"the first {edge} like labels, which should be removed"
        raise format_error(cause, {cut: "Read it as part of the puzzle"}, rows[0].line)


def check_whole(draft: Draft, cap: int, cut: str) -> None:
    """A long row may be a board that has lost its line ends, and a short one a number or a scrap."""
    side, cause = math.isqrt(draft.width), ""
    if side > 3 and side**2 == draft.width != draft.height:
        folded: list[dict[Cell, int | None]] = [{} for _ in range(draft.height)]
        for (x, y), number in draft.islands.items():
            folded[y][divmod(x, side)] = number
        # A regular pattern folds well too, but its rows repeat.
        sound = (each for each in folded[:SAMPLE] if len(each) > 2 and count_solutions(each, cap))
        if 2 * len({tuple(each.items()) for each in sound}) > min(draft.height, SAMPLE - 1):
            cause = f"this could be a {side}x{side} board on one line; give each of its rows a line"
    # The smallest puzzle, 1.1, may have a slip in it, and any may want a higher cap.
    is_smallest = draft.islands in ({(0, 0): 1, (2, 0): 2}, {(0, 0): 2, (2, 0): 1})
    if min(draft.width, draft.height) == 1 and not is_smallest:
        cap = MAX_BRIDGES
        cause = cause or "this is a single row or column with no solution, not a whole puzzle"
    if cause and not count_solutions(draft.islands, cap):
        labels = {cut: f"Read a board {draft.width} wide and {draft.height} high"}
        raise format_error(cause, labels, *draft.size_place)


def count_solutions(islands: dict[Cell, int | None], cap: int) -> int:
    """None, one, or 2 for more."""
    if len(islands) < 2 or (None not in islands.values() and sum(filter(None, islands.values())) % 2):
        return 0
    from hashi_tutor.teaching.verdicts.sat import two_solutions  # slow to load, and seldom needed

    try:
        return len(two_solutions(Position(grid_board(islands, cap)[0]), monotonic() + _SECONDS_FOR_A_VERDICT))
    except OutOfTimeError:
        return 2
