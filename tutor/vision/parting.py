"""Where a group of islands may be several boards, as on a worksheet."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hashi_tutor.vision.finding import Sighting, circles_of
from hashi_tutor.vision.lattice import Lattice, fit
from hashi_tutor.vision.sampling import Pyramid

_Reals = NDArray[np.float64]

_MOST_PARTS = 16
# In levels of colour.
_FAINTEST_FRAME = 20


class Parting(NamedTuple):
    """The parts come in reading order."""

    parts: list[list[Sighting]]
    # Whether the picture shows the parting, by frames or by a channel far wider than any other.
    is_plain: bool


def partings(pyramid: Pyramid, members: list[Sighting]) -> Iterator[Parting]:
    """Along frames, and then along the widest channels."""
    circles = circles_of(members)
    lattice = fit(circles)
    flat = lattice.view.to_board(circles[:, :2])
    ordered = np.sort(flat, 0)
    gaps = np.diff(ordered, axis=0)
    is_apart = gaps >= min(gaps.max(), 1)
    framed = np.stack([_framed(pyramid, lattice, ordered, axis) for axis in (0, 1)], 1)
    wide = gaps > max(0.6 * gaps.max(), 1.4 * np.median(gaps[is_apart]))
    is_wide_plain = bool(gaps[wide].min(initial=np.inf) > 1.45 * gaps[~wide].max(initial=0))
    is_wide_plain &= bool(gaps.max() > 2.2 * gaps[is_apart].min())
    for cuts, is_plain in (framed, True), (wide, is_wide_plain), (gaps > 0.9 * gaps.max(), False):
        sides = [np.searchsorted(ordered[:-1, axis][cuts[:, axis]], flat[:, axis]) for axis in (1, 0)]
        blocks = defaultdict(list)
        for seen, *block in zip(members, *sides, strict=True):
            blocks[tuple(block)].append(seen)
        if 1 < len(blocks) <= _MOST_PARTS:
            yield Parting([blocks[block] for block in sorted(blocks)], is_plain)


def _framed(pyramid: Pyramid, lattice: Lattice, ordered: _Reals, axis: int) -> NDArray[np.bool_]:
    """For each gap, whether a line runs all along it that is far stronger than those of any grid."""
    lines = lattice.rows if axis else lattice.columns
    strengths = np.zeros(len(ordered) - 1)
    between = np.nonzero(np.diff(ordered[:, axis]) > 2.1)[0]
    for gap in between.tolist():
        across = np.arange(ordered[gap, axis] + 1, ordered[gap + 1, axis] - 1, 0.08)
        along = np.linspace(ordered[0, 1 - axis], ordered[-1, 1 - axis], 16)
        points = np.stack(np.meshgrid(across, along), 2)[..., :: -1 if axis else 1]
        places = lattice.view.to_picture(points.reshape(-1, 2)).reshape(points.shape)
        colours = pyramid.sample(places, max(float(np.linalg.norm(places[0, 1] - places[0, 0])), 0.5))
        ink = np.abs(colours - np.median(colours, 1, keepdims=True)).max(2)
        # In a photo, a line wanders a little.
        ink = np.max([np.roll(ink, shift, 1) for shift in (-1, 0, 1)], 0)
        # A grid may have a line along an empty row or column.
        is_off_line = np.abs(across[:, None] - lines).min(1) > 0.3
        strengths[gap] = np.quantile(ink, 0.2, axis=0)[is_off_line].max(initial=0)
    usual = np.quantile(strengths[between], 0.4) if len(between) > 1 else 0
    return np.asarray(strengths > max(_FAINTEST_FRAME, 1.7 * usual))
