"""When one link is left to an island, all that it still needs goes there.

2 . 3 . 1    The 2 sees only the 3, so they share two bridges.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import tight

ID = "last-neighbour"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    free, need = position.free, position.need
    for island in tight(position, islands, slack=0):
        for link, _ in position.board.around[island]:
            # With nothing to spare, a link that has room for it all is the only one with any.
            if free[link] == need[island]:
                bridges = position.low[link] + need[island]
                yield island, ((link, bridges, bridges),)


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, changes in moves(position, islands):
        evidence = Evidence(position)
        count = evidence.count(island, ignoring=(changes[0][0],))
        yield evidence.conclude(ID, (island,), changes, counts=(count,))
