"""From chances to a reading and its doubts. The rules settle close calls, and never overrule a clear one."""

import math
import time
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from hashi_tutor.limits import MAX_BRIDGES
from hashi_tutor.records.cells import Cell
from hashi_tutor.records.geometry import grid_crossings, grid_links, reading_order
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search.clock import OutOfTimeError
from hashi_tutor.teaching.indexed_puzzle import grid_board
from hashi_tutor.teaching.verdicts.sat import two_solutions
from hashi_tutor.vision.bridges import Pair
from hashi_tutor.vision.networks import UNREADABLE, WATER
from hashi_tutor.vision.sampling import Floats

# A second reading with this chance is close to the first.
_CLOSE = 0.03
# A reading with less chance than this is doubtful, unless the rules bear it out.
_SURE = 0.9
# To call a bridge the player's mistake takes more.
_SURE_OF_MISTAKE = 0.99
_MOST_TRIED = 60
_SECONDS = 10

Why = tuple[tuple[Cell, ...], str]


class Numbers(NamedTuple):
    """One class of `read_digits` for each island."""

    classes: dict[Cell, int]
    cap: int
    # None, one or two; or None if time ran out.
    solutions: list[dict[Pair, int]] | None

    @property
    def solution(self) -> dict[Pair, int] | None:
        return self.solutions[0] if self.solutions and not self.solutions[1:] else None


def choose_numbers(chances: Mapping[Cell, Floats]) -> tuple[Numbers, list[Why]]:
    deadline = time.monotonic() + _SECONDS
    first = {cell: int(each.argmax()) for cell, each in chances.items()}
    others = sorted(
        (float(each[other] / each.max()), cell, other)
        for cell, each in chances.items()
        for other in np.nonzero(each > _CLOSE)[0].tolist()
        if other != first[cell]
    )[: -_MOST_TRIED - 1 : -1]
    chosen = _solved(first, deadline)
    if chosen.solutions == []:
        changes = [(one,) for one in others] + [
            pair for pair in combinations(others, 2) if pair[0][1] != pair[1][1]
        ]
        changes.sort(key=lambda change: -math.prod(odds for odds, _, _ in change))
        tried = (
            _solved(first | {cell: other for _, cell, other in change}, deadline)
            for change in changes[:_MOST_TRIED]
        )
        chosen = next((each for each in tried if each.solution), chosen)
    doubts: list[Why] = []
    for cell in sorted(chances, key=reading_order):
        read = chosen.classes.get(cell, WATER)
        other = next(each for each in np.argsort(-chances[cell]).tolist() if each != read)
        is_borne_out = (
            chosen.solution
            and chances[cell][read] > 0.5
            and not _solved(chosen.classes | {cell: other}, deadline).solutions
            if chances[cell][read] < _SURE
            else True
        )
        if read == UNREADABLE or not is_borne_out:
            doubts.append(((cell,), _doubt_of_number(read, other)))
    return chosen, doubts


def is_plausible(numbers: Numbers) -> bool:
    """Whether most islands could have their bridges, which is not so of a keypad or a calendar."""
    ends = [cell for link in grid_links(numbers.classes) for cell in link]
    fitting = sum(number <= 2 * ends.count(cell) for cell, number in numbers.classes.items())
    return fitting >= max(0.75 * len(numbers.classes), 3)


def choose_bridges(chances: Mapping[Pair, Floats], numbers: Numbers) -> tuple[dict[Pair, int], list[Why]]:
    allowed = numbers.solution or dict.fromkeys(chances, numbers.cap)
    bridges, doubts = {}, {}
    for pair, each in chances.items():
        read, other = np.argsort(-each)[:2].tolist()
        if each[read] < (_SURE_OF_MISTAKE if read > allowed[pair] else _SURE):
            if read > allowed[pair] >= other and each[other] > 0.25:
                read, other = other, read
            doubts[pair] = f"read as {_BRIDGES[read]}, but it may be {_BRIDGES[other]}"
        bridges[pair] = read
    for pair in _crossed([pair for pair, count in bridges.items() if count]):
        doubts.setdefault(pair, f"read as {_BRIDGES[bridges[pair]]}, but it crosses another")
    return bridges, list(doubts.items())


_BRIDGES = "no bridge", "one bridge", "two bridges", "three bridges", "four bridges"


def _crossed(pairs: list[Pair]) -> Iterator[Pair]:
    return (pairs[index] for crossing in grid_crossings(pairs) for index in crossing)


def _doubt_of_number(read: int, other: int) -> str:
    if read == UNREADABLE:
        return 'no number could be read, so it stands as "?"'
    if read == WATER:
        return "read as water, but it may be an island"
    second = {WATER: "no island", UNREADABLE: "something else"}.get(other, str(other))
    return f"read as {read}, but it may be {second}"


def _solved(read: dict[Cell, int], deadline: float) -> Numbers:
    """With two bridges to a link, or as many more as a number above 8 calls for."""
    classes = {cell: number for cell, number in read.items() if number != WATER}
    numbers = {cell: None if number == UNREADABLE else number for cell, number in classes.items()}
    least = max([2, *(math.ceil(number / 4) for number in numbers.values() if number)])
    for cap in range(least, (MAX_BRIDGES if least > 2 else 2) + 1) if len(classes) > 1 else ():
        board, cells, _ = grid_board(numbers, cap)
        try:
            solutions = two_solutions(Position(board), deadline)
        except OutOfTimeError:
            return Numbers(classes, cap, None)
        pairs = [(min(cells[a], cells[b]), max(cells[a], cells[b])) for a, b in board.ends]
        if solutions:
            return Numbers(classes, cap, [dict(zip(pairs, each, strict=True)) for each in solutions])
    return Numbers(classes, least, [])
