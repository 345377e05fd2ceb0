"""A bridge, or a way to finish an island, may not close the last links between two parts of the board.

. . 1 . 2    A bridge down from the 1 would cross both links that lead to the 2s on the left.
. . . . .
2 . . . 3
. . . . .
2 . . . 3
. . . . .
. . 2 . 3
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from hashi_tutor.rules.model.deduction import Bridges, Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.cases import CaseWriter, severing_case, starving_or_sealing
from hashi_tutor.rules.reasoning.lookahead import severs
from hashi_tutor.rules.reasoning.network import between_groups
from hashi_tutor.rules.reasoning.ways import agreements

ID = "severing-bridge"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    loops = between_groups(position)
    islands = list(islands)
    for link, ends in position.open_links_at(islands).items():
        for more in range(1, position.free[link] + 1):
            if severs(position, [(link, more)], loops):
                evidence = Evidence(position)
                case = severing_case(evidence, [(link, more)])
                yield evidence.conclude(ID, ends, [(link, 0, position.low[link] + more - 1)], cases=(case,))
                break

    def judge(added: Sequence[Bridges]) -> CaseWriter | None:
        if case := starving_or_sealing(position, added):
            return case
        return partial(severing_case, added=added) if severs(position, added, loops) else None

    for island in islands:
        yield from agreements(ID, position, island, judge)
