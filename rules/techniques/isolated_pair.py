"""Two islands may not finish each other, unless they are the whole puzzle.

1 . 1    No bridge joins the 1s, and at most one joins the 2s.
. . .
2 . 2
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.sealing import sealing_links

ID = "isolated-pair"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    return sealing_links(ID, position, islands, largest=2)
