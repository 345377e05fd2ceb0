"""A made puzzle has stops all the way through, and no empty sea."""

from itertools import count, product
from statistics import median

import pytest

from hashi_tutor import generate, solve
from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.holes import holes
from hashi_tutor.records.cells import named_cell
from hashi_tutor.rules.model import clock


def stops_of(puzzle):
    return [at for at, step in enumerate(solve(puzzle).steps) if step.level != "easy"]


def largest_hole(cells, width, height):
    boxes = product(range(width), range(height), range(2, width + 1), range(2, height + 1))
    inside = ((x, y, w, h) for x, y, w, h in boxes if x + w <= width and y + h <= height)
    empty = (w * h for x, y, w, h in inside if cells.isdisjoint(product(range(x, x + w), range(y, y + h))))
    return max(empty, default=0)


def test_holes_are_those_that_brute_force_finds():
    for seed in range(60):
        dice = Dice(seed)
        cells = {cell for cell in product(range(7), range(6)) if dice.chance(0.3)}
        assert all(bool(holes(cells, 7, 6, most)) == (largest_hole(cells, 7, 6) > most) for most in (4, 6, 8))


@pytest.mark.parametrize(("level", "band"), [("easy", [0]), ("medium", range(3, 6))])
def test_a_puzzle_is_full_and_has_the_stops_of_its_level(level, band):
    for seed in range(3):
        puzzle = generate(9, 13, level=level, seed=seed)
        assert len(puzzle.islands) == 39 and len(stops_of(puzzle)) in band
        assert largest_hole({named_cell(island.at) for island in puzzle.islands}, 9, 13) <= 8


@pytest.mark.slow
def test_a_hard_puzzle_stops_early_and_often():
    walks = [solve(generate(9, 13, level="hard", seed=seed)).steps for seed in range(3)]
    stops = [[at for at, step in enumerate(steps) if step.level != "easy"] for steps in walks]
    assert all(7 <= len(each) <= 10 for each in stops)
    assert median(each[0] / len(steps) for each, steps in zip(stops, walks, strict=True)) < 0.5


@pytest.mark.parametrize("stops", [0, 1, 5])
def test_so_many_stops(stops):
    assert len(stops_of(generate(9, 9, stops=stops, seed=1))) == stops


def test_one_who_cannot_wait_gets_the_right_level_with_fewer_stops():
    puzzle = generate(9, 13, level="hard", seed=1, settle_after=0)
    assert solve(puzzle).rating.level == "hard" and len(stops_of(puzzle)) < 7


def test_the_best_so_far_is_given_when_time_runs_out(monkeypatch):
    ticks = count()
    monkeypatch.setattr(clock.time, "monotonic", ticks.__next__)
    whole = generate(9, 9, level="tricky", seed=1, time_limit=1e9)
    early = generate(9, 9, level="tricky", seed=1, time_limit=next(ticks) * 0.9, settle_after=1e9)
    monkeypatch.undo()
    assert solve(early).rating.level == solve(whole).rating.level == "tricky"
