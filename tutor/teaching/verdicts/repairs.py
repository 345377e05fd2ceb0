"""What a puzzle with no solution might have been meant to be."""

import time
from collections.abc import Iterable, Iterator

from hashi_tutor.limits import MAX_BRIDGES
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.records.results import Repairs, Stopped, Typo
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.model.board import Board
from hashi_tutor.rules.model.clock import OutOfTimeError, check_time
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import dead_ends
from hashi_tutor.rules.search.chain_search import ChainSearch, Toolkit
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.sat import two_solutions

# Suggestions are a courtesy, and may not hold up the verdict for longer than this.
SECONDS = 5.0


def find_repairs(indexed: IndexedPuzzle, deadline: float) -> Repairs:
    """Typos come likeliest first: the smallest slip, then the solution with the most single bridges.

    Setters draw more singles than doubles, and a false repair tends to pile a bridge on to another.
    """
    deadline = min(deadline, time.monotonic() + SECONDS)
    board = indexed.board
    cap = None
    found: list[tuple[int, int, list[int]]] = []
    stopped: Stopped | None = None
    try:
        if isinstance(indexed.puzzle, Puzzle):
            cap = _higher_cap(board, deadline)
        for island in _suspects(board, deadline):
            found.extend(_mending_changes(board, island, deadline))
    except OutOfTimeError:
        stopped = "time"
    shown = {island.at: island.number or 0 for island in indexed.puzzle.islands}
    found.sort(key=lambda typo: (abs(typo[1]), -typo[2].count(1), indexed.order[typo[0]]))
    typos = [
        Typo(at=indexed.names[island], number=shown[indexed.names[island]] + by) for island, by, _ in found
    ]
    return Repairs(typos=tuple(typos), max_bridges=cap, stopped=stopped)


def _suspects(board: Board, deadline: float) -> Iterable[int]:
    """A typo is among the numbers that any contradiction uses. An odd total uses all, so that is left out."""
    toolkit = Toolkit(rule for rule in LADDER if rule.level in ("easy", "medium", "tricky"))
    argument = ChainSearch(Position(board), deadline).follow(toolkit)
    return (
        {island: None for step in argument[::-1] for island in step.islands}
        if argument
        else range(board.size)
    )


def _higher_cap(board: Board, deadline: float) -> int | None:
    """Many a broken board can be solved with more bridges, so it takes a sign that they were meant."""
    too_big = any(
        (n or 0) > board.cap * len(links) for n, links in zip(board.numbers, board.around, strict=True)
    )
    for cap in range(board.cap + 1, MAX_BRIDGES + 1):
        if found := len(_solutions(board.varied(board.numbers, cap), deadline)):
            return cap if too_big or found == 1 else None
    return None


def _mending_changes(board: Board, island: int, deadline: float) -> Iterator[tuple[int, int, list[int]]]:
    """The island, each change of its number that leaves one solution, and that solution."""
    number = board.numbers[island]
    if number is None:
        return
    numbers = list(board.numbers)
    for other in range(1, board.cap * len(board.around[island]) + 1):
        numbers[island] = other
        if other != number and len(found := _solutions(board.varied(numbers, board.cap), deadline)) == 1:
            yield island, other - number, found[0]


def _solutions(board: Board, deadline: float) -> list[list[int]]:
    check_time(deadline)
    position = Position(board)
    if any(dead_ends.find_near(position, range(board.size))):
        return []
    return two_solutions(position, deadline)
