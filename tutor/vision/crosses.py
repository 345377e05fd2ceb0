"""Which links the player has crossed out."""

import math
from typing import NamedTuple

import numpy as np

from hashi_tutor.records.geometry import grid_crossings
from hashi_tutor.vision import networks
from hashi_tutor.vision.lattice import Pair
from hashi_tutor.vision.sampling import CROSS_ZOOM, Floats, Pyramid

# Lengths are in island radii.
_STEP = 0.1
_ARM = 4
_SHORE = 1.1
_SAME_PLACE = 0.35
_MOST_LOOKS = 3
# Less than this, in levels of colour, is the grain of the water.
_FAINTEST = 4
_PLAIN = 0.9
# A place with this share of a plain cross's ink has at least this chance, which is enough for a doubt.
_AS_INKY, _POSSIBLE = 0.6, 0.4


class Span(NamedTuple):
    """Where a link is in the picture. Its `axes` point right and down the board, one radius long."""

    start: Floats
    end: Floats
    axes: Floats

    @property
    def radius(self) -> float:
        return float(np.linalg.norm(self.axes[0]))


def read_crosses(pyramid: Pyramid, spans: dict[Pair, Span]) -> dict[Pair, float]:
    """The chance of a cross on each of these links, which have no bridge."""
    looks = [
        (pair, *place) for pair, span in spans.items() for place in _likeliest_places(pyramid, pair, span)
    ]
    if not looks:
        return {}
    centres = np.array([point for _, point, _ in looks])
    axes, inks = np.array([spans[pair].axes for pair, *_ in looks]), np.array([ink for *_, ink in looks])
    close, wide = (
        networks.read_crosses(pyramid.patches(centres, axes * np.float32(CROSS_ZOOM * zoom)))
        for zoom in (1, 1.35)
    )
    # Only the close look sees a tiny cross, but it takes dots and dashes for crosses too.
    chances = np.maximum(wide, close / 2)
    # One hand or app draws all of a board's crosses, so a place as inky as a plain one may be another.
    if (plain := inks[chances > _PLAIN]).size:
        chances = np.maximum(chances, _POSSIBLE * (inks > _AS_INKY * np.median(plain)))
    pairs = list(spans)
    rivals = [
        (pairs[a], pairs[b]) for crossing in grid_crossings(pairs) for a, b in (crossing, crossing[::-1])
    ]
    found: dict[Pair, float] = {}
    for (pair, point, _), chance in zip(looks, chances.tolist(), strict=True):
        own = spans[pair]
        for other in (spans[rival] for first, rival in rivals if first == pair and chance > 0.1):
            if _is_on(other, point):
                # Where two links meet, a cross is that of the one whose middle it is.
                chance *= (1 + _is_middle(own, point) - _is_middle(other, point)) / 2
        found[pair] = max(found.get(pair, 0), chance)
    return found


def _likeliest_places(pyramid: Pyramid, pair: Pair, span: Span) -> list[tuple[Floats, float]]:
    """Where there is most ink on both diagonals, once lines along and across the link are taken away."""
    length = math.dist(span.start, span.end) / span.radius
    if length < 2 * _SHORE:
        return []
    half = int((length / 2 - _SHORE) / _STEP) + _ARM
    shares = 0.5 + np.arange(-half, half + 1, dtype=np.float32) * (_STEP / length)
    spine = span.start + shares[:, None] * (span.end - span.start)
    across = (
        np.arange(-_ARM, _ARM + 1, dtype=np.float32)[:, None]
        * _STEP
        * span.axes[int(pair[0][1] == pair[1][1])]
    )
    colours = pyramid.sample(spine[:, None] + across, 1.4 * _STEP * span.radius)
    colours -= np.median(colours, 0)
    ink = np.abs(colours - np.median(colours, 1, keepdims=True)).max(2)
    rows, steps = np.arange(_ARM, len(spine) - _ARM), np.arange(1, _ARM + 1)
    arms = [
        ink[rows[:, None] + down * steps, _ARM + right * steps].mean(1)
        for down in (-1, 1)
        for right in (-1, 1)
    ]
    scores = np.min(arms, 0) + np.mean(arms, 0) / 2
    places: list[tuple[Floats, float]] = []
    while len(places) < _MOST_LOOKS and scores[best := int(scores.argmax())] > _FAINTEST:
        places.append((spine[rows[best]], float(scores[best])))
        scores[max(best - _ARM, 0) : best + _ARM + 1] = 0
    return places


def _is_on(span: Span, point: Floats) -> bool:
    (x, y), (right, down) = point - span.start, span.end - span.start
    return bool(abs(x * down - y * right) / math.hypot(right, down) < 0.7 * _SAME_PLACE * span.radius)


def _is_middle(span: Span, point: Floats) -> bool:
    return math.dist(point, (span.start + span.end) / 2) < _SAME_PLACE * span.radius
