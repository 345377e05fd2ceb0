"""Shapes as SVG for a printing press: solid black, nothing too fine to print, and in few elements.

A pixel is the thinnest line that prints. A typesetter keeps every element of every picture in memory,
so shapes that look alike share one.
"""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.shapes.shape import CAP_HEIGHT, DASH, Disc, Drawing, Line, Outline, Rect, Shape, Text
from hashi_tutor.scenes.style import PALETTES

# In points: a hair over the 0.75 that printers ask of a line.
PIXEL = 0.76
# In pixels: a hair over 7 points.
SMALLEST_TYPE = 9.3

_BLACK = 0, 0, 0
# A press makes grey from dots, which fray a digit and vanish below a tint of 10%.
_PALETTE = PALETTES["print"]._replace(
    ink=_BLACK, soft_ink=_BLACK, supposed=_BLACK, grid=(214,) * 3, faint=(160,) * 3, fault_wash=(226,) * 3
)
_COLOURS = {ink: f"#{bytes(colour).hex()}" for ink, colour in _PALETTE._asdict().items()}


def to_press(drawing: Drawing) -> str:
    width, height = drawing.size
    shapes = _sorted(_within(drawing.shapes, width, height))
    elements = []
    for (tag, look), alike in groupby(map(_written, shapes), key=lambda written: written[:2]):
        body = "".join(written[2] for written in alike)
        elements.append(f"<text {look}>{body}</text>" if tag == "text" else f'<path {look} d="{body}"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'font-family="Aileron" text-anchor="middle">{"".join(elements)}</svg>'
    )


def _within(shapes: Iterable[Shape], width: int, height: int) -> Iterator[Shape]:
    """Cut to the picture, since a printer's check sees even what is hidden in a margin."""

    # A crop's marks stop short of the edge of the margins that cover them.
    def held(point: Point, inset: int = 1) -> Point:
        return min(max(point[0], inset), width - inset), min(max(point[1], inset), height - inset)

    for shape in shapes:
        if isinstance(shape, Rect):
            corners = *held((shape.left, shape.top), 0), *held((shape.right, shape.bottom), 0)
            left, top, right, bottom = map(int, corners)
            if shape.ink != "water":
                yield Rect(left, top, right, bottom, shape.ink, shape.corner)
        elif isinstance(shape, Line):
            start, end = held(shape.start), held(shape.end)
            if start != end:
                yield Line(start, end, *shape[2:])
        elif isinstance(shape, Outline):
            x, y = map(round, shape.at)
            paths = tuple(tuple(held((x + dx, y + dy)) for dx, dy in path) for path in shape.paths)
            yield shape._replace(at=(0, 0), paths=paths)
        elif held(shape.at) == shape.at:
            yield shape


def _sorted(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Islands do not overlap, so all their rims can go down first, then their land, then their numbers."""
    for is_round, run in groupby(shapes, key=lambda shape: isinstance(shape, Disc | Text)):
        yield from sorted(run, key=_depth if is_round else lambda _: (0, ""))


def _depth(shape: Shape) -> tuple[float, str]:
    return -shape.radius if isinstance(shape, Disc) else 0, _COLOURS[shape.ink]


def _written(shape: Shape) -> tuple[str, str, str]:
    """Its tag, how it looks, and its part of the element."""
    colour = _COLOURS[shape.ink]
    fill = f'fill="{colour}"'
    if isinstance(shape, Line):
        look = f'stroke="{colour}" stroke-width="{shape.width}" fill="none"'
        if shape.period:
            look += f' stroke-dasharray="{DASH * shape.period:.3f} {(1 - DASH) * shape.period:.3f}"'
        return "path", look, _through((shape.start, shape.end))
    if isinstance(shape, Outline):
        look = f'stroke="{colour}" stroke-width="{max(1, shape.width):.2f}" fill="none"'
        look += ' stroke-linecap="round" stroke-linejoin="round"'
        return "path", look if shape.width else fill, "".join(map(_through, shape.paths))
    if isinstance(shape, Rect):
        r = round(shape.corner, 1)
        across, down = shape.right - shape.left - 2 * r, shape.bottom - shape.top - 2 * r
        sides = (
            (f"h{across:g}", r, r),
            (f"v{down:g}", -r, r),
            (f"h{-across:g}", -r, -r),
            (f"v{-down:g}", r, -r),
        )
        path = "".join(side + (f"a{r} {r} 0 0 1 {dx} {dy}" if r else "") for side, dx, dy in sides)
        return "path", fill, f"M{shape.left + r:g} {shape.top}{path}z"
    x, y = map(round, shape.at)
    if isinstance(shape, Disc):
        r = round(shape.radius, 2)
        return "path", fill, f"M{x - r:g} {y}a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1 {-2 * r} 0z"
    size = max(shape.size, SMALLEST_TYPE)
    place = f'x="{x}" y="{y + CAP_HEIGHT * size / 2:.1f}"'
    return "text", f'{fill} font-size="{size:.1f}"', f"<tspan {place}>{escape(shape.words)}</tspan>"


def _through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)
