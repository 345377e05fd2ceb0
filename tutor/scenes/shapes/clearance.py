"""What is already drawn, for finding clear water to put a tag in."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil

from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.track import Track

# How much it matters to cover something, when there is no clear water.
VITAL, BRIDGE, MINOR = 10, 5, 1

_Area = tuple[float, float, float, float]


class Clearance:
    """Everything is kept as weighted boxes, filed under the squares of a coarse grid that they touch."""

    def __init__(self, plan: Plan) -> None:
        self._water = plan.water
        self._square = 3 * plan.pitch
        self._taken: defaultdict[Point, list[tuple[_Area, int]]] = defaultdict(list)

    def take_box(self, centre: Point, size: Point, weight: int = VITAL) -> None:
        area = _area(centre, size)
        for square in self._squares(area):
            self._taken[square].append((area, weight))

    def take_disc(self, centre: Point, radius: float) -> None:
        """As two boxes that cross, which leave the corners free."""
        self.take_box(centre, (2 * radius, 1.2 * radius))
        self.take_box(centre, (1.2 * radius, 2 * radius))

    def take_track(self, track: Track, width: float, weight: int) -> None:
        across, down = map(abs, track.offset(track.length))
        pieces = ceil(track.length / (self._square / 15)) if across and down else 1
        size = max(width, across / pieces), max(width, down / pieces)
        for piece in range(pieces):
            self.take_box(track.at((piece + 0.5) * track.length / pieces), size, weight)

    def cost(self, centre: Point, size: Point) -> float:
        """How much a box here would cover, or stick out of the water: 0 in clear water."""
        area = _area(centre, size)
        near = dict.fromkeys(each for square in self._squares(area) for each in self._taken[square])
        beyond = size[0] * size[1] - _overlap(area, self._water)
        return round(4 * VITAL * beyond + sum(weight * _overlap(area, other) for other, weight in near))

    def _squares(self, area: _Area) -> Iterator[Point]:
        left, top, right, bottom = (int(edge // self._square) for edge in area)
        return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))


def _area(centre: Point, size: Point) -> _Area:
    (x, y), (width, height) = centre, size
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _overlap(one: _Area, other: _Area) -> float:
    if one[0] >= other[2] or one[2] <= other[0] or one[1] >= other[3] or one[3] <= other[1]:
        return 0
    return (min(one[2], other[2]) - max(one[0], other[0])) * (min(one[3], other[3]) - max(one[1], other[1]))
