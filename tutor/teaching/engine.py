"""Always the easiest rule that makes progress.

Among routine moves it takes the one nearest the last, and among harder ones the one that unlocks most.
"""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from hashi_tutor.rules.ladder import ROUTINE, Rule
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.deduction import Changes, Deduction, Finder, Mover
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.observations import condensed
from hashi_tutor.teaching.unlocking import most_unlocking

# Past this many open moves, one more makes a position no easier.
_PLENTY = 8
# With more open moves than this, only this many islands around the last one are looked at.
_GLANCE = 100


class Turn(NamedTuple):
    """A step, and how many moves its rule had to offer at that moment."""

    deduction: Deduction
    choices: int


class _Watch:
    """The moves that one rule has open, by island. Only a local rule keeps them from turn to turn."""

    __slots__ = ("find", "moves", "open", "rule", "seen")

    def __init__(self, rule: Rule, find: Finder) -> None:
        self.rule, self.find, self.moves = rule, find, rule.moves
        self.open: dict[int, Changes] = {}
        # How much of `Position.touched` has been looked at.
        self.seen = 0


class Engine:
    def __init__(
        self,
        position: Position,
        rules: Sequence[Rule],
        places: Sequence[tuple[float, float]],
        deadline: float,
        *,
        cites: bool = True,
        looks_ahead: bool = True,
    ) -> None:
        """Unless it `cites`, routine steps have no premises and can be counted but not told.

        Unless it `looks_ahead`, it takes the nearest move of any rule. That finds the same hardest rule.
        """
        self.position = position
        self.turns: list[Turn] = []
        self._watches = [_Watch(rule, rule.find) for rule in rules if rule.find]
        self._places, self._cites, self._looks_ahead = places, cites, looks_ahead
        position.deadline = deadline
        self._eye = 0

    def run(self, *, easy_only: bool = False) -> None:
        """Apply named rules until none has anything to say."""
        watches = [watch for watch in self._watches if watch.rule.level == "easy" or not easy_only]
        while turn := self._first_turn(watches):
            check_time(self.position.deadline)
            self.take(turn)

    def next_turn(self) -> Turn | None:
        return self._first_turn(self._watches)

    def take(self, turn: Turn) -> None:
        self.turns.append(turn)
        self._eye = turn.deduction.focus[0]
        for link, fewest, most in turn.deduction.changes:
            self.position.narrow(link, fewest, most)

    def _first_turn(self, watches: Sequence[_Watch]) -> Turn | None:
        position = self.position
        touched = position.touched
        now = seen = len(touched)
        islands: set[int] = set()
        for watch in watches:
            if watch.moves is None:
                if turn := self._wider_turn(watch):
                    return turn
                continue
            moves = watch.open
            if watch.seen < now:
                if watch.seen != seen:
                    seen = watch.seen
                    islands = set(touched[seen:])
                watch.seen = now
                if moves:
                    for island in moves.keys() & islands:
                        del moves[island]
                for island, changes in watch.moves(position, islands):
                    if island not in moves:
                        moves[island] = changes
            if moves and (turn := self._local_turn(watch, watch.moves)):
                return turn
        return None

    def _local_turn(self, watch: _Watch, mover: Mover) -> Turn | None:
        position, moves = self.position, watch.open
        while moves:
            island = self._nearest(moves) if len(moves) > 1 else next(iter(moves))
            if self._cites:
                step = next(watch.find(position, (island,)), None)
            else:
                step = Deduction(watch.rule.id, (island,), moves[island], (), (), ())
            if step and position.narrows(moves[island]):
                return Turn(step, _choices(moves))
            # Some link that it would close has been closed by another step since.
            del moves[island]
            for _, changes in mover(position, (island,)):
                moves.setdefault(island, changes)
        return None

    def _wider_turn(self, watch: _Watch) -> Turn | None:
        position = self.position
        if watch.seen == len(position.touched):
            return None
        found = []
        for deduction in watch.find(position, position.unfinished()):
            check_time(position.deadline)
            if position.narrows(deduction.changes):
                found.append(deduction)
        if not found:
            watch.seen = len(position.touched)
            return None
        choices = _choices({step.focus[0]: step.changes for step in reversed(found)})
        places, eye = self._places, self._places[self._eye]
        # A shorter argument is worth a longer glance.
        found.sort(key=lambda step: (len(step.cases), dist(places[step.focus[0]], eye), step.focus[0]))
        is_weighed = self._looks_ahead and watch.rule.level not in ROUTINE
        chosen = most_unlocking(position, found) if is_weighed else found[0]
        return Turn(condensed(position, chosen) if self._cites else chosen, choices)

    def _nearest(self, moves: dict[int, Changes]) -> int:
        places, eye = self._places, self._places[self._eye]
        islands = self._at_a_glance(moves) if len(moves) > _GLANCE else moves
        return min([(dist(places[at], eye), at) for at in islands])[1]

    def _at_a_glance(self, moves: dict[int, Changes]) -> list[int]:
        """Some of the moves nearby, or else any one. Measuring them all would make a huge board quadratic."""
        around = self.position.board.around
        near, seen = [self._eye], {self._eye}
        for island in near:
            if island in moves or len(near) > _GLANCE:
                break
            for _, other in around[island]:
                if other not in seen:
                    seen.add(other)
                    near.append(other)
        return [at for at in near if at in moves] or [next(reversed(moves))]


def _choices(moves: dict[int, Changes]) -> int:
    """How many moves are open. One that is found from both ends of its link counts once."""
    return len(set(moves.values())) if 1 < len(moves) < _PLENTY else min(len(moves), _PLENTY)
