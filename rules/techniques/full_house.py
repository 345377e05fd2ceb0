"""An island that needs all that its open links can carry fills every one.

4 . 3    A 4 in a corner has two links, and needs both doubled.
. . .
3 . 2

It takes each unfinished neighbour to have room. Counting what they can really take is the exact fit.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import open_links, tight

ID = "full-house"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    for island in tight(position, islands, slack=0):
        links = open_links(position, island)
        if sum(links.values()) == position.need[island]:
            yield island, tuple([(link, position.high[link], position.board.cap) for link in links])


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, changes in moves(position, islands):
        evidence = Evidence(position)
        count = evidence.count(island, weigh_neighbours=False)
        yield evidence.conclude(ID, (island,), changes, counts=(count,))
