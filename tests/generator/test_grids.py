"""Generated grids are what was asked for, and look like published ones."""

import os
import pickle
import subprocess
import sys
from itertools import count

import pytest

from hashi_tutor import GenerationError, InputError, convert, generate, rate
from hashi_tutor.records.cells import named_cell
from hashi_tutor.rules.ladder import LEVELS
from hashi_tutor.rules.model import clock
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from tests.rules import brute_force


def assert_well_made(puzzle):
    cells = {named_cell(island.at) for island in puzzle.islands}
    columns, rows = zip(*cells, strict=True)
    assert (min(columns), max(columns), min(rows), max(rows)) == (0, puzzle.width - 1, 0, puzzle.height - 1)
    assert not any((x + 1, y) in cells or (x, y + 1) in cells for x, y in cells)
    assert not puzzle.links
    assert len(brute_force.solutions(IndexedPuzzle(puzzle).board, limit=2)) == 1


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_level(level):
    puzzle = generate(11, 9, level=level, seed=2, time_limit=600)
    assert_well_made(puzzle)
    assert rate(puzzle).level == level
    numbers = [island.number for island in puzzle.islands]
    assert len(numbers) == 33
    assert min(numbers) <= 2 and max(numbers) >= 5


@pytest.mark.parametrize(
    "rule", ["full-house", "one-short-of-full", "isolated-pair", "connectivity-cut", "starving-bridge"]
)
def test_a_rule(rule):
    puzzle = generate(9, 9, rule=rule, seed=1)
    assert_well_made(puzzle)
    assert rate(puzzle).hardest_rule == rule


@pytest.mark.parametrize(("width", "height"), [(3, 3), (3, 12), (12, 3), (4, 4), (6, 8)])
def test_small_and_narrow_boards(width, height):
    for seed in range(5):
        assert_well_made(generate(width, height, seed=seed))


@pytest.mark.parametrize("density", [0.03, 0.15, 0.36])
def test_the_density(density):
    puzzle = generate(10, 10, density=density)
    assert_well_made(puzzle)
    assert len(puzzle.islands) == round(100 * density)


@pytest.mark.parametrize("cap", [1, 3, 4])
def test_other_caps(cap):
    puzzle = generate(9, 7, level="medium", max_bridges=cap)
    assert_well_made(puzzle)
    assert (puzzle.max_bridges, rate(puzzle).level) == (cap, "medium")


@pytest.mark.parametrize(("width", "height"), [(9, 9), (8, 7)])
@pytest.mark.parametrize("symmetry", ["turn", "mirror", "both"])
def test_a_symmetry(symmetry, width, height):
    puzzle = generate(width, height, level="medium", symmetry=symmetry, seed=1)
    assert_well_made(puzzle)
    cells = {named_cell(island.at) for island in puzzle.islands}
    turned = {(width - 1 - x, height - 1 - y) for x, y in cells}
    mirrored = {(width - 1 - x, y) for x, y in cells}
    assert (cells == turned or symmetry == "mirror") and (cells == mirrored or symmetry == "turn")
    assert rate(puzzle).level == "medium"


def test_a_large_board():
    puzzle = generate(30, 30, level="medium")
    assert (len(puzzle.islands), rate(puzzle).level) == (300, "medium")


def test_seeds_give_different_puzzles():
    assert len({generate(7, 7, seed=seed) for seed in range(-5, 5)}) == 10


@pytest.mark.slow
def test_the_hash_seed_and_the_time_limit_change_nothing():
    code = "from hashi_tutor import *; print(convert(generate(9, 7, level='hard', time_limit=999), 'json'))"
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == convert(generate(9, 7, level="hard"), "json")


def test_the_clock_can_only_end_the_search(monkeypatch):
    """Whichever look at the clock is the late one, the answer is the same puzzle or none."""
    expected = generate(7, 7, level="medium", drill=True)
    answers = set()
    for limit in (int(1.5**power) for power in range(30)):
        monkeypatch.setattr(clock.time, "monotonic", count().__next__)
        try:
            answers.add(generate(7, 7, level="medium", drill=True, time_limit=limit))
        except GenerationError:
            answers.add(None)
    assert answers == {expected, None}


def test_running_out_of_time_names_the_request():
    with pytest.raises(GenerationError, match="no 9x9 puzzle of 27 islands of level hard in 0 s") as raised:
        generate(9, 9, level="hard", time_limit=0)
    # A worker process sends it back pickled.
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, str(error)) == ("out-of-time", f"{error.cause}; {error.advice}")
    assert "seed" in error.advice and "seed" not in error.cause


@pytest.mark.parametrize(
    ("size", "wishes", "reason"),
    [
        ((9, 9), {"rule": "finished-island"}, "draws no bridge"),
        ((9, 9), {"rule": "crossing-block"}, "draws no bridge"),
        ((9, 9), {"rule": "leftover", "max_bridges": 1}, "only one bridge"),
        ((9, 9), {"density": 0.6}, "without touching"),
        ((9, 9), {"level": "easy", "stops": 2}, "has none"),
        ((9, 9), {"level": "hard", "stops": 0}, "at least one"),
        ((9, 9), {"stops": 40}, "too few for 40 stops"),
        ((11, 11), {"level": "extreme", "symmetry": "turn"}, "no symmetry"),
        ((2, 9), {}, "too narrow"),
        ((3, 3), {"rule": "full-house"}, "too few"),
        ((4, 3), {"level": "expert"}, "too few"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(size, wishes, reason):
    with pytest.raises(GenerationError, match=reason):
        generate(*size, **wishes, time_limit=0)


@pytest.mark.parametrize(
    "wishes",
    [
        {"width": 0},
        {"height": 201},
        {"width": 7.5},
        {"rule": "ful-house"},
        {"level": "fiendish"},
        {"rule": "parity", "level": "hard"},
        {"seed": "7"},
        {"density": 0},
        {"density": float("nan")},
        {"max_bridges": 5},
        {"time_limit": -1},
        {"stops": -1},
        {"stops": 2, "drill": True},
        {"symmetry": "spiral"},
    ],
)
def test_bad_arguments(wishes):
    with pytest.raises(InputError):
        generate(**{"width": 7, "height": 7, **wishes})


@pytest.mark.parametrize(("options", "words"), [({}, "11x9 or more"), ({"max_bridges": 3}, "two bridges")])
def test_an_extreme_puzzle_that_cannot_be_built_is_refused_at_once(options, words):
    with pytest.raises(GenerationError, match=words):
        generate(10, 10, level="extreme", **options)
