"""Extreme puzzles, and the stored cores that they are built around."""

import math
from itertools import combinations

import pytest

from hashi_tutor import generate, rate
from hashi_tutor.generator import cores
from hashi_tutor.generator.stored import turned
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import what_if
from hashi_tutor.rules.search.sweep import sweep
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.sat import two_solutions
from tests.cli.running import run
from tests.generator.test_grids import assert_well_made


def test_no_two_cores_are_alike_however_they_are_turned():
    assert {(core.width, core.height) for core in cores.stored_cores()} == {(11, 9)}
    for one, other in combinations(cores.stored_cores(), 2):
        assert all(len(set(one.islands) & set(turned(other, way).islands)) < 14 for way in range(4))


@pytest.mark.slow
@pytest.mark.parametrize("core", cores.stored_cores())
def test_no_flat_what_if_finishes_a_core(core):
    position, named = Position(IndexedPuzzle(core).board), [rule for rule in LADDER if rule.find]
    (solution,) = two_solutions(position, math.inf)
    search = what_if.Search(named, math.inf, what_if.Envelope(solution, solution))
    while True:
        sweep(position, named)
        # Any what-if will do, which is far quicker than a rating's shortest.
        steps = (what_if.every(position, search, harder, what_if.ANY_LENGTH) for harder in (False, True))
        if not (step := next((step for some in steps for step in some), None)):
            break
        position.narrow(*step.changes[0])
    assert any(position.free)


@pytest.mark.slow
def test_an_extreme_puzzle_is_built_around_a_core():
    puzzle = generate(9, 13, level="extreme", seed=0, time_limit=600)
    assert_well_made(puzzle)
    assert len(puzzle.islands) > len(cores.stored_cores()[0].islands)
    assert rate(puzzle, max_level="expert", time_limit=600).stopped == "rules"


def test_a_batch_stops_before_a_core_would_come_again(monkeypatch):
    stored = cores.stored_cores()
    monkeypatch.setattr("hashi_tutor.generator.making.confirmed", lambda puzzle, order: puzzle)
    monkeypatch.setattr(cores, "_WORK", 0)
    flags = f"--size 11x9 --level extreme --seed 5 --count {len(stored) + 1} --json --jobs 1"
    ran = run("generate", *flags.split())
    assert len(set(ran.out.splitlines())) == len(stored)
    assert ran.status == 3 and f"made {len(stored)} of {len(stored) + 1}: each extreme" in ran.err
