"""Generated webs are what was asked for."""

import pytest

from hashi_tutor import GenerationError, InputError, generate_web, rate
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from tests.rules import brute_force


@pytest.mark.parametrize("hub", [False, True])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level(level, hub):
    web = generate_web(3, 6, hub=hub, level=level)
    assert (web.rings, web.spokes, web.hub, rate(web).level) == (3, 6, hub, level)
    assert len(brute_force.solutions(IndexedPuzzle(web).board, limit=2)) == 1


@pytest.mark.parametrize(("unknown", "knots"), [(0, 0), (0.1, 2), (0.3, 6)])
def test_the_share_of_unknown_knots(unknown, knots):
    web = generate_web(4, 5, unknown=unknown)
    assert [knot.number for knot in web.knots].count(None) == knots
    assert rate(web).verdict == "unique"


def test_the_smallest_web():
    assert rate(generate_web(1, 3)).verdict == "unique"


def test_the_seed_decides():
    assert generate_web(3, 8, seed=1) == generate_web(3, 8, seed=1) != generate_web(3, 8, seed=2)


@pytest.mark.parametrize(
    "wishes", [{"unknown": 1}, {"rule": "one-short-of-full"}, {"rule": "crossing-block"}]
)
def test_what_cannot_be_made_is_refused_with_the_reason(wishes):
    with pytest.raises(GenerationError, match=r"never|several solutions"):
        generate_web(3, 6, **wishes, time_limit=0)


@pytest.mark.parametrize("wishes", [{"rings": 0}, {"spokes": 2}, {"spokes": 17}, {"unknown": -0.1}])
def test_bad_arguments(wishes):
    with pytest.raises(InputError):
        generate_web(**{"rings": 3, "spokes": 6, **wishes})
