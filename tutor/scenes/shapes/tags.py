"""Small boxes of text that point at a link or an island: number badges and "at most" limits."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, inf, radians, sin
from typing import NamedTuple

from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Span, Spot
from hashi_tutor.scenes.shapes.clearance import BRIDGE, MINOR, VITAL, Clearance
from hashi_tutor.scenes.shapes.islands import island_reach
from hashi_tutor.scenes.shapes.links import band_half_width, bridge_count, half_width
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.scenes.shapes.shape import Mark, Outline, Rect, Shape, Text, line, text_width
from hashi_tutor.scenes.style import Ink
from hashi_tutor.scenes.track import Track

# Bearings from an island, clockwise from up. The diagonals come first, as no grid link runs there.
_BEARINGS = (45, 315, 135, 225, 0, 90, 180, 270, 65, 295, 115, 245, 25, 335, 155, 205)
# In units: the gap that a pointer spans, and the longer ones to fall back on in a crowd.
_POINTERS = (0.13, 0.3, 0.55)
# The font has no "≤". These are its strokes, in ems from the middle of the tag.
_AT_MOST = ((-0.1, -0.33), (-0.52, -0.12), (-0.1, 0.09)), ((-0.52, 0.3), (-0.1, 0.3))


class _Perch(NamedTuple):
    centre: Point
    tip: Point


def tags(plan: Plan, spots: dict[str, Spot], spans: list[Span], names: Sequence[Text]) -> Iterator[Mark]:
    """`names` is lettering already on the board, which tags keep off if they can."""
    if not any(span.label or span.limit for span in spans) and not any(spot.label for spot in spots.values()):
        return
    tagger = _Tagger(plan, _survey(plan, spots, spans, names))
    for span in spans:
        if span.limit:
            yield Mark("tag", tuple(tagger.limit(span)))
    # Islands have fewer places to choose from than links, so they choose first.
    labelled: list[Spot | Span] = [*spots.values(), *spans]
    for marked in labelled:
        if marked.label:
            yield Mark("tag", tagger.badge(marked))


def _survey(plan: Plan, spots: dict[str, Spot], spans: list[Span], names: Sequence[Text]) -> Clearance:
    clearance, unit = Clearance(plan), plan.unit
    for name in names:
        clearance.take_box(name.at, (text_width(name.words, name.size), name.size), BRIDGE)
    for span in spans:
        track, weight = plan.track(span), BRIDGE if bridge_count(span) or span.route else MINOR
        clearance.take_track(track, 2 * half_width(span, unit) + 0.1 * unit, weight)
        if span.limit == 0:
            clearance.take_disc(track.at(plan.seats(track)[0]), MEASURES.cross_clearing * unit)
    for island in plan.numbers:
        clearance.take_disc(plan.centres[island], island_reach(spots.get(island)) * unit)
    return clearance


class _Tagger:
    def __init__(self, plan: Plan, clearance: Clearance) -> None:
        self._plan = plan
        self._clearance = clearance
        self._em = max(MEASURES.tag * plan.unit, min(plan.legible, 0.46 * plan.pitch), plan.smallest)

    def badge(self, marked: Spot | Span) -> tuple[Shape, ...]:
        pointer, box = self._place(marked, marked.label, "ink")
        return pointer, box, Text(pointer.at, marked.label, self._em, "paper", bold=True)

    def limit(self, span: Span) -> Iterator[Shape]:
        standing, em = span.limit_standing, self._em
        ink: Ink = "soft_ink" if standing == "known" else standing
        pointer, box = self._place(span, f"<{span.limit}", ink)
        left, top, right, bottom = box[:4]
        edge = max(1, round(em / (7 if standing == "new" else 14)))
        yield pointer
        if standing == "supposed":
            yield Rect(left, top, right, bottom, "island")
            corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
            yield from (line(start, end, edge, ink, 0.42 * em) for start, end in pairwise(corners))
        else:
            yield box
            yield Rect(
                left + edge, top + edge, right - edge, bottom - edge, "island", max(0, box.corner - edge)
            )
        sign = tuple(tuple((x * em, y * em) for x, y in path) for path in _AT_MOST)
        yield Outline(pointer.at, sign, ink, em * (0.12 if standing == "new" else 0.085))
        yield Text((pointer.at[0] + 0.3 * em, pointer.at[1]), str(span.limit), em, ink, standing == "new")

    def _place(self, marked: Spot | Span, words: str, ink: Ink) -> tuple[Outline, Rect]:
        """A pointer and its box, on the first perch in clear water, or else where it covers least."""
        # Even numbers of pixels, so that the edges are sharp.
        down = round(0.6 * self._em)
        across = max(down, round(text_width(words, self._em) / 2 + 0.2 * self._em))
        size = 2 * across, 2 * down
        least, air = inf, 0.1 * self._plan.unit
        for option in self._around(marked, size) if isinstance(marked, Spot) else self._beside(marked, size):
            if (cost := self._clearance.cost(option.centre, size, least)) < least:
                perch, least = option, cost
            # To graze a corner is better than to stand far off.
            if least <= 2 * VITAL:
                break
        x, y = map(round, perch.centre)
        self._clearance.take_box((x, y), (size[0] + air, size[1] + air))
        track = Track((x, y), perch.tip)
        base = min(0.84 * down, 2 * down * down / track.length + 1)
        corners = track.offset(0, -base), track.offset(track.length + 1), track.offset(0, base)
        return Outline((x, y), (corners,), ink), Rect(
            x - across, y - down, x + across, y + down, ink, down / 3
        )

    def _around(self, spot: Spot, size: Point) -> Iterator[_Perch]:
        (x, y), unit = self._plan.centres[spot.at], self._plan.unit
        for pointer in _POINTERS:
            reach = (island_reach(spot) + pointer - 0.07) * unit
            for bearing in _BEARINGS:
                dx, dy = round(sin(radians(bearing)), 6), round(-cos(radians(bearing)), 6)
                # On a slant the box stands off by its corner, however long its text.
                push_x, push_y = (max(-1, min(1, 1.42 * part)) for part in (dx, dy))
                centre = x + dx * reach + push_x * size[0] / 2, y + dy * reach + push_y * size[1] / 2
                yield _Perch(centre, (x + dx * MEASURES.island * unit, y + dy * MEASURES.island * unit))

    def _beside(self, span: Span, size: Point) -> Iterator[_Perch]:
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
