"""A bridge may not corner an island into starving another.

? - - - ? . . . .    A bridge across the middle would send the left 1 to the 2, and finish it.
| . . . | . . . .    The right 1 would then have nowhere to go.
| . 1 . 2 . 1 . .
| . . . . . . . .
? . . . . . . . ?
| . . . . . . . |
? - ? - ? - ? - ?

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
