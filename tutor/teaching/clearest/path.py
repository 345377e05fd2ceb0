"""From a position to where the easiest path ends, by lighter steps and fewer."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hashi_tutor.rules.ladder import LEVELS, RANK, Level, hardest
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.attempt import Attempt
from hashi_tutor.teaching.clearest.choosing import Chooser
from hashi_tutor.teaching.clearest.load import LIGHT, load
from hashi_tutor.teaching.engine import Engine, Turn


class _Stop(NamedTuple):
    """A place where the easy moves run dry, and the move made there."""

    # It stays the same when the move is found again in another position.
    number: int
    position: Position
    move: Deduction

    @property
    def load(self) -> int:
        return load(self.position, self.move)


def clearest_path(
    start: Position, places: Sequence[tuple[float, float]], easiest: Attempt, level: Level | None
) -> list[Deduction] | None:
    """No step is above the puzzle's `level`. Gives None if time runs out."""
    known = [turn.deduction for turn in easiest.turns]
    needed = hardest(step.rule for step in known).level
    if needed == "easy":
        return known
    if easiest.stopped == "time":
        return None
    top = max(LEVELS.index(needed), LEVELS.index(level or needed))
    rules = [rule for rule in easiest.search.rules if LEVELS.index(rule.level) <= top]
    planner = _Planner(Chooser(easiest.search._replace(rules=rules)), easiest.position)
    try:
        return planner.steps(start, places)
    except OutOfTimeError:
        return None


class _Planner:
    def __init__(self, chooser: Chooser, end: Position) -> None:
        self._chooser = chooser
        self._end = _progress(end)

    def steps(self, position: Position, places: Sequence[tuple[float, float]]) -> list[Deduction]:
        chooser = self._chooser
        engine = Engine(position, chooser.easy, places, chooser.search.deadline)
        engine.run()
        plan = self._just_in_time(self._without_detours(self._first_plan(position.copy())))
        while not self._is_done(position):
            stop = self._next(position, plan)
            if (move := stop.move if stop else chooser.best(position)) is None:
                break
            engine.take(Turn(move, choices=1))
            engine.run()
        return [turn.deduction for turn in engine.turns]

    def _first_plan(self, position: Position) -> list[_Stop]:
        plan: list[_Stop] = []
        while not self._is_done(position) and (move := self._chooser.best(position)):
            plan.append(_Stop(len(plan), position, move))
            position = self._chooser.after(position, move)
        return plan

    def _without_detours(self, plan: list[_Stop]) -> list[_Stop]:
        """A stop goes if the rest finish without it. The heavy are tried first, then the hard."""
        for tried in sorted(
            plan, key=lambda stop: (max(stop.load, LIGHT), RANK[stop.move.rule]), reverse=True
        ):
            for index, stop in enumerate(plan):
                if stop.number == tried.number and (rest := self._follow(stop.position, plan[index + 1 :])):
                    plan = plan[:index] + rest
                    break
        return plan

    def _just_in_time(self, plan: list[_Stop]) -> list[_Stop]:
        """A stop that leads to no bridge waits until nothing else is open, so that its use comes next."""
        idle = {stop.number for stop, then in pairwise(plan) if stop.position.low == then.position.low}
        later = idle and self._follow(plan[0].position, sorted(plan, key=lambda stop: stop.number in idle))
        return later or plan

    def _follow(self, position: Position, plan: list[_Stop]) -> list[_Stop]:
        """The stops that lead from here to the end, or none if these will not."""
        taken = []
        while not self._is_done(position):
            if (stop := self._next(position, plan)) is None:
                return []
            taken.append(stop)
            position = self._chooser.after(position, stop.move)
        return taken

    def _next(self, position: Position, plan: list[_Stop]) -> _Stop | None:
        """Take the first move out of the plan that is open here."""
        for index, stop in enumerate(plan):
            move = self._chooser.again(position, stop.move)
            if move and load(position, move) <= max(LIGHT, stop.load):
                del plan[index]
                return _Stop(stop.number, position, move)
        return None

    def _is_done(self, position: Position) -> bool:
        bridges, room = _progress(position)
        return bridges >= self._end[0] and room <= self._end[1]


def _progress(position: Position) -> tuple[int, int]:
    return sum(position.low), sum(position.free)
