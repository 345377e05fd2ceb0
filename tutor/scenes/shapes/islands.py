"""Islands, the rings that say what part each plays, and the shading under a group."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Span, Spot
from hashi_tutor.scenes.shapes.links import bridge_count, half_width
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.scenes.shapes.shape import Disc, Mark, Outline, Shape, Text, around, line
from hashi_tutor.scenes.style import Ink


def island_reach(spot: Spot | None) -> float:
    """How many units from its centre the island's marks extend."""
    if spot and spot.fault:
        return MEASURES.burst - 0.05
    return MEASURES.halo if spot and (spot.role != "plain" or spot.side) else MEASURES.island


def halo(centre: Point, spot: Spot, unit: int) -> Iterator[Mark]:
    """Goes under the bridges, so that they still reach the island."""
    if spot.side == "square":
        half = 0.46 * unit
        corners = (-half, -half), (half, -half), (half, half), (-half, half)
        yield Mark("square", (Outline(centre, (corners,), "quiet"),))
    elif spot.side == "diamond":
        yield Mark("diamond", (Outline(centre, (around(4, 0.66 * unit),), "differs"),))
    if spot.shaded and spot.finished:
        # In greyscale, a finished island is much the same grey as the shading.
        yield Mark("beach", (Disc(centre, (MEASURES.island + MEASURES.rim) * unit, "island"),))
    if spot.fault:
        yield Mark("burst", (Outline(centre, (around(24, MEASURES.burst * unit, 0.44 * unit),), "fault"),))
    # Inside a burst the ring is drawn tighter, to leave the spikes showing.
    ring = Disc(centre, (0.46 if spot.fault else MEASURES.halo) * unit, "cited")
    if spot.role == "focus":
        yield Mark("halo-focus", (ring,))
    elif spot.role == "cited":
        yield Mark("halo-cited", (ring, Disc(centre, ring.radius - max(1, 0.04 * unit), "island")))


@lru_cache(2048)
def island(centre: Point, number: str, is_finished: bool, unit: int) -> Mark:
    radius = MEASURES.island * unit
    # Small islands give more of their room to the number.
    size = (MEASURES.long_number if number[1:] else MEASURES.number) * unit * (1 if unit >= 28 else 1.12)
    # A finished island loses its dark rim, and sinks into the background.
    if is_finished:
        return Mark(
            "island", (Disc(centre, radius, "finished"), Text(centre, number, size, "soft_ink", True))
        )
    land = Disc(centre, radius - max(1, MEASURES.rim * unit), "island")
    return Mark("island", (Disc(centre, radius, "ink"), land, Text(centre, number, size, "ink", True)))


def shading(plan: Plan, spots: Sequence[Spot], spans: Sequence[Span]) -> Iterator[Mark]:
    """Every edge goes down before any fill, so that the group has one outline."""
    group, unit = dict.fromkeys(spot.at for spot in spots if spot.shaded), plan.unit
    joins = [
        span for span in spans if span.a in group and span.b in group and (bridge_count(span) or span.route)
    ]
    centres = [plan.centres[name] for name in group if name in plan.numbers]
    coats: list[tuple[str, Ink, int]] = [
        ("shade-edge", "shade", max(1, round(0.03 * unit))),
        ("shade", "shade_wash", 0),
    ]
    for name, ink, swell in coats if group else ():
        shapes: list[Shape] = [Disc(centre, MEASURES.shade * unit + swell, ink) for centre in centres]
        for span in joins:
            width = 2 * (round(half_width(span, unit) + 0.24 * unit) + swell)
            shapes.append(line(plan.centres[span.a], plan.centres[span.b], width, ink))
        yield Mark(name, tuple(shapes))
