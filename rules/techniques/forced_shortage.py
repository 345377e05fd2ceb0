"""A bridge may not corner an island into starving another.

3 - - - 2    A double bridge from the middle 2 to the right would send the top 2 to the left.
| . . . .    The 4 would then need two more bridges and have room for one.
4 . 2 . 3
| . . . |
3 - - - 3

The bridges that the cornered island must draw cross the other's links or use up its neighbours.
It cannot see two islands ahead.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.cases import short_island
from hashi_tutor.rules.reasoning.forced_move import Cornering, ForcedMove, refutations
from hashi_tutor.rules.reasoning.lookahead import starved

ID = "forced-shortage"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return refutations(position, islands, _refute)


def _refute(position: Position, forced_move: ForcedMove) -> Deduction | None:
    if (victim := starved(forced_move.trial, forced_move.forced)) is None:
        return None
    cornering = Cornering(position, forced_move)
    return cornering.conclude(ID, short_island(cornering.evidence, victim))
