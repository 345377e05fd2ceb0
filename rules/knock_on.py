"""The shape that the three "forced" rules share: one would-be bridge, and an island that it corners."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hashi_tutor.rules.counting import tight
from hashi_tutor.rules.deduction import Bridges, DeadEnd, Deduction, Forced
from hashi_tutor.rules.evidence import Evidence
from hashi_tutor.rules.position import Position


class KnockOn(NamedTuple):
    ends: tuple[int, int]
    bridge: Bridges
    # The position with that bridge, and the bridges that each cornered island must then add.
    trial: Position
    forced: dict[int, list[Bridges]]


def knock_ons(position: Position, islands: Iterable[int]) -> Iterator[KnockOn]:
    board = position.board
    for link, ends in position.open_links_at(islands).items():
        for more in range(1, position.free[link] + 1):
            trial = position.with_bridges([(link, more)])
            forced = {}
            for island in tight(trial, dict.fromkeys(trial.touched), slack=board.cap - 1):
                slack = trial.room[island] - trial.need[island]
                spill = ((each, trial.free[each] - slack) for each, _ in board.around[island])
                if added := [pair for pair in spill if pair[1] > 0]:
                    forced[island] = added
            if forced:
                yield KnockOn(ends, (link, more), trial, forced)


class Cornering:
    """Writes up one knock-on: first the cornered islands, and then whatever goes wrong."""

    def __init__(self, position: Position, knock_on: KnockOn, forced: dict[int, list[Bridges]]) -> None:
        self._knock_on = knock_on
        self.evidence = evidence = Evidence(position)
        evidence.try_bridges([knock_on.bridge])
        self._forced = tuple(self._corner(island, added) for island, added in forced.items())
        evidence.try_bridges([pair for added in forced.values() for pair in added], on_top=True)

    def conclude(self, rule: str, dead_end: DeadEnd) -> Deduction:
        link, more = bridge = self._knock_on.bridge
        case = self.evidence.case([bridge], dead_end)._replace(forced=self._forced)
        change = link, 0, self.evidence.known.low[link] + more - 1
        return self.evidence.conclude(rule, self._knock_on.ends, [change], cases=(case,))

    def _corner(self, island: int, added: list[Bridges]) -> Forced:
        # Where all that is forced goes one way, the room on that link is no part of the reason.
        ignoring = [added[0][0]] if len(added) == 1 else []
        return Forced(self.evidence.count(island, ignoring=ignoring), tuple(added))
