"""Boards that are given as a list of islands with coordinates."""

from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import NOWHERE, Draft, Place


class Listed(NamedTuple):
    x: int
    y: int
    number: int | None
    place: Place = NOWHERE


def board_of(islands: Sequence[Listed], size: tuple[int, int] | None = None) -> Draft:
    """Without a size, the board ends at its last islands."""
    if not islands:
        raise InputError("the puzzle has no islands")
    right, bottom = max(island.x for island in islands), max(island.y for island in islands)
    draft = Draft(*(size or (right + 1, bottom + 1)))
    # Coordinates count from 0, unless only counting from 1 keeps them on the board.
    past_edge = right == draft.width or bottom == draft.height
    origin = int(past_edge and all(island.x > 0 and island.y > 0 for island in islands))
    for x, y, number, place in islands:
        draft.add_island((x - origin, y - origin), number, place)
    return draft
