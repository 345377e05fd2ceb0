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
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import grid_board
from hashi_tutor.teaching.verdicts.sat import two_solutions
from hashi_tutor.vision.bridges import Pair
from hashi_tutor.vision.networks import UNREADABLE, WATER
from hashi_tutor.vision.sampling import Floats

# A second reading with this chance is close to the first.
_CLOSE = 0.03
# A reading with less chance than this is doubtful, unless the rules bear it out.
_SURE = 0.9
# It takes more to blame the player for a bridge, or the puzzle for a number.
_SURE_OF_MISTAKE = 0.99
_MOST_TRIED = 60
_SECONDS = 10
_BRIDGES = "no bridge", "one bridge", "two bridges", "three bridges", "four bridges"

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
    chosen = _solved({cell: _likeliest(each) for cell, each in chances.items()}, deadline)
    if chosen.solutions == []:
        tried = (_solved(chosen.classes | change, deadline) for change in _close_changes(chances))
        chosen = next((each for each in tried if each.solution), chosen)
    read = {cell: chosen.classes.get(cell, WATER) for cell in sorted(chances, key=reading_order)}
    sure = _SURE if chosen.solutions else _SURE_OF_MISTAKE
    seconds = {
        cell: next(number for number in np.argsort(-chances[cell][:UNREADABLE]).tolist() if number != first)
        for cell, first in read.items()
        if chances[cell][first] < sure or first == UNREADABLE
    }
    # A likely reading is borne out if it has a solution and its rivals, alone or in twos, have none.
    rivals = [*zip(seconds), *combinations(seconds, 2)]
    doubted = set(seconds) if chosen.solutions and rivals[_MOST_TRIED:] else set()
    for cells in rivals[:_MOST_TRIED]:
        if _solved(chosen.classes | {cell: seconds[cell] for cell in cells}, deadline).solutions:
            doubted.update(cells)
    for cell in seconds:
        is_first = read[cell] == _likeliest(chances[cell]) != UNREADABLE
        if not is_first or chances[cell][read[cell]] < (0.4 if chosen.solutions else _SURE):
            doubted.add(cell)
    return chosen, [
        ((cell,), _doubt_of_number(read[cell], seconds[cell])) for cell in seconds if cell in doubted
    ]


def _likeliest(chances: Floats) -> int:
    """Few boards have a "?", so any fair guess at a number comes first."""
    best = int(chances[:UNREADABLE].argmax())
    return UNREADABLE if chances[UNREADABLE] > (1 if best == WATER else 6) * chances[best] else best


def _close_changes(chances: Mapping[Cell, Floats]) -> list[dict[Cell, int]]:
    """Second readings of one or two cells, likeliest first."""
    seconds = sorted(
        (-math.log(each[other] / each.max()), cell, other)
        for cell, each in chances.items()
        for other in np.nonzero(each[:UNREADABLE] > _CLOSE)[0].tolist()
        if other != _likeliest(each)
    )[:_MOST_TRIED]
    pairs = (pair for pair in combinations(seconds, 2) if pair[0][1] != pair[1][1])
    changes = sorted([*zip(seconds), *pairs], key=lambda change: sum(cost for cost, _, _ in change))
    return [{cell: other for _, cell, other in change} for change in changes[:_MOST_TRIED]]


def is_plausible(numbers: Numbers) -> bool:
    """Whether most islands could have their bridges, which is not so of a keypad or a calendar."""
    ends = [cell for link in grid_links(numbers.classes) for cell in link]
    fitting = sum(number <= 2 * ends.count(cell) for cell, number in numbers.classes.items())
    return fitting >= max(0.75 * len(numbers.classes), 3)


def choose_bridges(chances: Mapping[Pair, Floats], numbers: Numbers) -> tuple[dict[Pair, int], list[Why]]:
    allowed = numbers.solution or dict.fromkeys(chances, numbers.cap)
    bridges = {}
    doubts: dict[tuple[Cell, ...], str] = {}
    for pair, each in chances.items():
        read, other = np.argsort(-each)[:2].tolist()
        if each[read] < (_SURE_OF_MISTAKE if read > allowed[pair] else _SURE):
            if read > allowed[pair] >= other and each[other] > 0.25:
                read, other = other, read
            doubts[pair] = f"read as {_BRIDGES[read]}, but it may be {_BRIDGES[other]}"
        bridges[pair] = read
    for pair in _crossed([pair for pair, count in bridges.items() if count]):
        doubts.setdefault(pair, f"read as {_BRIDGES[bridges[pair]]}, but it crosses another")
    wrong = sum(count > allowed[pair] for pair, count in bridges.items())
    if wrong > max(2, sum(map(bool, bridges.values())) / 3):
        doubts[()] = "so many of the bridges would be wrong that they may be misread"
    return bridges, list(doubts.items())


def _crossed(pairs: list[Pair]) -> Iterator[Pair]:
    return (pairs[index] for crossing in grid_crossings(pairs) for index in crossing)


def _doubt_of_number(read: int, other: int) -> str:
    if read == UNREADABLE:
        return 'no number could be read, so it stands as "?"'
    if read == WATER:
        return "read as water, but it may be an island"
    return f"read as {read}, but it may be {other or 'no island'}"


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
