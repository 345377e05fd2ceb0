"""When an island's other links cannot cover its need, this link takes the difference.

2 . 2    The 1 below can take only one of the left 2's bridges, so at least one goes to the other 2.
. . .
1 . 1
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import tight

ID = "leftover"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    board, free = position.board, position.free
    for island in tight(position, islands, slack=board.cap - 1):
        slack = position.room[island] - position.need[island]
        for link, _ in board.around[island]:
            if free[link] > slack:
                yield island, ((link, position.low[link] + free[link] - slack, board.cap),)


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, changes in moves(position, islands):
        evidence = Evidence(position)
        count = evidence.count(island, ignoring=(changes[0][0],))
        yield evidence.conclude(ID, (island,), changes, counts=(count,))
