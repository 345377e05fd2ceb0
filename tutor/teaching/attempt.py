"""Working a position through as far as the allowed rules and the time go."""

from collections.abc import Sequence

from hashi_tutor.records.results import Stopped, Verdict
from hashi_tutor.rules.ladder import LADDER, WHAT_IF, Rule
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import what_if
from hashi_tutor.teaching.engine import Engine, Turn
from hashi_tutor.teaching.unlocking import best_what_if
from hashi_tutor.teaching.verdicts.checker import is_solution

VERDICTS: tuple[Verdict, ...] = ("none", "unique", "multiple")

# With more unfinished islands than this, the harder rules could use up the time that a verdict needs.
_MANY_UNFINISHED = 150


class Attempt:
    """The named rules go first, since a board that they finish needs no other proof of its verdict."""

    def __init__(
        self,
        position: Position,
        places: Sequence[tuple[float, float]],
        rules: Sequence[Rule],
        deadline: float,
        cites: bool = True,
    ) -> None:
        self.position = position
        self.verdict: Verdict = "undecided"
        self.solutions: list[list[int]] = []
        self.stopped: Stopped | None = None
        self._engine = Engine(position, rules, places, deadline, cites=cites)
        self.search = what_if.Search(rules, deadline)
        try:
            self._engine.run(easy_only=True)
            if len(position.unfinished()) <= _MANY_UNFINISHED:
                self._engine.run()
            self.solutions = [position.low[:]] if self._is_solved() else self._ask_sat()
            self.verdict = VERDICTS[len(self.solutions)]
        except OutOfTimeError:
            self.stopped = "time"

    @property
    def turns(self) -> list[Turn]:
        return self._engine.turns

    def finish(self) -> None:
        """Go on from the verdict to the end of what the rules can say."""
        if not self.solutions or self.stopped or self.position.is_decided():
            return
        try:
            self._engine.run()
            search = self.search = self.search._replace(envelope=self._envelope())
            self._go_on_with_what_ifs(search)
        except OutOfTimeError:
            self.stopped = "time"
            return
        if self._is_unique and self.position.is_decided() and not self._is_solved():
            raise AssertionError("the steps led to a board that breaks the rules")
        if not self.position.is_decided() and (self._is_unique or self._is_held_back(search)):
            self.stopped = "rules"

    def _go_on_with_what_ifs(self, search: what_if.Search) -> None:
        """Among several solutions they do not nest in search of what is not there."""
        depth, last = what_if.depth_allowed(search.rules), None
        while step := what_if.flattest(self.position, search, depth if self._is_unique else min(depth, 1)):
            last = best_what_if(self.position, search, step, last) if step.rule == WHAT_IF.id else step
            self._engine.take(Turn(last, choices=1))
            self._engine.run()

    @property
    def _is_unique(self) -> bool:
        return self.verdict == "unique"

    def _is_solved(self) -> bool:
        return self.position.is_decided() and is_solution(self.position.board, self.position.low)

    def _is_held_back(self, search: what_if.Search) -> bool:
        """Whether something that all solutions share is still open, and rules were left out."""
        settled = search.envelope == (self.position.low, self.position.high)
        return not settled and not set(search.rules) >= set(LADDER[:-1])

    def _ask_sat(self) -> list[list[int]]:
        from hashi_tutor.teaching.verdicts.sat import two_solutions

        return two_solutions(self.position, self.search.deadline)

    def _envelope(self) -> what_if.Envelope:
        if self._is_unique:
            return what_if.Envelope(self.solutions[0], self.solutions[0])
        from hashi_tutor.teaching.verdicts.sat import Solver

        with Solver(self.position.board, self.search.deadline) as solver:
            return solver.envelope(self.position.bounds(), self.solutions[0])
