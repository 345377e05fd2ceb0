"""No bridge may finish a group, unless that group is the whole puzzle.

1 - 2 . 1    A bridge from the top 2 to the right would finish the whole top row.
. . . . .
. . 2 . 2
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.sealing import sealing_links

ID = "sealed-group"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return sealing_links(ID, position, islands, largest=position.board.size)
