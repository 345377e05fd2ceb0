"""The shape that the two "forced" rules share: one would-be bridge, and an island that it corners."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hashi_tutor.rules.model.deduction import Bridges, DeadEnd, Deduction, Forced
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import tight


class ForcedMove(NamedTuple):
    ends: tuple[int, int]
    bridge: Bridges
    # The position with that bridge, the island that it corners, and the bridges that this must then add.
    trial: Position
    cornered: int
    forced: list[Bridges]


def refutations(
    position: Position, islands: Iterable[int], refute: Callable[[Position, ForcedMove], Deduction | None]
) -> Iterator[Deduction]:
    """For each link, the case against the fewest would-be bridges, since that rules out any more as well."""
    for link, ends in position.open_links_at(islands).items():
        for forced_move in _forced_moves(position, link, ends):
            if deduction := refute(position, forced_move):
                yield deduction
                break


def _forced_moves(position: Position, link: int, ends: tuple[int, int]) -> Iterator[ForcedMove]:
    board = position.board
    for more in range(1, position.free[link] + 1):
        trial = position.with_bridges([(link, more)])
        for island in tight(trial, dict.fromkeys(trial.touched), slack=board.cap - 1):
            slack = trial.room[island] - trial.need[island]
            spill = ((each, trial.free[each] - slack) for each, _ in board.around[island])
            if forced := [pair for pair in spill if pair[1] > 0]:
                yield ForcedMove(ends, (link, more), trial, island, forced)


class Cornering:
    """Writes up one forced move: first the cornered island, and then whatever goes wrong."""

    def __init__(self, position: Position, forced_move: ForcedMove) -> None:
        self._forced_move = forced_move
        self.evidence = evidence = Evidence(position)
        evidence.try_bridges([forced_move.bridge])
        forced = forced_move.forced
        # Where all that is forced goes one way, the room on that link is no part of the reason.
        ignoring = [forced[0][0]] if len(forced) == 1 else []
        self._forced = Forced(evidence.count(forced_move.cornered, ignoring=ignoring), tuple(forced))
        evidence.try_bridges(forced, on_top=True)

    def conclude(self, rule: str, dead_end: DeadEnd) -> Deduction:
        link, more = bridge = self._forced_move.bridge
        case = self.evidence.case([bridge], dead_end)._replace(forced=(self._forced,))
        change = link, 0, self.evidence.known.low[link] + more - 1
        return self.evidence.conclude(rule, self._forced_move.ends, [change], cases=(case,))
