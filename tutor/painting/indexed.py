"""Palette images. Each theme has one fixed table of colours, so nothing is searched for per frame."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from math import dist

from PIL import Image

from hashi_tutor.scenes.style import Colour, Palette

# Pillow looks colours up to within 4 a channel, so a blend any closer could displace a flat colour.
_MIN_DISTANCE = 12


def _blends(start: Colour, end: Colour, steps: int) -> Iterator[Colour]:
    for step in range(1, steps):
        red, green, blue = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
        yield red, green, blue


def _edge_colours(palette: Palette) -> Iterator[Colour]:
    """The colours on the smooth edge where one colour meets another, the commonest first."""
    strong = palette.ink, palette.new, palette.supposed, palette.cited, palette.fault, palette.quiet
    washes = palette.cited_wash, palette.shade_wash, palette.fault_wash, palette.finished
    yield from _blends(palette.ink, palette.paper, 12)
    for colour in (*strong, palette.differs, palette.shade):
        yield from _blends(colour, palette.water, 7)
    for wash in washes:
        yield from _blends(wash, palette.water, 3)
        for colour in (*strong, palette.shade):
            yield from _blends(colour, wash, 5)
    for colour in strong:
        yield from _blends(colour, palette.ink, 3)


@cache
def _table(palette: Palette) -> Image.Image:
    # Paper comes first, so that index 0 is the background.
    colours = list(dict.fromkeys(palette))
    for blend in _edge_colours(palette):
        if all(dist(blend, colour) >= _MIN_DISTANCE for colour in colours):
            colours.append(blend)
    table = Image.new("P", (1, 1))
    table.putpalette([channel for colour in colours[:256] for channel in colour])
    return table


def indexed(image: Image.Image, palette: Palette) -> Image.Image:
    return image.quantize(palette=_table(palette), dither=Image.Dither.NONE)


def png_bytes(image: Image.Image) -> bytes:
    file = BytesIO()
    # The default level would save a quarter of the bytes, but takes over twice as long.
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
