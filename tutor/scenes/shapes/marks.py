"""The marks of a scene, layer by layer."""

from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.scene import Span, Spot
from hashi_tutor.scenes.shapes import islands, links
from hashi_tutor.scenes.shapes.shape import Shape, Text
from hashi_tutor.scenes.shapes.tags import tags


class Layers(NamedTuple):
    """From the bottom up. A web's threads go over the shade, and the page has islands of its own."""

    shade: list[Shape]
    under: list[Shape]
    islands: list[Shape]
    over: list[Shape]


def layers(plan: Plan, spots: Sequence[Spot], spans: Sequence[Span], names: Sequence[Text] = ()) -> Layers:
    unit = plan.unit
    spot_at = {spot.at: spot for spot in spots if spot.at in plan.numbers}
    shown = list(filter(plan.shows, spans))
    tracks = [(span, plan.track(span)) for span in shown]
    bands: list[Shape] = []
    guides: list[Shape] = []
    crosses: list[Shape] = []
    bridges: list[Shape] = []
    for span, track in tracks:
        seat = plan.seats(track)[0] if span.limit == 0 else None
        bands += links.bands(track, span, unit) if links.has_band(span) else ()
        guides += links.trace(track, span, unit)
        guides += links.guide_line(track, span, unit, seat) if links.has_guide_line(span) else ()
        crosses += () if seat is None else links.cross(track.at(seat), span, unit)
        bridges += links.bridges(track, span, unit)
    halos = [shape for at, spot in spot_at.items() for shape in islands.halo(plan.centres[at], spot, unit)]
    faces: list[Shape] = []
    for at, number in plan.numbers.items():
        faces += islands.island(plan.centres[at], number, at in spot_at and spot_at[at].finished, unit)
    return Layers(
        shade=list(islands.shading(plan, spots, shown)),
        # Crosses go under bridges, so that however tight the cell, no bridge is broken.
        under=[*bands, *guides, *halos, *crosses, *bridges],
        islands=faces,
        over=list(tags(plan, spot_at, shown, names)),
    )
