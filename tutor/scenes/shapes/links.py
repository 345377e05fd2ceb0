"""What lies along a link: bridges, guide lines, crosses, and the bands under them."""

from collections.abc import Iterator
from functools import cache

from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Span, Standing
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.scenes.shapes.shape import Disc, Outline, Shape, around, line
from hashi_tutor.scenes.style import Ink
from hashi_tutor.scenes.track import Track


def bridge_count(span: Span) -> int:
    return span.known + span.new + span.supposed


def is_bare_cross(span: Span) -> bool:
    """A cross with no bridge takes its highlight on itself, as a band would look like a way across."""
    return span.limit == 0 and not bridge_count(span)


def has_guide_line(span: Span) -> bool:
    return span.route and bridge_count(span) == span.known


@cache
def bridge_width(standing: Standing, unit: int) -> int:
    known = max(1 if unit < 26 else 2, round(MEASURES.known_bridge * unit))
    # However small the board, a new bridge is at least twice as heavy as a known one.
    new = max(2 * known, round(MEASURES.new_bridge * unit))
    return {"known": known, "new": new, "supposed": max(known, round(MEASURES.supposed_bridge * unit))}[
        standing
    ]


@cache
def _lane_gap(count: int, unit: int) -> int:
    gap = MEASURES.lane if count <= 2 else MEASURES.tight_lane
    return max(bridge_width("new", unit) + 1, round(gap * unit))


def half_width(span: Span, unit: int) -> float:
    """How far the link's bridges reach to either side of its centre line."""
    count = bridge_count(span)
    heaviest: Standing = "new" if span.new else "supposed" if span.supposed else "known"
    return count and ((count - 1) * _lane_gap(count, unit) + bridge_width(heaviest, unit)) / 2


def band_half_width(span: Span, unit: int) -> float:
    """As `half_width`, but out to the edge of any band under the bridges."""
    has_band = span.differs or ((span.cited or span.fault) and not is_bare_cross(span))
    return half_width(span, unit) + MEASURES.band * unit * has_band


def bridges(track: Track, span: Span, unit: int) -> Iterator[tuple[Standing, Shape]]:
    counts: dict[Standing, int] = {"known": span.known, "new": span.new, "supposed": span.supposed}
    lanes = [standing for standing, count in counts.items() for _ in range(count)]
    for index, standing in enumerate(lanes):
        aside = (index - (len(lanes) - 1) / 2) * _lane_gap(len(lanes), unit)
        # A broken line starts at the shore, one period from the centre.
        period = 0.3 * unit if standing == "supposed" else 0
        ends = track.at(period, aside), track.at(track.length - period, aside)
        yield (
            standing,
            line(*ends, bridge_width(standing, unit), "ink" if standing == "known" else standing, period),
        )


def guide_line(track: Track, span: Span, unit: int, gap_at: float | None) -> Iterator[Shape]:
    """A row of dots, beside any bridges. It stops short of a cross at `gap_at`."""
    aside = half_width(span, unit) + 0.12 * unit if span.known else 0
    shore = MEASURES.island * unit
    count = max(2, round((track.length - 2 * shore) / max(7, 0.21 * unit)))
    for index in range(count):
        along = shore + (index + 0.5) * (track.length - 2 * shore) / count
        if gap_at is None or abs(along - gap_at) > 0.22 * unit:
            yield Disc(track.at(along, aside), max(1.5, 0.05 * unit), "cited")


def trace(track: Track, span: Span, unit: int) -> Iterator[Shape]:
    """A hairline from island to island, to show which link a mark in open water belongs to."""
    if bridge_count(span) or span.route:
        return
    stands_out = span.limit_standing != "known" or span.cited or span.fault
    # With one cell of water there is no doubt whose cross it is.
    if span.limit or span.label or (span.limit == 0 and (stands_out or track.length > 2.5 * unit)):
        yield line(track.start, track.end, MEASURES.hairline * unit, "quiet", max(3, 0.09 * unit))


def jagged_band(track: Track, span: Span, unit: int) -> Iterator[Shape]:
    reach, count = band_half_width(span, unit), 2 * max(1, round(track.length / (0.22 * unit)))
    teeth = [(track.length * n / count, reach + (0.06 if n % 2 else -0.03) * unit) for n in range(count + 1)]
    upper, lower = (tuple(track.offset(along, side * out) for along, out in teeth) for side in (-1, 1))
    yield Outline(track.start, (upper + lower[::-1],), "fault_wash")
    yield Outline(track.start, (upper, lower), "fault", max(1, 0.035 * unit))


def plain_band(track: Track, span: Span, unit: int) -> Iterator[Shape]:
    yield line(
        track.start, track.end, 2 * (band_half_width(span, unit) - 0.05 * unit * span.fault), "cited_wash"
    )


def hatching(track: Track, span: Span, unit: int) -> Iterator[Shape]:
    reach, step = band_half_width(span, unit) + 0.04 * unit, max(4, round(0.16 * unit))
    stripe = track.offset(-0.6 * reach, reach), track.offset(0.6 * reach, -reach)
    for along in range(2 * step, round(track.length) - step, step):
        yield Outline(track.at(along), (stripe,), "differs", 0.34 * step)


def cross(at: Point, span: Span, unit: int) -> Iterator[Shape]:
    radius, standing = MEASURES.cross_clearing * unit, span.limit_standing
    is_lit = is_bare_cross(span) and (span.cited or span.fault)
    if is_lit and span.fault:
        yield Outline(at, (around(18, 1.55 * radius, 1.05 * radius),), "fault")
    if is_lit:
        yield Disc(at, radius, "cited_wash" if span.cited else "fault_wash")
    elif standing == "supposed":
        yield Disc(at, radius, "water")
    if standing == "supposed":
        rim = around(32, 0.95 * radius)
        yield Outline(
            at, tuple(rim[n + 1 : n + 4] for n in range(0, 32, 4)), standing, max(0.8, 0.032 * unit)
        )
        yield _saltire(at, 0.075 * unit, 0.055 * unit, standing)
    elif standing == "new":
        yield _saltire(at, 0.115 * unit, max(2, 0.09 * unit), standing)
    else:
        arm = max(2, MEASURES.cross_arm * unit)
        yield _saltire(at, arm, MEASURES.cross_line * unit, "ink" if is_lit else "quiet")


def _saltire(at: Point, arm: float, width: float, ink: Ink) -> Outline:
    return Outline(at, (((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))), ink, max(1, width))
