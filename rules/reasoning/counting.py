"""What the rules that count around one island have in common."""

from collections.abc import Iterable

from hashi_tutor.rules.model.position import Position


def tight(position: Position, islands: Iterable[int], slack: int) -> list[int]:
    """The unfinished islands whose room is enough for their need, with at most `slack` to spare."""
    need, room = position.need, position.room
    return [island for island in islands if 0 < need[island] <= room[island] <= need[island] + slack]


def open_links(position: Position, island: int) -> dict[int, int]:
    """The room on each link to an unfinished neighbour, whatever that neighbour still needs."""
    low, high, free = position.low, position.high, position.free
    return {link: high[link] - low[link] for link, _ in position.board.around[island] if free[link]}
