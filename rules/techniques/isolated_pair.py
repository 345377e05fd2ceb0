"""Two islands may not finish each other, unless they are the whole puzzle.

1 . 1    No bridge joins the 1s, and at most one joins the 2s.
. . .
2 . 2
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.sealing import cited_sealing, sealing_links

ID = "isolated-pair"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    return sealing_links(position, islands, largest=2)


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return (cited_sealing(ID, position, *move) for move in moves(position, islands))
