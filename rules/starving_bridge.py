"""A way to finish one island may not leave another short, by crossing its links or using up its neighbours.

2 . 1        If the top left 2 took both 1s, the other 2 would have nobody left.
.   .
1 . 2

One bridge alone never does this on a grid without an easier rule seeing it, so it takes a whole way.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from hashi_tutor.rules.deduction import Deduction
from hashi_tutor.rules.objections import starving_or_sealing
from hashi_tutor.rules.position import Position
from hashi_tutor.rules.ways import agreements

ID = "starving-bridge"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island in islands:
        yield from agreements(ID, position, island, partial(starving_or_sealing, position))
