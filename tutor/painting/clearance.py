"""A map of what is already drawn, for finding clear water to put a tag in."""

from PIL import Image, ImageDraw

from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.track import Box, Track

# How much it matters to cover something, when there is no clear water.
VITAL, BRIDGE, MINOR = 255, 120, 25


class Clearance:
    def __init__(self, plan: Plan) -> None:
        self._map = Image.new("L", plan.size, VITAL)
        self._map.paste(0, plan.water)
        self._draw = ImageDraw.Draw(self._map)

    def take_disc(self, centre: Point, radius: float) -> None:
        x, y = centre
        self._draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), VITAL)

    def take_track(self, track: Track, width: float, weight: int) -> None:
        self._draw.line((track.start, track.end), weight, max(1, round(width)))

    def take_box(self, centre: Point, size: Point, weight: int = VITAL) -> None:
        self._map.paste(weight, _box(centre, size))

    def cost(self, centre: Point, size: Point) -> int:
        """How much a box here would cover: 0 in clear water."""
        left, top, right, bottom = box = _box(centre, size)
        beyond = max(0, -left, -top, right - self._map.width, bottom - self._map.height)
        return sum(self._map.crop(box).tobytes()) + VITAL * beyond * (right - left)


def _box(centre: Point, size: Point) -> Box:
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    return left, top, left + round(size[0]), top + round(size[1])
