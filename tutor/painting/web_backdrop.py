"""What lies under the marks on a web: the frame, every possible thread, and the names of the knots."""

from math import hypot

from hashi_tutor.painting import stencils
from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.lettering import text
from hashi_tutor.painting.links import bridge_width
from hashi_tutor.records.cells import cell_name, column_name
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import WebPuzzle
from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.places import Point, frame_radius, on_spoke, ring_radius
from hashi_tutor.scenes.track import Track

FRAME_WIDTH = 0.12


def paint_frame(canvas: Canvas, plan: Plan, web: WebPuzzle) -> None:
    palette, unit, radius = canvas.palette, plan.unit, frame_radius(web)
    canvas.stamp(stencils.disc((radius + FRAME_WIDTH / 2) * unit), plan.origin, palette.quiet)
    canvas.stamp(stencils.disc((radius - FRAME_WIDTH / 2) * unit), plan.origin, palette.water)
    for spoke in range(web.spokes):
        letter = text(column_name(spoke), 0.48 * unit, bold=True)
        canvas.stamp(letter, plan.point(on_spoke(web, spoke, radius + 0.5)), palette.soft_ink)


def paint_threads(canvas: Canvas, plan: Plan, web: WebPuzzle) -> None:
    for a, b in web.pairs():
        paint_possible_thread(canvas, plan.centres[a], plan.centres[b], plan.unit)
    for spoke in range(web.spokes):
        knot = plan.centres[cell_name(spoke, web.rings - 1)]
        frame = plan.point(on_spoke(web, spoke, frame_radius(web) - FRAME_WIDTH / 4))
        canvas.line(knot, frame, bridge_width("known", plan.unit), canvas.palette.ink)


def paint_possible_thread(canvas: Canvas, start: Point, end: Point, unit: int) -> None:
    canvas.line(start, end, 0.025 * unit, canvas.palette.faint)


def knot_labels(plan: Plan, web: WebPuzzle) -> list[tuple[stencils.Stencil, Point]]:
    """Each knot's name and where it goes: clockwise of the knot and further out, between two threads."""
    size = max(0.26 * plan.unit, 10 * plan.scale)
    names = []
    for spoke in range(web.spokes):
        for ring in range(web.rings):
            name = cell_name(spoke, ring)
            knot, radius = plan.centres[name], ring_radius(web, ring)
            ends = on_spoke(web, spoke, radius + 1), on_spoke(web, spoke + 1, radius)
            (x0, y0), (x1, y1) = (Track(knot, plan.point(end)).offset(1) for end in ends)
            reach = (0.47 * plan.unit + 0.75 * size) / hypot(x0 + x1, y0 + y1)
            names.append((text(name, size), (knot[0] + (x0 + x1) * reach, knot[1] + (y0 + y1) * reach)))
    # With many spokes, the name would not fit between the hub's threads.
    if web.hub and web.spokes <= 8:
        reach = 0.62 + 0.045 * web.spokes
        names.append((text(HUB, size), plan.point(on_spoke(web, web.spokes // 2 + 0.5, reach))))
    return names
