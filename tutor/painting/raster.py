"""Shapes as pixels."""

from math import ceil

from PIL import Image

from hashi_tutor.painting import stencils
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.shapes.shape import DASH, Disc, Drawing, Line, Rect, Text
from hashi_tutor.scenes.style import Colour, Palette
from hashi_tutor.scenes.track import Track


def paint(drawing: Drawing, palette: Palette) -> Image.Image:
    image, colours = Image.new("RGB", drawing.size, palette.paper), palette._asdict()
    for shape in drawing.shapes:
        colour = colours[shape.ink]
        if isinstance(shape, Line):
            _line(image, shape, colour)
        elif isinstance(shape, Disc):
            _stamp(image, stencils.disc(shape.radius), shape.at, colour)
        elif isinstance(shape, Text):
            _stamp(image, stencils.text(shape.words, shape.size, shape.bold), shape.at, colour)
        elif not isinstance(shape, Rect):
            _stamp(image, stencils.outline(shape.paths, shape.width), shape.at, colour)
        elif shape.corner:
            box = stencils.rounded_box(shape.right - shape.left, shape.bottom - shape.top, shape.corner)
            _stamp(image, box, shape[:2], colour)
        else:
            image.paste(colour, shape[:4])
    return image


def _stamp(image: Image.Image, stencil: stencils.Stencil, at: Point, colour: Colour) -> None:
    image.paste(colour, (round(at[0]) + stencil.left, round(at[1]) + stencil.top), stencil.mask)


def _line(image: Image.Image, line: Line, colour: Colour) -> None:
    (x0, y0), (x1, y1), width, _, period = line
    if x0 == x1 or y0 == y1:
        across, down = (width / 2, 0) if x0 == x1 else (0, width / 2)
        box = round(x0 - across), round(y0 - down), round(x1 + across), round(y1 + down)
        mask = stencils.dashes(round(x1 - x0 + y1 - y0), width, period, x0 == x1) if period else None
        image.paste(colour, box, mask)
        return
    x, y = round(x0), round(y0)
    track = Track((x0 - x, y0 - y), (x1 - x, y1 - y))
    starts = (index * period for index in range(ceil(track.length / period) if period else 1))
    paths = tuple((track.at(start), track.at(start + (DASH * period or track.length))) for start in starts)
    _stamp(image, stencils.outline(paths, width, rounded=False), (x, y), colour)
