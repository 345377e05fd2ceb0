"""A bridge may not corner an island into sealing off a group.

It crosses one of the island's links or uses up one of its neighbours, and the bridges that the
island must then draw finish a group. It cannot see two islands ahead.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.deduction import DeadEnd, Deduction
from hashi_tutor.rules.knock_on import Cornering, knock_ons
from hashi_tutor.rules.lookahead import sealed_size
from hashi_tutor.rules.position import Position

ID = "forced-seal"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for knock_on in knock_ons(position, islands):
        for island, added in knock_on.forced.items():
            if sealed_size(knock_on.trial, added):
                cornering = Cornering(position, knock_on, {island: added})
                yield cornering.conclude(
                    ID, DeadEnd("sealed", group=cornering.evidence.finished_group(island))
                )
                break
