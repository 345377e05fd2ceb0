"""An island that needs all that its neighbours can still take gives each of them that much.

1 . 4 . 1    Each 1 can take one bridge and the lower 4 two, and the top 4 needs them all.
. . . . .
1 . 4 . 1
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import tight

ID = "exact-fit"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    board, low, high, need = position.board, position.low, position.high, position.need
    for island in tight(position, islands, slack=0):
        rooms = {link: min(high[link] - low[link], max(0, need[to])) for link, to in board.around[island]}
        if sum(rooms.values()) == need[island]:
            yield island, tuple([(link, low[link] + room, board.cap) for link, room in rooms.items() if room])


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, changes in moves(position, islands):
        evidence = Evidence(position)
        count = evidence.count(island)
        yield evidence.conclude(ID, (island,), changes, counts=(count,))
