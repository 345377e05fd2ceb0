"""The shape that the two "forced" rules share: one would-be bridge, and an island that it corners."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hashi_tutor.rules.counting import tight
from hashi_tutor.rules.deduction import Bridges, DeadEnd, Deduction, Forced
from hashi_tutor.rules.evidence import Evidence
from hashi_tutor.rules.position import Position


class KnockOn(NamedTuple):
    ends: tuple[int, int]
    bridge: Bridges
    # The position with that bridge, the island that it corners, and the bridges that this must then add.
    trial: Position
    cornered: int
    forced: list[Bridges]


def refutations(
    position: Position, islands: Iterable[int], refute: Callable[[Position, KnockOn], Deduction | None]
) -> Iterator[Deduction]:
    """For each link, the case against the fewest would-be bridges, since that rules out any more as well."""
    for link, ends in position.open_links_at(islands).items():
        for knock_on in _knock_ons(position, link, ends):
            if deduction := refute(position, knock_on):
                yield deduction
                break


def _knock_ons(position: Position, link: int, ends: tuple[int, int]) -> Iterator[KnockOn]:
    board = position.board
    for more in range(1, position.free[link] + 1):
        trial = position.with_bridges([(link, more)])
        for island in tight(trial, dict.fromkeys(trial.touched), slack=board.cap - 1):
            slack = trial.room[island] - trial.need[island]
            spill = ((each, trial.free[each] - slack) for each, _ in board.around[island])
            if forced := [pair for pair in spill if pair[1] > 0]:
                yield KnockOn(ends, (link, more), trial, island, forced)


class Cornering:
    """Writes up one knock-on: first the cornered island, and then whatever goes wrong."""

    def __init__(self, position: Position, knock_on: KnockOn) -> None:
        self._knock_on = knock_on
        self.evidence = evidence = Evidence(position)
        evidence.try_bridges([knock_on.bridge])
        forced = knock_on.forced
        # Where all that is forced goes one way, the room on that link is no part of the reason.
        ignoring = [forced[0][0]] if len(forced) == 1 else []
        self._forced = Forced(evidence.count(knock_on.cornered, ignoring=ignoring), tuple(forced))
        evidence.try_bridges(forced, on_top=True)

    def conclude(self, rule: str, dead_end: DeadEnd) -> Deduction:
        link, more = bridge = self._knock_on.bridge
        case = self.evidence.case([bridge], dead_end)._replace(forced=(self._forced,))
        change = link, 0, self.evidence.known.low[link] + more - 1
        return self.evidence.conclude(rule, self._knock_on.ends, [change], cases=(case,))
