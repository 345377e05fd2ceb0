"""Small boxes of text that point at a link or an island: number badges and "at most" limits."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin
from typing import NamedTuple

from hashi_tutor.painting import stencils
from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.clearance import BRIDGE, MINOR, Clearance
from hashi_tutor.painting.crosses import CROSS_RADIUS
from hashi_tutor.painting.islands import island_reach
from hashi_tutor.painting.lettering import text, text_width
from hashi_tutor.painting.links import band_half_width, bridge_count, half_width, has_band
from hashi_tutor.scenes.layout import ISLAND_RADIUS, Plan
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Span, Spot, Standing
from hashi_tutor.scenes.style import Colour
from hashi_tutor.scenes.track import Track

Lettering = Sequence[tuple[stencils.Stencil, Point]]

# Bearings from an island, clockwise from up. The diagonals come first, as no grid link runs there.
_BEARINGS = (45, 315, 135, 225, 0, 90, 180, 270, 65, 295, 115, 245, 25, 335, 155, 205)
# In units: the gap that a pointer spans, and the longer ones to fall back on in a crowd.
_POINTERS = (0.13, 0.3, 0.55)


class _Perch(NamedTuple):
    centre: Point
    tip: Point


def paint_tags(
    canvas: Canvas, plan: Plan, spots: dict[str, Spot], spans: list[Span], names: Lettering
) -> None:
    """`names` is lettering already on the board, which tags keep off if they can."""
    if not any(span.label or span.limit for span in spans) and not any(spot.label for spot in spots.values()):
        return
    tagger = _Tagger(canvas, plan, _survey(plan, spots, spans, names))
    for span in spans:
        if span.limit:
            tagger.limit(span)
    # Islands have fewer places to choose from than links, so they choose first.
    for spot in spots.values():
        if spot.label:
            tagger.island_badge(spot)
    for span in spans:
        if span.label:
            tagger.link_badge(span)


def _survey(plan: Plan, spots: dict[str, Spot], spans: list[Span], names: Lettering) -> Clearance:
    clearance, unit = Clearance(plan), plan.unit
    for name, at in names:
        clearance.take_box(at, (name.mask.width, 0.6 * name.mask.height), BRIDGE // 2)
    tracks = [(span, plan.track(span)) for span in spans]
    for span, track in tracks:
        if not bridge_count(span) or has_band(span):
            clearance.take_track(track, 2 * band_half_width(span, unit), MINOR)
    for span, track in tracks:
        if bridge_count(span) or span.route:
            clearance.take_track(track, 2 * half_width(span, unit) + 0.1 * unit, BRIDGE)
    for span, track in tracks:
        if span.limit == 0:
            clearance.take_disc(track.at(plan.seats(track)[0]), CROSS_RADIUS * unit)
    for island in plan.numbers:
        clearance.take_disc(plan.centres[island], island_reach(spots.get(island)) * unit)
    return clearance


class _Tagger:
    def __init__(self, canvas: Canvas, plan: Plan, clearance: Clearance) -> None:
        self._canvas = canvas
        self._plan = plan
        self._clearance = clearance
        self._text_size = max(0.3 * plan.unit, 10 * plan.scale)

    def island_badge(self, spot: Spot) -> None:
        size = self._size(spot.label)
        self._badge(spot.label, size, self._choose(self._around_island(spot, size), size))

    def link_badge(self, span: Span) -> None:
        size = self._size(span.label)
        self._badge(span.label, size, self._choose(self._beside_link(span, size), size))

    def limit(self, span: Span) -> None:
        palette, words = self._canvas.palette, f"≤{span.limit}"
        width, height = size = self._size(words)
        perch = self._choose(self._beside_link(span, size), size)
        colours: dict[Standing, Colour] = {
            "known": palette.quiet,
            "new": palette.new,
            "supposed": palette.supposed,
        }
        colour, is_new = colours[span.limit_standing], span.limit_standing == "new"
        edge = max(1, round(height / (9 if is_new else 18)))
        self._pointer(perch, height, colour)
        if span.limit_standing == "supposed":
            self._canvas.stamp(stencils.box(width, height, 0), perch.centre, palette.island)
            self._dashed_outline(perch.centre, size, edge, colour)
        else:
            self._canvas.stamp(stencils.box(width, height, height / 5), perch.centre, colour)
            inside = stencils.box(width - 2 * edge, height - 2 * edge, max(0, height / 5 - edge))
            self._canvas.stamp(inside, perch.centre, palette.island)
        ink = palette.soft_ink if span.limit_standing == "known" else colour
        self._canvas.stamp(text(words, 0.95 * self._text_size, bold=is_new), perch.centre, ink)

    def _badge(self, label: str, size: Point, perch: _Perch) -> None:
        palette = self._canvas.palette
        self._pointer(perch, size[1], palette.ink)
        self._canvas.stamp(stencils.box(*size, size[1] / 6), perch.centre, palette.ink)
        self._canvas.stamp(text(label, self._text_size, bold=True), perch.centre, palette.paper)

    def _pointer(self, perch: _Perch, height: float, colour: Colour) -> None:
        track = Track(perch.centre, perch.tip)
        base = min(0.42 * height, 0.5 * height * height / track.length + 1)
        corners = track.offset(0, -base), track.offset(track.length + 1), track.offset(0, base)
        shape = stencils.polygon(tuple((round(x, 1), round(y, 1)) for x, y in corners))
        self._canvas.stamp(shape, perch.centre, colour)

    def _dashed_outline(self, centre: Point, size: Point, edge: int, colour: Colour) -> None:
        x, y, across, down = round(centre[0]), round(centre[1]), size[0] / 2, size[1] / 2
        corners = [
            (x - across, y - down),
            (x + across, y - down),
            (x + across, y + down),
            (x - across, y + down),
        ]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            self._canvas.dashes(start, end, edge, size[1] / 3, colour)

    def _size(self, words: str) -> Point:
        """Even numbers of pixels, so that the edges are sharp."""
        height = 1.32 * self._text_size
        width = max(height, text_width(words, self._text_size) + 0.6 * self._text_size)
        return 2 * round(width / 2), 2 * round(height / 2)

    def _choose(self, options: Iterator[_Perch], size: Point) -> _Perch:
        """The first perch that covers nothing, or else the one that covers least."""
        costs = {}
        for option in options:
            costs[option] = self._clearance.cost(option.centre, size)
            if not costs[option]:
                break
        perch = min(costs, key=costs.__getitem__)
        air = 0.12 * self._plan.unit
        self._clearance.take_box(perch.centre, (size[0] + air, size[1] + air))
        return perch

    def _around_island(self, spot: Spot, size: Point) -> Iterator[_Perch]:
        (x, y), unit = self._plan.centres[spot.at], self._plan.unit
        for pointer in _POINTERS:
            reach = (island_reach(spot) + pointer - 0.07) * unit
            for bearing in _BEARINGS:
                dx, dy = round(sin(radians(bearing)), 6), round(-cos(radians(bearing)), 6)
                # On a slant the box stands off by its corner, however long its text.
                push_x, push_y = (max(-1, min(1, 1.42 * part)) for part in (dx, dy))
                centre = x + dx * reach + push_x * size[0] / 2, y + dy * reach + push_y * size[1] / 2
                yield _Perch(centre, (x + dx * ISLAND_RADIUS * unit, y + dy * ISLAND_RADIUS * unit))

    def _beside_link(self, span: Span, size: Point) -> Iterator[_Perch]:
        track, unit = self._plan.track(span), self._plan.unit
        seats = self._plan.seats(track)[:6]
        edge = half_width(span, unit)
        if span.limit == 0:
            seats, edge = seats[:1], max(edge, 0.14 * unit)
        normal_x, normal_y = track.offset(0, 1)
        depth = (abs(normal_x) * size[0] + abs(normal_y) * size[1]) / 2
        stand_off = max(edge, band_half_width(span, unit) - 0.08 * unit) + depth
        for pointer in _POINTERS:
            for slide in (0, 0.22 * unit, -0.22 * unit):
                for seat in seats:
                    for side in (-1, 1):
                        centre = track.at(seat + slide, side * (stand_off + pointer * unit))
                        yield _Perch(centre, track.at(seat, side * edge))
