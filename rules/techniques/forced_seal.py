"""A bridge may not corner an island into sealing off a group.

. . 1 . 1    A bridge across the middle would leave the left 1 only the other 1.
. . . . .    That would finish both, so the middle link stays empty.
? . . . ?
. . . . .
? . ? . ?

The bridge crosses one of the island's links or uses up one of its neighbours, and the bridges that the
island must then draw finish a group. It cannot see two islands ahead.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import DeadEnd, Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.forced_move import Cornering, ForcedMove, refutations
from hashi_tutor.rules.reasoning.lookahead import sealed_size

ID = "forced-seal"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return refutations(position, islands, _refute)


def _refute(position: Position, forced_move: ForcedMove) -> Deduction | None:
    if not sealed_size(forced_move.trial, forced_move.forced):
        return None
    cornering = Cornering(position, forced_move)
    sealed = cornering.evidence.finished_group(forced_move.cornered)
    return cornering.conclude(ID, DeadEnd("sealed", group=sealed))
