"""An island may not spend all its bridges on two neighbours that they would finish.

1 . 2 . 1    1-2-1 would be cut off, as would 1-3=2 or 2=4=2.
. . . . .    So the top 2 sends a bridge down.
2 . 3 . 1
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.sealing import sealing_ways

ID = "isolated-triple"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return sealing_ways(ID, position, islands, largest=3)
