"""Some ways to finish an island would seal off a group, and all the other ways agree on a link.

1 - 2 . 2 . 1    The second 2 in the top row may not go left and right.
. . . . . . .    That would finish the whole row.
2 . 3 . 3 . 2    So it goes down.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.sealing import sealing_ways

ID = "sealing-ways"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return sealing_ways(ID, position, islands, largest=position.board.size)
