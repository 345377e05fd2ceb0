"""A bridge inside a region meets two of its needs, so the region's one open link settles odd or even.

2 . 2 . . . .    The four on the left need 9 in all, so an odd number of bridges joins the 3s: just one.
. . . . . . .
2 . 3 . 3 . 2
. . . . . . .
. . . . 2 . 2

It says nothing of a region that has a "?".
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import ENDLESS, Position
from hashi_tutor.rules.reasoning.network import Loops

ID = "parity"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    board, free, need = position.board, position.free, position.need
    wanted = set(islands)
    loops = Loops([(link, *board.ends[link]) for link, room in enumerate(free) if room])
    for link in loops.only_links():
        check_time(position.deadline)
        a, b = board.ends[link]
        if a not in wanted and b not in wanted:
            continue
        for side in sorted((region(position, a, link), region(position, b, link)), key=len):
            total = sum(map(need.__getitem__, side))
            if total >= ENDLESS // 2:
                continue
            fewest = total % 2
            most = free[link] - (free[link] - total) % 2
            if fewest or most < free[link]:
                evidence = Evidence(position)
                evidence.region(side, but=(link,))
                inside, outside = side[0], a + b - side[0]
                count = evidence.count(
                    inside, ignoring=[each for each, _ in board.around[inside] if each != link]
                )
                drawn = position.low[link]
                change = (
                    link,
                    drawn + fewest if fewest else 0,
                    drawn + most if most < free[link] else board.cap,
                )
                yield evidence.conclude(
                    ID, (inside, outside), [change], counts=(count,), group=side, total=total
                )
            break


def region(position: Position, start: int, without: int = -1, most: int = ENDLESS) -> tuple[int, ...]:
    """The islands that links with room can reach from `start`, or at least the `most` nearest."""
    free, around = position.free, position.board.around
    found, seen = [start], {start}
    for island in islice(found, most):
        for link, other in around[island]:
            if free[link] and other not in seen and link != without:
                seen.add(other)
                found.append(other)
    return tuple(found)
