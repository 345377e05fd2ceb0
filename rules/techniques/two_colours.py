"""Mark a region as squares and diamonds by turns. What the squares need beyond the rest goes on one link.

1 . 2 . 3 . 2    Going round the outside, the squares are the 1, the top 3 and both 4s. They need 12.
. . . . . . .    The diamonds need 10, so the link down the middle, between two squares, has one bridge.
3 . . . 4 . .
. . . . . . .
. . . . 3 . 4

Every open link but that one joins a square to a diamond, and so serves both colours alike.
The one link leaves the region from a square, or joins two squares and counts twice.
It says nothing of a region that has a "?".
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position

ID = "two-colours"

# Nobody would add up more islands than this.
LARGEST = 20


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for link, ends in position.open_links_at(islands).items():
        check_time(position.deadline)
        regions = [colours for end in ends if (colours := _coloured(position, end, link))]
        if regions and (deduction := _weigh(position, link, min(regions, key=len))):
            yield deduction


def _coloured(position: Position, start: int, without: int) -> dict[int, bool] | None:
    """Whether each island that open links reach is a square, as `start` is. None if two alike would meet."""
    board, free = position.board, position.free
    is_square, region = {start: True}, [start]
    for island in region:
        if len(region) > LARGEST or board.numbers[island] is None:
            return None
        for link, other in board.around[island]:
            if free[link] and link != without:
                if other not in is_square:
                    is_square[other] = not is_square[island]
                    region.append(other)
                elif is_square[other] == is_square[island]:
                    return None
    return is_square


def _weigh(position: Position, link: int, is_square: dict[int, bool]) -> Deduction | None:
    ends = position.board.ends[link]
    inside = [is_square[end] for end in ends if end in is_square]
    if not all(inside):
        return None
    surplus = sum(position.need[island] * (1 if square else -1) for island, square in is_square.items())
    more, odd = divmod(surplus, len(inside))
    if odd or not 0 <= more <= position.free[link]:
        return None
    region = tuple(is_square)
    evidence = Evidence(position)
    evidence.region(region, but=(link,))
    # A link between two islands of one colour would upset the count, so it matters that those are shut.
    for island in region:
        for each, other in position.board.around[island]:
            if each != link and is_square.get(other) == is_square[island]:
                evidence.shut(each)
    bridges = position.low[link] + more
    return evidence.conclude(
        ID,
        (region[0], sum(ends) - region[0]),
        [(link, bridges if more else 0, bridges)],
        group=region,
        squares=tuple(island for island in region if is_square[island]),
        total=surplus,
    )
