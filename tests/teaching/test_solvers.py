"""A site's SAT solver against CaDiCaL, and both against brute force."""

import math
from itertools import combinations
from random import Random

import pytest

from hashi_tutor import generate, parse
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts import cadical, portable, sat
from hashi_tutor.teaching.verdicts.sat import Solver
from tests.rules.brute_force import solutions
from tests.rules.random_boards import random_grid, random_puzzle, random_web, spoiled


@pytest.fixture(params=[cadical, portable], ids=["cadical", "portable"])
def backend(request, monkeypatch):
    monkeypatch.setattr(sat, "Backend", request.param.Backend)


def boards(puzzles):
    for seed, puzzle in enumerate(puzzles):
        yield from (IndexedPuzzle(each).board for each in (puzzle, spoiled(puzzle, seed)))


def keeps(solution, marks):
    return all(low <= solution[link] <= high for link, low, high in marks)


def test_every_solution_is_found(backend):
    # A hub of so many links has its sum counted, not listed.
    hubs = [random_web(seed, rings=1, spokes=7 + seed % 3, hub=True) for seed in range(12)]
    counts = set()
    for board in boards([*map(random_puzzle, range(60)), *hubs]):
        with Solver(board, math.inf) as solver:
            found = sorted(solver.solutions())
        assert found == sorted(map(list, solutions(board)))
        counts.add(min(len(found), 2))
    assert counts == {0, 1, 2}


def test_the_marks_to_drop_are_the_fewest_and_of_those_the_latest(backend):
    dice, ties = Random(1), 0
    for board in (
        IndexedPuzzle(random_grid(seed, size=4, touching=True, loops=1)).board for seed in range(40)
    ):
        every, links = list(solutions(board)), range(len(board.ends))
        marks = [
            (link, count := dice.randint(0, 2), count) for link in dice.sample(links, min(8, len(links)))
        ]
        for size in range(len(marks), -1, -1):
            if best := [kept for kept in combinations(marks, size) if any(keeps(it, kept) for it in every)]:
                break
        ties += len(best) > 1
        with Solver(board, math.inf) as solver:
            assert solver.fewest_to_drop(marks, dice.choice(every)) == [
                it for it in marks if it not in best[0]
            ]
    assert ties > 3


def test_the_two_agree_on_boards_too_large_for_brute_force(monkeypatch):
    loose = [random_grid(seed, size=17, islands=70, loops=0.5) for seed in range(15)]
    answers = []
    for module in (cadical, portable):
        monkeypatch.setattr(sat, "Backend", module.Backend)
        answers.append([])
        for board in boards([*loose, *(generate(13, 13, seed=seed) for seed in range(3))]):
            with Solver(board, math.inf) as solver:
                answers[-1].append((solution := solver.find()) and solver.envelope((), solution))
    assert answers[0] == answers[1]
    assert {each and each.fewest == each.most for each in answers[0]} == {None, True, False}


def test_a_long_search_keeps_looking_at_the_clock(backend, monkeypatch):
    # No ring can take in an odd number of cells, which SAT is very slow to see.
    solver, looks = Solver(IndexedPuzzle(parse("\n".join(["2" * 23] * 23))).board, math.inf), iter(range(3))

    def check_time(deadline):
        if next(looks, None) is None:
            raise OutOfTimeError

    monkeypatch.setattr(sat, "check_time", check_time)
    with pytest.raises(OutOfTimeError):
        solver.find()
