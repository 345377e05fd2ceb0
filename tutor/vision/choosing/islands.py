"""The numbers of a board, and its cap."""

import math
import time
from collections.abc import Mapping
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from hashi_tutor.limits import MAX_BRIDGES
from hashi_tutor.records.cells import Cell
from hashi_tutor.records.geometry import grid_links, reading_order
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import grid_board
from hashi_tutor.teaching.verdicts.sat import two_solutions
from hashi_tutor.vision.lattice import Pair
from hashi_tutor.vision.networks import UNREADABLE, WATER
from hashi_tutor.vision.sampling import Floats

# A second reading with this chance is close to the first.
_CLOSE = 0.03
# A reading with less chance than this is doubtful, unless the rules bear it out.
SURE = 0.9
# It takes more to blame the player for a bridge, or the puzzle for a number.
SURE_OF_MISTAKE = 0.99
_MOST_TRIED = 60
_SECONDS = 10

Why = tuple[tuple[Cell, ...], str]


class Numbers(NamedTuple):
    """One class of `read_digits` for each island."""

    classes: dict[Cell, int]
    cap: int
    # None, one or two; or None if time ran out.
    solutions: list[dict[Pair, int]] | None
    # Whether nothing in the picture speaks for a cap above two, but that it gives a solution.
    is_cap_guessed: bool = False

    @property
    def solution(self) -> dict[Pair, int] | None:
        return self.solutions[0] if self.solutions and not self.solutions[1:] else None


def choose_numbers(chances: Mapping[Cell, Floats], cap: int = 2) -> tuple[Numbers, list[Why]]:
    """If the likeliest numbers have no solution, tries close second readings, and then higher caps."""
    deadline = time.monotonic() + _SECONDS
    chosen = first = solved({cell: likeliest(each) for cell, each in chances.items()}, cap, deadline)
    if chosen.solutions == []:
        changed = (solved(first.classes | change, cap, deadline) for change in _close_changes(chances))
        raised = (
            solved(first.classes, higher, deadline)._replace(is_cap_guessed=first.cap == 2)
            for higher in range(first.cap + 1, MAX_BRIDGES + 1)
        )
        chosen = next((each for each in chain(changed, raised) if each.solution), first)
    read = {cell: chosen.classes.get(cell, WATER) for cell in sorted(chances, key=reading_order)}
    sure = SURE if chosen.solutions else SURE_OF_MISTAKE
    seconds = {
        cell: next(
            number for number in np.argsort(-chances[cell][:UNREADABLE]).tolist() if number not in (0, taken)
        )
        for cell, taken in read.items()
        if chances[cell][taken] < sure or taken == UNREADABLE
    }
    # A likely reading is borne out if it has a solution and its rivals, alone or in twos, have none.
    rivals = [*zip(seconds), *combinations(seconds, 2)]
    doubted = set(seconds) if chosen.solutions and rivals[_MOST_TRIED:] else set()
    for cells in rivals[:_MOST_TRIED]:
        if solved(chosen.classes | {cell: seconds[cell] for cell in cells}, chosen.cap, deadline).solutions:
            doubted.update(cells)
    for cell in seconds:
        is_first = read[cell] == likeliest(chances[cell]) != UNREADABLE
        if not is_first or chances[cell][read[cell]] < (0.4 if chosen.solutions else SURE):
            doubted.add(cell)
    return chosen, [
        ((cell,), _doubt_of_number(read[cell], seconds[cell])) for cell in seconds if cell in doubted
    ]


def likeliest(chances: Floats) -> int:
    """Few boards have a "?", so any fair guess at a number comes first."""
    best = int(chances[:UNREADABLE].argmax())
    return UNREADABLE if chances[UNREADABLE] > (1 if best == WATER else 6) * chances[best] else best


def _close_changes(chances: Mapping[Cell, Floats]) -> list[dict[Cell, int]]:
    """Second readings of one or two cells, likeliest first."""
    seconds = sorted(
        (-math.log(each[other] / each.max()), cell, other)
        for cell, each in chances.items()
        for other in np.nonzero(each[:UNREADABLE] > _CLOSE)[0].tolist()
        if other != likeliest(each)
    )[:_MOST_TRIED]
    pairs = (pair for pair in combinations(seconds, 2) if pair[0][1] != pair[1][1])
    changes = sorted([*zip(seconds), *pairs], key=lambda change: sum(cost for cost, _, _ in change))
    return [{cell: other for _, cell, other in change} for change in changes[:_MOST_TRIED]]


def is_plausible(numbers: Numbers, share: float = 0.75) -> bool:
    """Whether most islands could have their bridges, which is not so of a keypad or a calendar."""
    ends = [cell for link in grid_links(numbers.classes) for cell in link]
    fitting = sum(
        number == UNREADABLE or number <= 2 * ends.count(cell) for cell, number in numbers.classes.items()
    )
    return fitting >= max(share * len(numbers.classes), 3)


def _doubt_of_number(read: int, other: int) -> str:
    if read == UNREADABLE:
        return 'no number could be read, so it stands as "?"'
    if read == WATER:
        return "read as water, but it may be an island"
    return f"read as {read}, but it may be {'no island' if other == WATER else other}"


def solved(read: dict[Cell, int], cap: int, deadline: float | None = None) -> Numbers:
    """With this many bridges to a link, or as many more as a number calls for."""
    classes = {cell: number for cell, number in read.items() if number != WATER}
    numbers = {cell: None if number == UNREADABLE else number for cell, number in classes.items()}
    cap = max([cap, *(math.ceil(number / 4) for number in numbers.values() if number)])
    if len(classes) < 2:
        return Numbers(classes, cap, [])
    board, cells, _ = grid_board(numbers, cap)
    try:
        solutions = two_solutions(Position(board), deadline or time.monotonic() + _SECONDS)
    except OutOfTimeError:
        return Numbers(classes, cap, None)
    pairs = [(min(cells[a], cells[b]), max(cells[a], cells[b])) for a, b in board.ends]
    return Numbers(classes, cap, [dict(zip(pairs, each, strict=True)) for each in solutions])
