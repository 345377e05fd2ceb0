"""Rows and columns from circles alone."""

import numpy as np
import pytest

from hashi_tutor.vision.lattice import fit

SPARSE = [(0, 0), (3, 0), (6, 0), (1, 3), (3, 3), (6, 4), (1, 5), (0, 6), (6, 7), (3, 8)]
DENSE = [(x, y) for x in range(25) for y in range(25) if (x * x + 3 * y) % 7 < 2]


def fitted(cells, pitch=(30, 30), tilt=0, lean=0, shake=0.2):
    points = np.array(cells, float) * pitch
    points -= points.mean(0)
    depth = 1 + lean * points[:, 1:] / np.abs(points).max()
    cos, sin = np.cos(np.radians(tilt)), np.sin(np.radians(tilt))
    points = points @ [[cos, sin], [-sin, cos]] / depth + np.random.default_rng(0).normal(
        0, shake, points.shape
    )
    circles = np.hstack([points, 14 / depth**1.5]).astype(np.float32)
    return fit(circles).cells(circles[:, :2])[0]


@pytest.mark.parametrize("cells", [SPARSE, DENSE], ids=["sparse", "dense"])
@pytest.mark.parametrize(
    "view",
    [{}, {"pitch": (24, 24)}, {"pitch": (44, 32)}, {"tilt": -20}, {"tilt": 7, "lean": 0.15}],
    ids=["square on", "touching", "oblong cells", "tilted", "in perspective"],
)
def test_each_circle_gets_its_cell(cells, view):
    assert fitted(cells, **view) == cells


def test_rows_drawn_by_hand_may_wander():
    cells = [(0, 0), (2, 0), (1, 1), (3, 1), (0, 2), (2, 2), (1, 3), (3, 3)]
    assert fitted(cells, pitch=(55, 55), shake=3) == cells
