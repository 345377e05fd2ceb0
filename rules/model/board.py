"""The board as a graph. Islands and links are numbered from 0, and nothing here knows of rows or columns."""

from collections.abc import Iterable, Sequence
from copy import copy


class Board:
    __slots__ = ("around", "cap", "crossing", "crossings_from", "ends", "numbers", "size")

    def __init__(
        self,
        numbers: Sequence[int | None],
        ends: Sequence[tuple[int, int]],
        crossings: Iterable[tuple[int, int]],
        cap: int,
    ) -> None:
        self.numbers = numbers  # None for a "?" island
        self.size = len(numbers)
        self.ends = ends
        self.cap = cap
        # For each island, its links, each with the island at the far end.
        self.around: list[list[tuple[int, int]]] = [[] for _ in numbers]
        for link, (a, b) in enumerate(ends):
            self.around[a].append((link, b))
            self.around[b].append((link, a))
        # For each link, the links that it crosses.
        self.crossing: list[list[int]] = [[] for _ in ends]
        for one, other in crossings:
            self.crossing[one].append(other)
            self.crossing[other].append(one)
        # For each island, the links that start there and cross others, each with those others.
        self.crossings_from: list[list[tuple[int, list[int]]]] = [[] for _ in numbers]
        for link, crossed in enumerate(self.crossing):
            if crossed:
                self.crossings_from[min(ends[link])].append((link, crossed))

    def varied(self, numbers: Sequence[int | None], cap: int) -> "Board":
        """The same islands and links with other numbers or another cap."""
        twin = copy(self)
        twin.numbers, twin.cap = numbers, cap
        return twin
