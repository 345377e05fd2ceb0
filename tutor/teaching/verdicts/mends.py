"""The smallest changes of numbers that leave an ambiguous puzzle one solution.

A change is tried only next to a link on which the solutions differ. If none is enough, the search goes on
from the one that leaves the fewest such links.
"""

import time
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hashi_tutor.records.puzzle import AnyPuzzle, Island, Puzzle
from hashi_tutor.records.results import Repairs, Stopped, Typo
from hashi_tutor.rules.model.board import Board
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import time_left
from hashi_tutor.teaching.rating import rate
from hashi_tutor.teaching.verdicts.checker import is_solution
from hashi_tutor.teaching.verdicts.repairs import SECONDS
from hashi_tutor.teaching.verdicts.sat import Solver

# Past this many changes it is another puzzle.
MOST_CHANGES = 4
MOST_OFFERED = 6
# How many solutions stand for them all.
_SAMPLE = 16

_Numbers = tuple[int | None, ...]


class _Draft(NamedTuple):
    numbers: _Numbers
    solutions: Sequence[Sequence[int]]

    def open_links(self) -> list[int]:
        by_link = zip(*self.solutions, strict=True)
        return [link for link, counts in enumerate(by_link) if min(counts) < max(counts)]


def find_mends(indexed: IndexedPuzzle, solutions: Sequence[Sequence[int]], deadline: float) -> Repairs:
    deadline = min(deadline, time.monotonic() + SECONDS)
    found: list[_Numbers] = []
    stopped: Stopped | None = None
    try:
        # Half the time is kept for rating what is found.
        found.extend(_search(indexed.board, solutions[0], (time.monotonic() + deadline) / 2))
    except OutOfTimeError:
        stopped = "time"
    mends = sorted((_changes(indexed, numbers) for numbers in found), key=len)[:MOST_OFFERED]
    levels = [rate(changed(indexed.puzzle, mend), time_limit=time_left(deadline)).level for mend in mends]
    return Repairs(mends=tuple(mends), mend_levels=tuple(levels), stopped=stopped)


def changed(puzzle: AnyPuzzle, changes: Sequence[Typo]) -> AnyPuzzle:
    """The puzzle with these numbers in place of its own."""
    new = {change.at: Island(at=change.at, number=change.number) for change in changes}
    islands = tuple(new.get(island.at, island) for island in puzzle.islands)
    return puzzle.model_copy(update={"islands" if isinstance(puzzle, Puzzle) else "knots": islands})


def _search(board: Board, solution: Sequence[int], deadline: float) -> Iterator[_Numbers]:
    if _separate_swaps(board, solution) > MOST_CHANGES:
        return
    draft = _solved(board, tuple(board.numbers), deadline)
    seen = {draft.numbers}
    for _ in range(MOST_CHANGES):
        drafts = []
        for numbers in _variations(board, draft):
            if numbers not in seen:
                seen.add(numbers)
                if (tried := _solved(board, numbers, deadline)).solutions:
                    drafts.append(tried)
                if len(tried.solutions) == 1:
                    yield numbers
        if not drafts:
            return
        draft = min(drafts, key=lambda each: (len(each.solutions), len(each.open_links())))
        if len(draft.solutions) == 1:
            return


def _solved(board: Board, numbers: _Numbers, deadline: float) -> _Draft:
    with Solver(board.varied(numbers, board.cap), deadline) as solver:
        return _Draft(numbers, list(islice(solver.solutions(), _SAMPLE)))


def _variations(board: Board, draft: _Draft) -> Iterator[_Numbers]:
    """The total must stay even, so one number changes by two, or a bridge comes or goes between two."""
    open_links = draft.open_links()
    islands = dict.fromkeys(end for link in open_links for end in board.ends[link])
    for island in islands:
        if (number := draft.numbers[island]) is None:
            options = {sum(each[link] for link, _ in board.around[island]) for each in draft.solutions}
        else:
            options = {number - 2, number + 2}
        for option in sorted(options):
            if 0 < option <= board.cap * len(board.around[island]):
                yield (*draft.numbers[:island], option, *draft.numbers[island + 1 :])
    near = [link for island in islands for link, _ in board.around[island]]
    across = [other for link in open_links for other in board.crossing[link]]
    for link in dict.fromkeys(near + across):
        for by in (1, -1):
            numbers = list(draft.numbers)
            for end in board.ends[link]:
                if (number := numbers[end]) is not None:
                    numbers[end] = number + by
            if all(number is None or number > 0 for number in map(numbers.__getitem__, board.ends[link])):
                yield tuple(numbers)


def _separate_swaps(board: Board, solution: Sequence[int]) -> int:
    """Rings of four islands, none sharing one, around which bridges can shift. Each wants its own change.

    They are found without SAT, which spares a large and very loose puzzle a hopeless search.
    """
    used: set[int] = set()
    for islands, (gains, losses) in _rings(board):
        if used.isdisjoint(islands) and all(solution[link] for link in losses):
            shifted = list(solution)
            for gain, loss in zip(gains, losses, strict=True):
                shifted[gain] += 1
                shifted[loss] -= 1
            if max(shifted[link] for link in gains) <= board.cap and is_solution(board, shifted):
                used.update(islands)
                if len(used) > 4 * MOST_CHANGES:
                    break
    return len(used) // 4


def _rings(board: Board) -> Iterator[tuple[tuple[int, ...], tuple[tuple[int, int], tuple[int, int]]]]:
    """Each ring's islands and its two pairs of opposite links, in both orders."""
    for a in range(board.size):
        for ab, b in board.around[a]:
            for bc, c in board.around[b]:
                for cd, d in board.around[c]:
                    if a < min(b, c, d) and b != d:
                        yield from (
                            ((a, b, c, d), ((ab, cd), (bc, da))) for da, e in board.around[d] if e == a
                        )


def _changes(indexed: IndexedPuzzle, numbers: _Numbers) -> tuple[Typo, ...]:
    puzzle, old = indexed.puzzle, indexed.board.numbers
    new = {indexed.names[at]: n for at, n in enumerate(numbers) if n is not None and n != old[at]}
    # An outer knot's number counts its thread to the frame, which the board leaves out.
    return tuple(
        Typo(at=at, number=new[at] + (not isinstance(puzzle, Puzzle) and puzzle.is_outer(at)))
        for at in indexed.named(map(indexed.names.index, new))
    )
