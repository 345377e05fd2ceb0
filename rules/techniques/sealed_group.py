"""No bridge may finish a group, unless that group is the whole puzzle.

1 - 2 . 1    A bridge from the top 2 to the right would finish the whole top row.
. . . . .
. . 2 . 2
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.sealing import cited_sealing, sealing_links

ID = "sealed-group"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    return sealing_links(position, islands, largest=position.board.size)


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return (cited_sealing(ID, position, *move) for move in moves(position, islands))
