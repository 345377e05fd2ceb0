"""When one link is left to an island, all that it still needs goes there.

2 . 3 . 1    The 2 sees only the 3, so they share two bridges.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import open_links, tight

ID = "last-neighbour"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island in tight(position, islands, slack=0):
        links = open_links(position, island)
        if len(links) == 1:
            (link,) = links
            evidence = Evidence(position)
            count = evidence.count(island, ignoring=links)
            bridges = position.low[link] + count.need
            yield evidence.conclude(ID, (island,), [(link, bridges, bridges)], counts=(count,))
