"""What runs along a link: bridges, guide lines, and the bands under them."""

from functools import cache

from hashi_tutor.painting import stencils
from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.scenes.layout import ISLAND_RADIUS
from hashi_tutor.scenes.scene import Span, Standing
from hashi_tutor.scenes.style import Colour, Palette
from hashi_tutor.scenes.track import Track

_WIDTHS: dict[Standing, float] = {"known": 0.05, "new": 0.115, "supposed": 0.085}
_BAND_MARGIN = 0.13


def bridge_count(span: Span) -> int:
    return span.known + span.new + span.supposed


def is_bare_cross(span: Span) -> bool:
    """A cross with no bridge takes its highlight on itself, as a band would look like a way across."""
    return span.limit == 0 and not bridge_count(span)


def has_band(span: Span) -> bool:
    return span.differs or ((span.cited or span.fault) and not is_bare_cross(span))


def has_guide_line(span: Span) -> bool:
    return span.route and bridge_count(span) == span.known


def standing_colour(standing: Standing, palette: Palette) -> Colour:
    return {"known": palette.ink, "new": palette.new, "supposed": palette.supposed}[standing]


@cache
def bridge_width(standing: Standing, unit: int) -> int:
    known = max(1 if unit < 26 else 2, round(_WIDTHS["known"] * unit))
    # However small the board, a new bridge is at least twice as heavy as a known one.
    return max(2 * known if standing == "new" else known, round(_WIDTHS[standing] * unit))


@cache
def _lane_gap(count: int, unit: int) -> int:
    return max(bridge_width("new", unit) + 1, round((0.21 if count <= 2 else 0.175) * unit))


def half_width(span: Span, unit: int) -> float:
    """How far the link's bridges reach to either side of its centre line."""
    count = bridge_count(span)
    if not count:
        return 0
    heaviest: Standing = "new" if span.new else "supposed" if span.supposed else "known"
    return ((count - 1) * _lane_gap(count, unit) + bridge_width(heaviest, unit)) / 2


def band_half_width(span: Span, unit: int) -> float:
    """As `half_width`, but out to the edge of any band under the bridges."""
    return half_width(span, unit) + (_BAND_MARGIN * unit if has_band(span) else 0)


def paint_bridges(canvas: Canvas, track: Track, span: Span, unit: int) -> None:
    lanes: list[Standing] = []
    lanes += ["known"] * span.known
    lanes += ["new"] * span.new
    lanes += ["supposed"] * span.supposed
    gap = _lane_gap(len(lanes), unit)
    for index, standing in enumerate(lanes):
        aside = (index - (len(lanes) - 1) / 2) * gap
        width, colour = bridge_width(standing, unit), standing_colour(standing, canvas.palette)
        if standing == "supposed":
            shore = 0.3 * unit
            start, end = track.at(shore, aside), track.at(track.length - shore, aside)
            canvas.dashes(start, end, width, 0.3 * unit, colour)
        else:
            canvas.line(track.at(0, aside), track.at(track.length, aside), width, colour)


def paint_guide_line(canvas: Canvas, track: Track, span: Span, unit: int, gap_at: float | None) -> None:
    """A row of dots, beside any bridges. It stops short of a cross at `gap_at`."""
    aside = half_width(span, unit) + 0.12 * unit if span.known else 0
    shore = ISLAND_RADIUS * unit
    count = max(2, round((track.length - 2 * shore) / max(7, 0.21 * unit)))
    dot = stencils.disc(max(1.5, 0.045 * unit))
    for index in range(count):
        along = shore + (index + 0.5) * (track.length - 2 * shore) / count
        if gap_at is None or abs(along - gap_at) > 0.22 * unit:
            canvas.stamp(dot, track.at(along, aside), canvas.palette.cited)


def paint_bands(canvas: Canvas, track: Track, span: Span, unit: int) -> None:
    reach = band_half_width(span, unit)
    if span.fault and not is_bare_cross(span):
        _paint_jagged_band(canvas, track, reach, unit)
    if span.cited and not is_bare_cross(span):
        inside = reach - (0.05 * unit if span.fault else 0)
        canvas.line(track.start, track.end, 2 * inside, canvas.palette.cited_wash)
    if span.differs:
        _paint_hatching(canvas, track, half_width(span, unit) + (_BAND_MARGIN + 0.04) * unit, unit)


def _paint_jagged_band(canvas: Canvas, track: Track, reach: float, unit: int) -> None:
    corners = 2 * max(1, round(track.length / (0.22 * unit)))
    upper, lower = (
        tuple(
            track.offset(
                track.length * index / corners, side * (reach + (0.06 if index % 2 else -0.03) * unit)
            )
            for index in range(corners + 1)
        )
        for side in (-1, 1)
    )
    canvas.stamp(stencils.polygon(upper + lower[::-1]), track.start, canvas.palette.fault_wash)
    canvas.stamp(stencils.strokes((upper, lower), max(1, 0.035 * unit)), track.start, canvas.palette.fault)


def _paint_hatching(canvas: Canvas, track: Track, reach: float, unit: int) -> None:
    step = max(4, round(0.16 * unit))
    slant = 0.6 * reach
    stripe = stencils.strokes(((track.offset(-slant, reach), track.offset(slant, -reach)),), 0.34 * step)
    for along in range(2 * step, round(track.length) - step, step):
        canvas.stamp(stripe, track.at(along), canvas.palette.differs)
