"""An island that needs all that its neighbours can still take gives each of them that much.

1 . 4 . 1    Each 1 can take one bridge and the lower 4 two, and the top 4 needs them all.
. . . . .
1 . 4 . 1
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.counting import tight

ID = "exact-fit"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    cap = position.board.cap
    for island in tight(position, islands, slack=0):
        evidence = Evidence(position)
        count = evidence.count(island)
        if sum(outlet[3] for outlet in count.outlets) == count.need:
            changes = [(link, drawn + room, cap) for link, _, drawn, room, _ in count.outlets if room]
            yield evidence.conclude(ID, (island,), changes, counts=(count,))
