"""A bridge may not corner an island into starving another.

The bridges that the cornered island must draw cross the other's links or use up its neighbours.
It cannot see two islands ahead.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.deduction import Deduction
from hashi_tutor.rules.knock_on import Cornering, knock_ons
from hashi_tutor.rules.lookahead import starved
from hashi_tutor.rules.objections import short_island
from hashi_tutor.rules.position import Position

ID = "forced-shortage"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for knock_on in knock_ons(position, islands):
        for island, added in knock_on.forced.items():
            if (victim := starved(knock_on.trial, added)) is not None:
                cornering = Cornering(position, knock_on, {island: added})
                yield cornering.conclude(ID, short_island(cornering.evidence, victim))
                break
