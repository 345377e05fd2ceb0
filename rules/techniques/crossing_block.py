"""A bridge closes every link that it crosses.

. . 1 . 2    The top and bottom 1s cannot be joined.
. . . . .
1 - - - 3
. . . . .
. . 1 . 2
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position

ID = "crossing-block"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    low, high, board = position.low, position.high, position.board
    for island in islands:
        for link, other in board.around[island]:
            if low[link] and island < other and (crossing := board.crossing[link]):
                changes = [(crossed, 0, 0) for crossed in crossing if high[crossed] and not low[crossed]]
                if changes:
                    yield Deduction(ID, (island, other), tuple(changes), (), ((link, 1),), ())
