"""A surface to stamp on."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import Self

from PIL import Image

from hashi_tutor.painting import stencils
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.style import Colour, Palette
from hashi_tutor.scenes.track import Box, Track


def _edge(centre: float, width: int) -> int:
    """The first pixel across a level or upright line."""
    return int(centre - width / 2 + 0.5)


def _dashes_along(length: float, period: float) -> Iterator[tuple[float, float]]:
    count = max(2, round(length / period + 0.4))
    step = length / (count - 0.4)
    return ((index * step, (index + 0.6) * step) for index in range(count))


@lru_cache(512)
def _dash_mask(length: int, width: int, period: float, upright: bool) -> Image.Image:
    mask = Image.new("L", (length, width))
    for first, last in _dashes_along(length, period):
        mask.paste(255, (round(first), 0, round(last), width))
    return mask.transpose(Image.Transpose.TRANSPOSE) if upright else mask


class Canvas:
    def __init__(self, image: Image.Image, palette: Palette) -> None:
        self.image = image
        self.palette = palette

    @classmethod
    def blank(cls, size: tuple[int, int], palette: Palette) -> Self:
        return cls(Image.new("RGB", size, palette.paper), palette)

    def stamp(self, stencil: stencils.Stencil, at: Point, fill: Colour | Image.Image) -> None:
        self.image.paste(fill, (round(at[0]) + stencil.left, round(at[1]) + stencil.top), stencil.mask)

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, box)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        """A square-ended line. Level and upright ones are snapped to whole pixels, to be sharp and fast."""
        (x0, y0), (x1, y1) = start, end
        whole = max(1, round(width))
        if y0 == y1:
            top = _edge(y0, whole)
            self.fill((round(min(x0, x1)), top, round(max(x0, x1)), top + whole), colour)
        elif x0 == x1:
            left = _edge(x0, whole)
            self.fill((left, round(min(y0, y1)), left + whole, round(max(y0, y1))), colour)
        else:
            x, y = round(x0), round(y0)
            path = (round(x0 - x, 1), round(y0 - y, 1)), (round(x1 - x, 1), round(y1 - y, 1))
            self.stamp(stencils.strokes((path,), whole, rounded=False), (x, y), colour)

    def dashes(self, start: Point, end: Point, width: float, period: float, colour: Colour) -> None:
        """A broken line, with a whole dash at each end."""
        (x0, y0), (x1, y1) = sorted((start, end))
        if x0 != x1 and y0 != y1:
            track = Track(start, end)
            for first, last in _dashes_along(track.length, period):
                self.line(track.at(first), track.at(last), width, colour)
            return
        # A hairline has dozens of dashes, so level and upright ones go on in one stroke.
        whole = max(1, round(width))
        mask = _dash_mask(round(dist(start, end)), whole, period, upright=x0 == x1)
        corner = (_edge(x0, whole), round(y0)) if x0 == x1 else (round(x0), _edge(y0, whole))
        self.image.paste(colour, corner, mask)

    def outline(self, box: Box, width: int, colour: Colour) -> None:
        left, top, right, bottom = box
        self.fill((left, top, right, top + width), colour)
        self.fill((left, bottom - width, right, bottom), colour)
        self.fill((left, top, left + width, bottom), colour)
        self.fill((right - width, top, right, bottom), colour)
