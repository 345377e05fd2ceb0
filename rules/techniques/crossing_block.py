"""A bridge closes every link that it crosses.

. . 1 . 2    The top and bottom 1s cannot be joined.
. . . . .
1 - - - 3
. . . . .
. . 1 . 2
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Changes, Deduction, Move
from hashi_tutor.rules.model.position import Position

ID = "crossing-block"


def moves(position: Position, islands: Iterable[int]) -> Iterator[Move]:
    return ((island, changes) for island, _, changes in _blocks(position, islands))


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    for island, bridge, changes in _blocks(position, islands):
        yield Deduction(ID, (island, max(position.board.ends[bridge])), changes, (), ((bridge, 1),), ())


def _blocks(position: Position, islands: Iterable[int]) -> Iterator[tuple[int, int, Changes]]:
    """Each bridge that crosses open links, found at its first end."""
    low, high, board = position.low, position.high, position.board
    for island in islands:
        for link, crossing in board.crossings_from[island]:
            if low[link]:
                changes = [(crossed, 0, 0) for crossed in crossing if high[crossed] and not low[crossed]]
                if changes:
                    yield island, link, tuple(changes)
