"""What lies under the marks on a web: the frame, every possible thread, and the names of spokes and knots."""

from collections.abc import Iterator
from math import hypot

from hashi_tutor.records.cells import cell_name, column_name
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import WebPuzzle
from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.places import frame_radius, on_spoke, ring_radius
from hashi_tutor.scenes.shapes.links import bridge_width
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.scenes.shapes.shape import Disc, Shape, Text, line
from hashi_tutor.scenes.track import Track


def frame(plan: Plan, web: WebPuzzle) -> Iterator[Shape]:
    yield Disc(plan.origin, (frame_radius(web) + MEASURES.frame / 2) * plan.unit, "quiet")
    yield Disc(plan.origin, (frame_radius(web) - MEASURES.frame / 2) * plan.unit, "water")


def threads(plan: Plan, web: WebPuzzle) -> Iterator[Shape]:
    for a, b in web.pairs():
        yield line(plan.centres[a], plan.centres[b], MEASURES.hairline * plan.unit, "faint")
    for spoke in range(web.spokes):
        end = plan.point(on_spoke(web, spoke, frame_radius(web) - MEASURES.frame / 4))
        yield line(
            plan.centres[cell_name(spoke, web.rings - 1)], end, bridge_width("known", plan.unit), "ink"
        )


def names(plan: Plan, web: WebPuzzle) -> Iterator[Text]:
    """A knot's name goes clockwise of it and further out, between two threads."""
    size = max(0.26 * plan.unit, min(plan.legible, 0.36 * plan.unit), plan.smallest)
    for spoke in range(web.spokes):
        at = plan.point(on_spoke(web, spoke, frame_radius(web) + 0.45))
        yield Text(at, column_name(spoke), 0.48 * plan.unit, "soft_ink", bold=True)
        for ring in range(web.rings):
            name = cell_name(spoke, ring)
            knot, radius = plan.centres[name], ring_radius(web, ring)
            ends = on_spoke(web, spoke, radius + 1), on_spoke(web, spoke + 1, radius)
            (x0, y0), (x1, y1) = (Track(knot, plan.point(end)).offset(1) for end in ends)
            reach = (MEASURES.halo * plan.unit + 0.7 * size) / hypot(x0 + x1, y0 + y1)
            yield Text((knot[0] + (x0 + x1) * reach, knot[1] + (y0 + y1) * reach), name, size, "soft_ink")
    # With many spokes, the name would not fit between the hub's threads.
    if web.hub and web.spokes <= 8:
        at = plan.point(on_spoke(web, web.spokes // 2 + 0.5, 0.66 + 0.045 * web.spokes))
        yield Text(at, HUB, size, "soft_ink")
