"""A bridge may not corner an island into sealing off a group.

3 - 3 . 1    A double bridge down from the middle 2 would leave the bottom right 2 only the 1.
| . . . .    That would finish all four, so at most one bridge goes down.
| . 2 . .
| . . . .
2 . 3 - 2

The bridge crosses one of the island's links or uses up one of its neighbours, and the bridges that the
island must then draw finish a group. It cannot see two islands ahead.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.deduction import DeadEnd, Deduction
from hashi_tutor.rules.knock_on import Cornering, KnockOn, refutations
from hashi_tutor.rules.lookahead import sealed_size
from hashi_tutor.rules.position import Position

ID = "forced-seal"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return refutations(position, islands, _refute)


def _refute(position: Position, knock_on: KnockOn) -> Deduction | None:
    if not sealed_size(knock_on.trial, knock_on.forced):
        return None
    cornering = Cornering(position, knock_on)
    sealed = cornering.evidence.finished_group(knock_on.cornered)
    return cornering.conclude(ID, DeadEnd("sealed", group=sealed))
