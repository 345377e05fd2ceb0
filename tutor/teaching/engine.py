"""Always the easiest rule that makes progress, and among its moves the one nearest the last."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hashi_tutor.rules.ladder import Rule
from hashi_tutor.rules.model.deduction import Deduction, Finder
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search.clock import check_time

# Past this many open moves, one more makes a position no easier.
_PLENTY = 8
# With more open moves than this, only this many islands around the last one are looked at.
_GLANCE = 100


class Turn(NamedTuple):
    """A step, and how many moves its rule had to offer at that moment."""

    deduction: Deduction
    choices: int


class _Watch:
    """The moves that one rule has open. A local rule looks again only where something has changed."""

    __slots__ = ("find", "local", "open", "seen")

    def __init__(self, find: Finder, local: bool) -> None:
        self.find = find
        self.local = local
        self.open: dict[int, Deduction] = {}
        self.seen = 0

    def refresh(self, position: Position) -> None:
        touched = position.touched
        if self.local:
            islands: Iterable[int] = set(touched[self.seen :])
            if self.open:
                for island in islands:
                    self.open.pop(island, None)
        else:
            islands = position.unfinished()
            self.open.clear()
        self.seen = len(touched)
        for deduction in self.find(position, islands):
            if not self.local:
                check_time(position.deadline)
            self.open.setdefault(deduction.focus[0], deduction)

    def choices(self) -> int:
        """How many moves are open. One that is found from both ends of its link counts once."""
        return len({move.changes for move in self.open.values()}) if len(self.open) < _PLENTY else _PLENTY


class Engine:
    def __init__(
        self,
        position: Position,
        rules: Sequence[Rule],
        places: Sequence[tuple[float, float]],
        deadline: float,
    ) -> None:
        self.position = position
        self.turns: list[Turn] = []
        self._watches = [_Watch(rule.find, rule.local) for rule in rules if rule.find]
        self._places = places
        position.deadline = deadline
        self._eye = 0

    def run(self) -> None:
        """Apply named rules until none has anything to say."""
        while turn := self.next_turn():
            check_time(self.position.deadline)
            self.take(turn)

    def next_turn(self) -> Turn | None:
        position = self.position
        for watch in self._watches:
            while True:
                if watch.seen < len(position.touched):
                    watch.refresh(position)
                if not watch.open:
                    break
                deduction = self._nearest(watch.open)
                if position.narrows(deduction.changes):
                    return Turn(deduction, watch.choices())
                # Some link that it would close has been closed by another step since.
                del watch.open[deduction.focus[0]]
                for fresh in watch.find(position, deduction.focus[:1]):
                    if position.narrows(fresh.changes):
                        watch.open.setdefault(fresh.focus[0], fresh)
        return None

    def take(self, turn: Turn) -> None:
        self.turns.append(turn)
        self._eye = turn.deduction.focus[0]
        for change in turn.deduction.changes:
            self.position.narrow(*change)

    def _nearest(self, moves: dict[int, Deduction]) -> Deduction:
        if len(moves) == 1:
            return next(iter(moves.values()))
        if len(moves) > _GLANCE:
            moves = self._at_a_glance(moves)
        places, eye = self._places, self._places[self._eye]
        # A shorter argument is worth a longer glance.
        return moves[min(moves, key=lambda at: (len(moves[at].cases), math.dist(places[at], eye), at))]

    def _at_a_glance(self, moves: dict[int, Deduction]) -> dict[int, Deduction]:
        """Some of the moves nearby, or else any one. Measuring them all would make a huge board quadratic."""
        around = self.position.board.around
        near, seen = [self._eye], {self._eye}
        for island in near:
            if island in moves or len(near) > _GLANCE:
                break
            near += [to for _, to in around[island] if to not in seen]
            seen.update(to for _, to in around[island])
        return {at: moves[at] for at in near if at in moves} or {(last := next(reversed(moves))): moves[last]}
