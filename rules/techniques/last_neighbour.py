"""When one link is left to an island, all that it still needs goes there.

2 . 3 . 1    The 2 sees only the 3, so they share two bridges.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import open_links, tight

ID = "last-neighbour"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    for island in tight(position, islands, slack=0):
        links = open_links(position, island)
        if len(links) == 1:
            (link,) = links
            bridges = position.low[link] + position.need[island]
            yield island, ((link, bridges, bridges),)


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, changes in moves(position, islands):
        evidence = Evidence(position)
        count = evidence.count(island, ignoring=(changes[0][0],))
        yield evidence.conclude(ID, (island,), changes, counts=(count,))
