"""Smooth-edged stencils. Each is drawn large and reduced once, then stamped as often as it is needed."""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.shapes.shape import CAP_HEIGHT, DASH, Points, text_width

_OVERSAMPLING = 4
_MAX_OVERSAMPLED_SIDE = 4800
_KEPT = 512


class Stencil(NamedTuple):
    """A mask, and where its top left corner lies from the point that it is stamped on."""

    mask: Image.Image
    left: int
    top: int


class _Sheet:
    """An oversampled mask that holds these points, with a margin."""

    def __init__(self, points: Points, margin: float = 0) -> None:
        xs, ys = zip(*points, strict=True)
        self._left, self._top = floor(min(xs) - margin), floor(min(ys) - margin)
        width, height = ceil(max(xs) + margin) - self._left + 1, ceil(max(ys) + margin) - self._top + 1
        self.zoom = max(1, min(_OVERSAMPLING, _MAX_OVERSAMPLED_SIDE // int((width * height) ** 0.5)))
        self._image = Image.new("L", (width * self.zoom, height * self.zoom))
        self.draw = ImageDraw.Draw(self._image)

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._left) * self.zoom), round((y - self._top) * self.zoom)

    def box(self, centre: Point, across: float, down: float) -> tuple[int, int, int, int]:
        left, top = self.point(centre[0] - across, centre[1] - down)
        right, bottom = self.point(centre[0] + across, centre[1] + down)
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def stencil(self) -> Stencil:
        mask = self._image.reduce(self.zoom)
        box = mask.getbbox() or (0, 0, 1, 1)
        return Stencil(mask.crop(box), self._left + box[0], self._top + box[1])


@lru_cache(_KEPT)
def disc(radius: float) -> Stencil:
    sheet = _Sheet(((0, 0),), radius)
    sheet.draw.ellipse(sheet.box((0, 0), radius, radius), 255)
    return sheet.stencil()


@lru_cache(_KEPT)
def rounded_box(width: int, height: int, corner: float) -> Stencil:
    """Stamped by its top left corner."""
    sheet = _Sheet(((0, 0), (width, height)))
    box = sheet.box((width / 2, height / 2), width / 2, height / 2)
    sheet.draw.rounded_rectangle(box, round(corner * sheet.zoom), 255)
    return sheet.stencil()


@lru_cache(_KEPT)
def outline(paths: tuple[Points, ...], width: float, rounded: bool = True) -> Stencil:
    sheet = _Sheet(sum(paths, ()), width)
    for path in paths:
        points = [sheet.point(*point) for point in path]
        if not width:
            sheet.draw.polygon(points, 255)
            continue
        sheet.draw.line(points, 255, max(1, round(width * sheet.zoom)))
        for point in path if rounded else ():
            sheet.draw.ellipse(sheet.box(point, width / 2, width / 2), 255)
    return sheet.stencil()


@lru_cache(_KEPT)
def dashes(length: int, width: int, period: float, upright: bool) -> Image.Image:
    """A hairline has dozens of dashes, so level and upright ones go on in one stroke."""
    mask = Image.new("L", (length, width))
    for index in range(ceil(length / period)):
        mask.paste(255, (round(index * period), 0, round((index + DASH) * period), width))
    return mask.transpose(Image.Transpose.TRANSPOSE) if upright else mask


@lru_cache(32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@lru_cache(2 * _KEPT)
def text(words: str, size: float, bold: bool) -> Stencil:
    """In the font that Pillow bundles, which has no bold."""
    across = text_width(words, size) / 2
    sheet = _Sheet(((-across, -size / 2), (across, size / 2)), size / 5)
    em = round(size * sheet.zoom)
    # Even plain text is thickened a little, as small unhinted strokes come out pale.
    swell = em * (0.024 if bold else 0.006)
    sheet.draw.text(sheet.point(0, CAP_HEIGHT * size / 2), words, 255, _font(em), "ms", stroke_width=swell)
    return sheet.stencil()
