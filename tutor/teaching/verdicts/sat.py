"""Solutions from a SAT solver. They give verdicts and save time in searches, and are never a reason."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from types import TracebackType
from typing import Self

from hashi_tutor.rules.model.board import Board
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.position import Bound, Position
from hashi_tutor.rules.search import dead_ends
from hashi_tutor.rules.search.what_if import Envelope
from hashi_tutor.teaching.verdicts.checker import is_solution, networks

if sys.platform == "emscripten":
    from hashi_tutor.teaching.verdicts.portable import Backend
else:
    from hashi_tutor.teaching.verdicts.cadical import Backend

# The solver cannot be interrupted, so it is asked for a few conflicts at a time. Each costs more on a
# larger board, which gets fewer: this many, shared among its links, but within these bounds.
_CONFLICTS, _FEWEST_CONFLICTS, _MOST_CONFLICTS = 5_000_000, 50, 5000
_CLAUSES_BETWEEN_LOOKS = 20_000
# Listing the sums around an island costs too much above this many links. Only a web's hub has more.
_MOST_LISTED = 6


class Solver:
    """Literal `link * cap + n` says that the link has at least n bridges."""

    def __init__(self, board: Board, deadline: float) -> None:
        self._board = board
        self._deadline = deadline
        self._sat = Backend()
        self._top = len(board.ends) * board.cap
        self._is_hopeless = False
        self._budget = max(_FEWEST_CONFLICTS, min(_CONFLICTS // (len(board.ends) + 1), _MOST_CONFLICTS))
        clauses = self._rules_of_the_game()
        while batch := list(islice(clauses, _CLAUSES_BETWEEN_LOOKS)):
            self._add(batch)
            if len(batch) == _CLAUSES_BETWEEN_LOOKS:
                check_time(deadline)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._sat.close()

    def find(self, assumed: Sequence[int] = ()) -> list[int] | None:
        """The bridges on each link in some solution. A model that falls apart earns a cut and a retry."""
        board, cap = self._board, self._board.cap
        while self._has_model(assumed):
            bridges = [0] * len(board.ends)
            for literal in self._sat.model()[: len(bridges) * cap]:
                if literal > 0:
                    bridges[(literal - 1) // cap] += 1
            parts = networks(board, bridges)
            if len(parts) == 1:
                if not is_solution(board, bridges):
                    raise AssertionError("the SAT encoding let through a board that breaks the rules")
                return bridges
            self._add(map(self._some_way_out, parts))
        return None

    def solutions(self, bounds: Iterable[Bound] = ()) -> Iterator[list[int]]:
        assumed = self._within(bounds)
        while (bridges := self.find(assumed)) is not None:
            yield bridges
            assumed.append(self._switch_for_beyond(bridges, bridges))

    def envelope(self, bounds: Iterable[Bound], solution: Sequence[int]) -> Envelope:
        """The fewest and the most bridges that any solution within the bounds has on each link."""
        assumed = self._within(bounds)
        fewest, most = list(solution), list(solution)
        while (bridges := self.find([*assumed, self._switch_for_beyond(fewest, most)])) is not None:
            fewest, most = list(map(min, fewest, bridges)), list(map(max, most, bridges))
        return Envelope(fewest, most)

    def fewest_to_drop(self, marks: Sequence[Bound], solution: Sequence[int]) -> list[Bound]:
        """As few of the marks as can be given up so that a solution keeps the rest.

        Among equals the earlier marks are kept, so that the answer is the same from any solver.
        """

        def broken(bridges: Sequence[int]) -> list[Bound]:
            return [(link, low, high) for link, low, high in marks if not low <= bridges[link] <= high]

        wrong = broken(solution)
        if not wrong:
            return wrong
        dropped = [self._new_literal() for _ in marks]
        for switch, mark in zip(dropped, marks, strict=True):
            self._add([switch, literal] for literal in self._within([mark]))
        more_than = self._count(dropped, len(wrong) + 1)
        while wrong and (bridges := self.find([-more_than[len(wrong) - 1]])) is not None:
            wrong = broken(bridges)
        assumed = [-literal for literal in more_than[len(wrong) :]]
        for switch, mark in zip(dropped, marks, strict=True):
            if mark in wrong:
                if (bridges := self.find([*assumed, -switch])) is None:
                    continue
                wrong = broken(bridges)
            assumed.append(-switch)
        return wrong

    def _count(self, literals: Sequence[int], most: int) -> list[int]:
        """Up to `most` literals. The nth must hold if n of those given do."""
        if len(literals) < 2:
            return list(literals)
        half = len(literals) // 2
        left, right = self._count(literals[:half], most), self._count(literals[half:], most)
        both = [self._new_literal() for _ in range(min(len(literals), most))]
        self._add([-some, total] for side in (left, right) for some, total in zip(side, both, strict=False))
        for taken, some in enumerate(left, 1):
            self._add([-some, -more, total] for more, total in zip(right, both[taken:], strict=False))
        return both

    def _switch_for_beyond(self, fewest: Sequence[int], most: Sequence[int]) -> int:
        """A literal that, if assumed, asks for some link to be outside these counts."""
        switch = self._new_literal()
        inside = self._within(zip(range(len(fewest)), fewest, most, strict=True))
        self._add([[-switch, *(-literal for literal in inside)]])
        return switch

    def _within(self, bounds: Iterable[Bound]) -> list[int]:
        cap = self._board.cap
        literals = []
        for link, fewest, most in bounds:
            if fewest:
                literals.append(link * cap + fewest)
            if most < cap:
                literals.append(-(link * cap + most + 1))
        return literals

    def _rules_of_the_game(self) -> Iterator[list[int]]:
        board, cap = self._board, self._board.cap
        for link, (a, b) in enumerate(board.ends):
            base = link * cap
            for count in range(1, cap):
                yield [base + count, -(base + count + 1)]
            for other in board.crossing[link]:
                if other > link:
                    yield [-(base + 1), -(other * cap + 1)]
            # Not needed, but it spares the solver most of the models that fall apart.
            if (pair := board.numbers[a]) and pair == board.numbers[b] and pair <= cap and board.size > 2:
                yield [-(base + pair)]
        for island, number in enumerate(board.numbers):
            if number is not None:
                yield from self._sum_is(number, [link * cap for link, _ in board.around[island]])

    def _sum_is(self, number: int, bases: list[int]) -> Iterable[list[int]]:
        cap = self._board.cap
        if number > len(bases) * cap:
            return [[]]
        if len(bases) <= _MOST_LISTED:
            signed = bases + [-base for base in bases]
            return [[signed[at] + n for at, n in clause] for clause in _sum_clauses(len(bases), cap, number)]
        literals = [base + count for base in bases for count in range(1, cap + 1)]
        limits = (literals, number), ([-literal for literal in literals], len(literals) - number)
        return [[-over] for counted, most in limits for over in self._count(counted, most + 1)[most:]]

    def _some_way_out(self, part: list[int]) -> list[int]:
        inside, board = set(part), self._board
        return [link * board.cap + 1 for at in part for link, to in board.around[at] if to not in inside]

    def _new_literal(self) -> int:
        self._top += 1
        return self._top

    def _add(self, clauses: Iterable[list[int]]) -> None:
        add = self._sat.add
        for clause in clauses:
            if clause:
                add(clause)
            else:
                self._is_hopeless = True

    def _has_model(self, assumed: Sequence[int]) -> bool:
        while not self._is_hopeless:
            check_time(self._deadline)
            if (answer := self._sat.solve(assumed, self._budget)) is not None:
                return answer
        return False


def two_solutions(position: Position, deadline: float) -> list[list[int]]:
    """None, one or two solutions that extend the position. Of more, any two."""
    # An odd total is a known hard case for SAT, and needs none.
    if any(dead_ends.find_odd(position)):
        return []
    with Solver(position.board, deadline) as solver:
        return sorted(islice(solver.solutions(position.bounds()), 2))


@cache
def _sum_clauses(links: int, cap: int, number: int) -> list[list[tuple[int, int]]]:
    """A clause against each way to be one short or one over, as offsets from the links' signed bases."""
    clauses = []
    for way in product(range(cap + 1), repeat=links):
        if sum(way) == number - 1:
            clauses.append([(at, count + 1) for at, count in enumerate(way) if count < cap])
        elif sum(way) == number + 1:
            clauses.append([(links + at, -count) for at, count in enumerate(way) if count])
    return clauses
