"""The five shapes that pictures are made of. Lengths are in pixels, and later shapes cover earlier ones."""

from math import cos, dist, pi, sin
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.style import Ink

Points = tuple[Point, ...]

# In ems. Widths are generous, so that a tag holds its text in whichever sans-serif shows an SVG.
CAP_HEIGHT = 0.71
_WIDTHS = {
    **dict.fromkeys(map(chr, range(32, 127)), 0.66),
    **dict.fromkeys("ABCDEFGHKNOPQRSUVXYZ+", 0.76),
    **dict.fromkeys("MWmw@%", 0.95),
    **dict.fromkeys(" !',.:;Ifijlrt", 0.4),
}
# The part of a broken line's period that is drawn.
DASH = 0.6


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    ink: Ink
    corner: float = 0


class Line(NamedTuple):
    """Square-ended, and broken if it has a `period`. Make one with `line`."""

    start: Point
    end: Point
    width: int
    ink: Ink
    period: float = 0


# The last three stand on the whole pixel nearest to `at`, so that a painter can reuse what it has drawn.
class Disc(NamedTuple):
    at: Point
    radius: float
    ink: Ink


class Outline(NamedTuple):
    """Points measured from `at`: round-ended strokes through them, or with no `width` filled polygons."""

    at: Point
    paths: tuple[Points, ...]
    ink: Ink
    width: float = 0


class Text(NamedTuple):
    """One line, with the middle of its capitals on `at`."""

    at: Point
    words: str
    size: float
    ink: Ink
    bold: bool = False


Shape = Rect | Line | Disc | Outline | Text


class Mark(NamedTuple):
    """The shapes of one mark. The page styles it by its name."""

    name: str
    shapes: tuple[Shape, ...]
    # The link that it lies along, as "A1-C1".
    link: str = ""


class Drawing(NamedTuple):
    """Shapes on paper."""

    size: tuple[int, int]
    shapes: list[Shape]
    # How many of the first shapes are the empty board, which one frame shares with the next.
    shared: int = 0


def line(start: Point, end: Point, width: float, ink: Ink, period: float = 0) -> Line:
    """Level and upright lines are moved onto whole pixels, to be sharp. A broken one ends in whole dashes."""
    (x0, y0), (x1, y1) = sorted((start, end))
    whole = max(1, round(width))
    if y0 == y1:
        y0 = y1 = int(y0 - whole / 2 + 0.5) + whole / 2
        x0, x1 = round(x0), round(x1)
    elif x0 == x1:
        x0 = x1 = int(x0 - whole / 2 + 0.5) + whole / 2
        y0, y1 = round(y0), round(y1)
    if period:
        length = dist((x0, y0), (x1, y1))
        period = length / (max(2, round(length / period + 1 - DASH)) - 1 + DASH)
    return Line((x0, y0), (x1, y1), whole, ink, period)


def around(count: int, *radii: float) -> Points:
    """Points evenly round a circle, clockwise from the top, taking these radii by turns."""
    turns = ((radii[index % len(radii)], 2 * pi * index / count) for index in range(count))
    return tuple((radius * sin(angle), -radius * cos(angle)) for radius, angle in turns)


def text_width(words: str, size: float) -> float:
    for char in words:
        if char not in _WIDTHS:
            raise InputError(f"the tag {words!r} cannot be drawn: the pictures' font has no {char!r}")
    return size * sum(_WIDTHS[char] for char in words)
