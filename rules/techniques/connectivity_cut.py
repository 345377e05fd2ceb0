"""The only link left between two parts of the board must be used.

2 . 2 . . . .    Nothing but the link between the 3s can join the left square to the right.
. . . . . . .
2 . 3 . 3 . 2
. . . . . . .
. . . . 2 . 2

It gives one bridge, and cannot tell whether there are more.
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.network import between_groups, smallest_part

ID = "connectivity-cut"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    wanted = set(islands)
    for link in between_groups(position).only_links():
        a, b = position.board.ends[link]
        if a in wanted or b in wanted:
            part = smallest_part(position, (a, b), without=(link,))
            evidence = Evidence(position)
            evidence.connected = True
            evidence.border(part, but=(link,))
            focus = (a, b) if part[0] == a else (b, a)
            yield evidence.conclude(ID, focus, [(link, 1, position.board.cap)], group=part)
