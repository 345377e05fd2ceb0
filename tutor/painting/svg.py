"""Shapes as SVG. It has no ids and no style sheet, so any number of pictures can stand in one page."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from html import escape

from hashi_tutor.scenes.legend import Sample
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.shapes.drawing import drawing
from hashi_tutor.scenes.shapes.shape import CAP_HEIGHT, DASH, Disc, Line, Rect, Shape, Text
from hashi_tutor.scenes.style import PALETTES, Style, Theme

# A tag, its attributes and its text.
Element = tuple[str, dict[str, str | float], str]

# The first is the font of the PNGs, and the rest are the nearest that most systems have.
_FONTS = "Aileron, Helvetica, Arial, Liberation Sans, sans-serif"


def to_svg(what: Scene | Sample, style: Style) -> str:
    return "\n".join(svg_lines(what, style)) + "\n"


def svg_lines(what: Scene | Sample, style: Style) -> list[str]:
    """The opening tag, an element a line, and the closing tag. One frame shares most lines with the next."""
    (width, height), shapes, _ = drawing(what, style)
    return [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{_FONTS}" text-anchor="middle">',
        *markup([Rect(0, 0, width, height, "paper"), *shapes], style),
        "</svg>",
    ]


def markup(shapes: Iterable[Shape], style: Style) -> list[str]:
    return list(map(_writer(style.theme), shapes))


@cache
def _writer(theme: Theme) -> Callable[[Shape], str]:
    colours = {ink: f"#{bytes(colour).hex()}" for ink, colour in PALETTES[theme]._asdict().items()}
    return lru_cache(4096, typed=True)(lambda shape: _written(*element(shape, colours)))


def element(shape: Shape, colours: Mapping[str, str]) -> Element:
    colour = colours[shape.ink]
    attributes: dict[str, str | float]
    if isinstance(shape, Rect):
        left, top, right, bottom, _, corner = shape
        attributes = {"x": left, "y": top, "width": right - left, "height": bottom - top, "fill": colour}
        return "rect", attributes | ({"rx": _short(corner)} if corner else {}), ""
    if isinstance(shape, Line):
        (x0, y0), (x1, y1), width, _, period = shape
        attributes = {"d": f"M{_pair(x0, y0)} {_pair(x1, y1)}", "stroke": colour, "stroke-width": width}
        if period:
            attributes["stroke-dasharray"] = f"{DASH * period:.3f} {(1 - DASH) * period:.3f}"
        return "path", attributes, ""
    x, y = round(shape.at[0]), round(shape.at[1])
    if isinstance(shape, Disc):
        return "circle", {"cx": x, "cy": y, "r": _short(shape.radius), "fill": colour}, ""
    if isinstance(shape, Text):
        size, baseline = _short(shape.size), _short(y + CAP_HEIGHT * shape.size / 2)
        attributes = {"x": x, "y": baseline, "font-size": size, "fill": colour}
        return "text", attributes | ({"font-weight": "bold"} if shape.bold else {}), shape.words
    data = "".join("M" + " ".join(_pair(x + dx, y + dy) for dx, dy in path) for path in shape.paths)
    if not shape.width:
        return "path", {"d": data, "fill": colour}, ""
    attributes = {"d": data, "fill": "none", "stroke": colour, "stroke-width": _short(shape.width)}
    return "path", attributes | {"stroke-linecap": "round", "stroke-linejoin": "round"}, ""


def _written(tag: str, attributes: Mapping[str, str | float], words: str) -> str:
    opening = tag + "".join([f' {name}="{value}"' for name, value in attributes.items()])
    return f"<{opening}>{escape(words)}</{tag}>" if words else f"<{opening}/>"


def _short(number: float) -> str:
    return f"{round(number, 1):g}"


def _pair(x: float, y: float) -> str:
    return f"{_short(x)},{_short(y)}"
