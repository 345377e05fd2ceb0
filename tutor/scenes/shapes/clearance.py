"""What is already drawn, for finding clear water to put a tag in."""

from functools import lru_cache
from math import ceil

from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.track import Track

# How much it matters to cover something, when there is no clear water.
VITAL, BRIDGE, MINOR = 10, 5, 1

_GRAINS_A_CELL = 14
_MOST_GRAINS = 500


class Clearance:
    """For each weight, a coarse map of the water as one integer: a bit for each grain, row after row."""

    def __init__(self, plan: Plan) -> None:
        self._left, self._top, right, bottom = plan.water
        self._grain = max(plan.pitch / _GRAINS_A_CELL, max(plan.size) / _MOST_GRAINS)
        self._columns, self._rows = (
            round(side / self._grain) for side in (right - self._left, bottom - self._top)
        )
        self._maps = dict.fromkeys((VITAL, BRIDGE, MINOR), 0)

    def take_box(self, centre: Point, size: Point, weight: int = VITAL) -> None:
        start, block, _ = self._cover(centre, size)
        self._maps[weight] |= block << start

    def take_disc(self, centre: Point, radius: float) -> None:
        """As two boxes that cross, which leave the corners free."""
        self.take_box(centre, (2 * radius, 1.2 * radius))
        self.take_box(centre, (1.2 * radius, 2 * radius))

    def take_track(self, track: Track, width: float, weight: int) -> None:
        across, down = map(abs, track.offset(track.length))
        pieces = ceil(track.length / (3 * self._grain)) if across and down else 1
        size = max(width, across / pieces), max(width, down / pieces)
        for piece in range(pieces):
            self.take_box(track.at((piece + 0.5) * track.length / pieces), size, weight)

    def cost(self, centre: Point, size: Point, enough: float) -> int:
        """How much a box here would cover, or stick out of the water. The count may stop at `enough`."""
        start, block, beyond = self._cover(centre, size)
        cost, block = 4 * VITAL * beyond, block << start
        for weight, taken in self._maps.items():
            if cost < enough and (covered := taken & block):
                cost += weight * (covered >> start).bit_count()
        return cost

    def _cover(self, centre: Point, size: Point) -> tuple[int, int, int]:
        """A box's first bit, its bits from there on, and how many of its grains lie beyond the water."""
        grain, columns, rows = self._grain, self._columns, self._rows
        x, y = (centre[0] - size[0] / 2 - self._left) / grain, (centre[1] - size[1] / 2 - self._top) / grain
        left, top, right, bottom = round(x), round(y), round(x + size[0] / grain), round(y + size[1] / grain)
        whole = (right - left) * (bottom - top)
        if left < 0 or top < 0 or right > columns or bottom > rows:
            left, top = max(left, 0), max(top, 0)
            right, bottom = max(left, min(right, columns)), max(top, min(bottom, rows))
        across, down = right - left, bottom - top
        return top * columns + left, _block(across, down, columns), whole - across * down


@lru_cache(512)
def _block(across: int, down: int, columns: int) -> int:
    return sum((1 << across) - 1 << row * columns for row in range(down))
