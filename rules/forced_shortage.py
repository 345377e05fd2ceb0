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

from hashi_tutor.rules.deduction import Deduction
from hashi_tutor.rules.knock_on import Cornering, KnockOn, refutations
from hashi_tutor.rules.lookahead import starved
from hashi_tutor.rules.objections import short_island
from hashi_tutor.rules.position import Position

ID = "forced-shortage"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return refutations(position, islands, _refute)


def _refute(position: Position, knock_on: KnockOn) -> Deduction | None:
    if (victim := starved(knock_on.trial, knock_on.forced)) is None:
        return None
    cornering = Cornering(position, knock_on)
    return cornering.conclude(ID, short_island(cornering.evidence, victim))
