"""The marks of a scene, layer by layer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.scene import Span, Spot
from hashi_tutor.scenes.shapes import islands, links
from hashi_tutor.scenes.shapes.shape import Mark, Shape, Text
from hashi_tutor.scenes.shapes.tags import tags

# From the bottom up. Crosses go under bridges, so that however tight the cell, no bridge is broken.
_BANDS, _GUIDES, _HALOS, _CROSSES, _BRIDGES = range(5)


class Layers(NamedTuple):
    """From the bottom up. A web's threads go over the shade, and the page has islands of its own."""

    shade: list[Mark]
    under: list[Mark]
    islands: list[Mark]
    over: list[Mark]


def layers(plan: Plan, spots: Sequence[Spot], spans: Sequence[Span], names: Sequence[Text] = ()) -> Layers:
    unit, centres = plan.unit, plan.centres
    spot_at = {spot.at: spot for spot in spots if spot.at in plan.numbers}
    shown = list(filter(plan.shows, spans))
    under = [placed for span in shown for placed in _along(plan, span)]
    under += [
        (_HALOS, mark) for at, spot in spot_at.items() for mark in islands.halo(centres[at], spot, unit)
    ]
    return Layers(
        shade=list(islands.shading(plan, spots, shown)),
        under=[mark for _, mark in sorted(under, key=itemgetter(0))],
        islands=[
            islands.island(centres[at], number, at in spot_at and spot_at[at].finished, unit)
            for at, number in plan.numbers.items()
        ],
        over=list(tags(plan, spot_at, shown, names)),
    )


def shapes_of(*groups: Iterable[Mark]) -> list[Shape]:
    return [shape for marks in groups for mark in marks for shape in mark.shapes]


@lru_cache(2048)
def _along(plan: Plan, span: Span) -> list[tuple[int, Mark]]:
    """One link's marks, each with its depth. From one frame to the next, few links change."""
    track, unit = plan.track(span), plan.unit
    seat = plan.seats(track)[0] if span.limit == 0 else None
    is_banded = not links.is_bare_cross(span)
    marks: list[tuple[int, str, Iterable[Shape]]] = [
        (_BANDS, "jagged", links.jagged_band(track, span, unit) if span.fault and is_banded else ()),
        (_BANDS, "band", links.plain_band(track, span, unit) if span.cited and is_banded else ()),
        (_BANDS, "hatching", links.hatching(track, span, unit) if span.differs else ()),
        (_GUIDES, "trace", links.trace(track, span, unit)),
        (_GUIDES, "route", links.guide_line(track, span, unit, seat) if links.has_guide_line(span) else ()),
        (_CROSSES, "cross", () if seat is None else links.cross(track.at(seat), span, unit)),
        *((_BRIDGES, f"bridge {standing}", [lane]) for standing, lane in links.bridges(track, span, unit)),
    ]
    link = f"{span.a}-{span.b}"
    return [(depth, Mark(name, made, link)) for depth, name, shapes in marks if (made := tuple(shapes))]
