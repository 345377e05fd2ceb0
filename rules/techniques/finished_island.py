"""An island that has its number takes no more.

1 - 3 . 1    The top left 1 has its bridge, so it gets no second one and none going down.
. . . . .
1 . 2 . .
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Count, Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position

ID = "finished-island"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    low, high, need, around = position.low, position.high, position.need, position.board.around
    for island in islands:
        if need[island]:
            continue
        if changes := [(link, 0, low[link]) for link, _ in around[island] if low[link] < high[link]]:
            yield island, tuple(changes)


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, changes in moves(position, islands):
        evidence = Evidence(position)
        count = Count(island, evidence.need(island))
        yield evidence.conclude(ID, (island,), changes, counts=(count,))
