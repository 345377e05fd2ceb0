from itertools import combinations
from math import dist, hypot

import pytest

from hashi_tutor.scenes.places import frame_radius, places
from tests.scenes.boards import grid, web


def test_grid_islands_stand_on_their_cells():
    assert places(grid("1..", "..1")) == {"A1": (0, 0), "C2": (2, 1)}


def test_spokes_run_clockwise_from_the_top_and_rings_outward():
    at = places(web(2, 4, hub=True))
    assert at["Hub"] == (0, 0)
    assert at["A1"][0] == 0 and at["A2"][1] < at["A1"][1] < 0
    assert at["B1"][1] == 0 and at["B2"][0] > at["B1"][0] > 0


@pytest.mark.parametrize("hub", [False, True])
@pytest.mark.parametrize(("rings", "spokes"), [(1, 3), (9, 3), (3, 6), (1, 16), (9, 16)])
def test_knots_keep_apart_and_inside_the_frame(rings, spokes, hub):
    puzzle = web(rings, spokes, hub)
    centres = places(puzzle).values()
    assert min(dist(a, b) for a, b in combinations(centres, 2)) > 1.5
    assert max(hypot(*centre) for centre in centres) < frame_radius(puzzle) - 0.9
