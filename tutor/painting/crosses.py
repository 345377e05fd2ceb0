"""The cross on a link that is ruled out."""

from hashi_tutor.painting import stencils
from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.links import bridge_count, is_bare_cross
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Span
from hashi_tutor.scenes.track import Track

CROSS_RADIUS = 0.2


def paint_trace(canvas: Canvas, track: Track, span: Span, unit: int) -> None:
    """A hairline from island to island, to show which link a mark in open water belongs to."""
    if bridge_count(span) or span.route:
        return
    stands_out = span.limit_standing != "known" or span.cited or span.fault
    # With one cell of water there is no doubt whose cross it is.
    is_long = track.length > 2.5 * unit
    if span.limit or span.label or (span.limit == 0 and (stands_out or is_long)):
        canvas.dashes(track.start, track.end, 0.025 * unit, max(3, 0.09 * unit), canvas.palette.quiet)


def paint_cross(canvas: Canvas, at: Point, span: Span, unit: int) -> None:
    palette, radius = canvas.palette, CROSS_RADIUS * unit
    highlighted = is_bare_cross(span) and (span.cited or span.fault)
    if highlighted and span.fault:
        canvas.stamp(stencils.burst(1.55 * radius, 1.05 * radius, 9), at, palette.fault)
    if highlighted:
        canvas.stamp(stencils.disc(radius), at, palette.cited_wash if span.cited else palette.fault_wash)
    elif span.limit_standing == "supposed":
        canvas.stamp(stencils.disc(radius), at, palette.water)

    if span.limit_standing == "new":
        canvas.stamp(stencils.cross(0.115 * unit, max(2, 0.09 * unit)), at, palette.new)
    elif span.limit_standing == "supposed":
        canvas.stamp(stencils.dashed_ring(0.95 * radius, max(0.8, 0.032 * unit)), at, palette.supposed)
        canvas.stamp(stencils.cross(0.075 * unit, max(1, 0.055 * unit)), at, palette.supposed)
    else:
        colour = palette.ink if highlighted else palette.quiet
        canvas.stamp(stencils.cross(max(2, 0.085 * unit), max(1, 0.038 * unit)), at, colour)
