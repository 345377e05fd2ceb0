"""Everything in a picture that looks like an island, at any size."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hashi_tutor.vision import networks
from hashi_tutor.vision.networks import WATER
from hashi_tutor.vision.sampling import Floats, Pyramid

# The finder only proposes, so it may be generous: the digit network has the last word.
_LEAST_ODDS = -1.5
_MOST_PROPOSED = 1500
_MOST_PIXELS = 9_000_000
_SMALLEST_SIDE = 12
# With this many plain islands found, only one finer level is searched.
_ENOUGH = 6


class Sighting(NamedTuple):
    x: float
    y: float
    radius: float
    # The chance of each class of `read_digits`.
    chances: Floats
    ringed: float

    @property
    def numbered(self) -> float:
        return float(self.chances[:WATER].sum())


def find(pyramid: Pyramid) -> list[Sighting]:
    """From coarse to fine, since each level costs four times the last."""
    found: list[tuple[float, Sighting]] = []
    for level, pixels in reversed(list(enumerate(pyramid.levels))):
        if min(pixels.shape[:2]) < _SMALLEST_SIDE or pixels.size > 3 * _MOST_PIXELS:
            continue
        is_last = sum(seen.numbered * seen.ringed > 0.9 for _, seen in found) >= _ENOUGH
        odds, circles = _peaks(networks.find_islands(pixels))
        circles *= 2**level
        axes = np.eye(2, dtype=np.float32) * circles[:, 2, None, None]
        found += zip(odds.tolist(), look_at(pyramid, circles[:, :2], axes), strict=True)
        if is_last:
            break
    # The digit of an island is found again, as a bare one, so rings come first.
    found.sort(key=lambda each: (each[1].numbered * each[1].ringed > 0.5, each[0]), reverse=True)
    return list(_apart([seen for _, seen in found if seen.chances[WATER] < 0.7]))


def turns_to_upright(pyramid: Pyramid, sightings: list[Sighting]) -> int:
    """After how many quarter turns against the clock the most rings hold a plain number."""
    circles = circles_of([seen for seen in sightings if seen.ringed > 0.5][:40])
    axes, plain = np.eye(2, dtype=np.float32) * circles[:, 2, None, None], []
    for _ in range(4):
        plain.append(sum(seen.chances[:9].max() > 0.9 for seen in look_at(pyramid, circles[:, :2], axes)))
        axes = np.stack([axes[:, 1], -axes[:, 0]], 1)
    return int(np.argmax(plain)) if max(plain) >= _ENOUGH else 0


def look_at(pyramid: Pyramid, centres: Floats, axes: Floats) -> list[Sighting]:
    if not len(centres):
        return []
    chances, ringed = networks.read_digits(pyramid.patches(centres, axes))
    radii = np.linalg.norm(axes, axis=2).mean(1)
    return list(map(Sighting, *centres.T.tolist(), radii.tolist(), chances, ringed.tolist()))


def circles_of(sightings: Sequence[Sighting]) -> Floats:
    return np.array([seen[:3] for seen in sightings], np.float32).reshape(-1, 3)


def _peaks(cells: Floats) -> tuple[Floats, Floats]:
    """The odds and the circle of each local best. Its neighbours vote on the circle, which steadies it."""
    padded = np.pad(cells, ((1, 1), (1, 1), (0, 0)), constant_values=-30)
    rows, columns = np.nonzero(cells[..., 0] > _LEAST_ODDS)
    around = sliding_window_view(padded, (3, 3), (0, 1))[rows, columns]
    odds = around[:, 0, 1, 1]
    best = np.nonzero(odds >= around[:, 0].max((1, 2), initial=-30))[0]
    best = best[np.argsort(-odds[best])[:_MOST_PROPOSED]]
    around = around[best]
    votes = 1 / (1 + np.exp(-np.maximum(around[:, :1], -30)))
    around[:, 1] += np.arange(-1, 2)
    around[:, 2] += np.arange(-1, 2)[:, None]
    right, down, size = ((around[:, 1:] * votes).sum((2, 3)) / votes.sum((2, 3))).T
    x, y = (columns[best] + 0.5 + right) * networks.STRIDE, (rows[best] + 0.5 + down) * networks.STRIDE
    return odds[best], np.stack([x, y, networks.USUAL_RADIUS * np.exp(size)], 1).astype(np.float32)


def _apart(sightings: list[Sighting]) -> Iterator[Sighting]:
    """Of those that overlap, the first."""
    circles = circles_of(sightings)
    is_free = np.ones(len(circles), bool)
    for index, seen in enumerate(sightings):
        if is_free[index]:
            yield seen
            distances = np.hypot(circles[:, 0] - seen.x, circles[:, 1] - seen.y)
            is_free &= distances > np.maximum(circles[:, 2], seen.radius)
