"""A way to finish one island may not leave another short, by crossing its links or using up its neighbours.

3 - 3 . 2    If the 4 sent two bridges up and two to the right, the top right 2 would have room for only
| . . . .    one.
| . 4 . 3    So the 4 sends a bridge down.
| . . . .
2 . 3 . 2

One bridge alone never does this on a grid without an easier rule seeing it, so it takes a whole way.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.cases import starving_or_sealing
from hashi_tutor.rules.reasoning.ways import agreements

ID = "starving-bridge"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island in islands:
        yield from agreements(ID, position, island, partial(starving_or_sealing, position))
