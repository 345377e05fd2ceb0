"""Shapes as pixels."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil

from PIL import Image

from hashi_tutor.painting import stencils
from hashi_tutor.scenes.shapes.shape import DASH, Disc, Drawing, Line, Outline, Rect, Shape, Text
from hashi_tutor.scenes.style import Colour, Palette
from hashi_tutor.scenes.track import Box, Track

# Where to lay a colour, and through what mask if not all over.
_Stamp = tuple[Box, Image.Image | None]


def paint(drawing: Drawing, palette: Palette) -> Image.Image:
    size, shapes, shared = drawing
    return _painted(_ground(size, tuple(shapes[:shared]), palette).copy(), shapes[shared:], palette)


@lru_cache(1)
def _ground(size: tuple[int, int], shapes: tuple[Shape, ...], palette: Palette) -> Image.Image:
    return _painted(Image.new("RGB", size, palette.paper), shapes, palette)


def _painted(image: Image.Image, shapes: Iterable[Shape], palette: Palette) -> Image.Image:
    # A frame has hundreds of small shapes, and the checks in Image.paste take longer than the pasting.
    paste, colours = image.im.paste, palette._asdict()
    for shape in shapes:
        box, mask = _stamp(shape)
        if mask is None:
            paste(colours[shape.ink], box)
        else:
            paste(_tile(mask.size, colours[shape.ink]).im, box, mask.im)
    return image


@lru_cache(256)
def _tile(size: tuple[int, int], colour: Colour) -> Image.Image:
    """Pillow blends in an image nearly twice as fast as a bare colour."""
    return Image.new("RGB", size, colour)


@lru_cache(4096, typed=True)
def _stamp(shape: Shape) -> _Stamp:
    match shape:
        case Disc(at, radius, _):
            stencil = stencils.disc(radius)
        case Text(at, words, size, _, bold):
            stencil = stencils.text(words, size, bold)
        case Outline(at, paths, _, width):
            stencil = stencils.outline(paths, width)
        case Rect(left, top, right, bottom, _, corner):
            if not corner:
                return shape[:4], None
            at, stencil = (left, top), stencils.rounded_box(right - left, bottom - top, corner)
        case Line((x0, y0), (x1, y1), width, _, period):
            if x0 == x1 or y0 == y1:
                across, down = (width / 2, 0) if x0 == x1 else (0, width / 2)
                box = round(x0 - across), round(y0 - down), round(x1 + across), round(y1 + down)
                return box, stencils.dashes(
                    round(x1 - x0 + y1 - y0), width, period, x0 == x1
                ) if period else None
            at = round(x0), round(y0)
            track = Track((x0 - at[0], y0 - at[1]), (x1 - at[0], y1 - at[1]))
            starts = (index * period for index in range(ceil(track.length / period) if period else 1))
            pieces = tuple(
                (track.at(start), track.at(start + (DASH * period or track.length))) for start in starts
            )
            stencil = stencils.outline(pieces, width, rounded=False)
    left, top = round(at[0]) + stencil.left, round(at[1]) + stencil.top
    return (left, top, left + stencil.mask.width, top + stencil.mask.height), stencil.mask
