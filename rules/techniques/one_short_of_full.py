"""An island that needs one less than its open links can carry leaves no link more than one short.

3 . 2    A 3 in a corner sends at least one bridge each way.
. . .
2 . 1

It says nothing of a link with room for just one more.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import open_links, tight

ID = "one-short-of-full"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    high, cap = position.high, position.board.cap
    for island in tight(position, islands, slack=1):
        links = open_links(position, island)
        if sum(links.values()) != position.need[island] + 1:
            continue
        if changes := [(link, high[link] - 1, cap) for link, room in links.items() if room > 1]:
            yield island, tuple(changes)


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, changes in moves(position, islands):
        evidence = Evidence(position)
        count = evidence.count(island, weigh_neighbours=False)
        yield evidence.conclude(ID, (island,), changes, counts=(count,))
