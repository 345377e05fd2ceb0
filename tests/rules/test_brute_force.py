"""The other tests trust the brute force and the random boards, so these are checked first."""

from itertools import product
from random import Random

import pytest

from hashi_tutor.rules.model.board import Board
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.checker import is_solution, networks
from tests.rules.brute_force import example, solutions
from tests.rules.random_boards import puzzle_with, random_grid, random_puzzle

# A ring of four, with two diagonals that cross.
ENDS = (0, 1), (1, 2), (2, 3), (0, 3), (0, 2), (1, 3)
FILLINGS = [each for each in product(range(3), repeat=len(ENDS)) if not (each[4] and each[5])]


def counts(bridges):
    return [sum(n for n, ends in zip(bridges, ENDS, strict=True) if island in ends) for island in range(4)]


@pytest.mark.parametrize("seed", range(8))
def test_solutions_are_what_the_checker_accepts(seed):
    board = IndexedPuzzle(random_grid(seed, size=4, islands=6, touching=True, hidden=0.4)).board
    everything = product(range(board.cap + 1), repeat=len(board.ends))
    assert sorted(solutions(board)) == [bridges for bridges in everything if is_solution(board, bridges)]


def test_an_example_is_found_just_when_there_is_one():
    random = Random(0)
    outcomes = set()
    for _ in range(150):
        board = Board([random.randint(1, 4) for _ in range(4)], ENDS, [(4, 5)], cap=2)
        islands, connected = random.sample(range(4), random.randint(0, 4)), random.random() < 0.5
        bounds = [(link, *sorted(random.choices((0, 0, 1, 2), k=2))) for link in random.sample(range(6), 4)]
        fitting = [
            bridges
            for bridges in FILLINGS
            if all(fewest <= bridges[link] <= most for link, fewest, most in bounds)
            and all(counts(bridges)[island] == board.numbers[island] for island in islands)
            and (not connected or len(networks(board, bridges)) == 1)
        ]
        assert example(board, islands, bounds, connected) in (fitting or [None])
        outcomes.add(bool(fitting))
    assert outcomes == {True, False}


def test_random_puzzles_are_solvable_and_repeatable():
    for seed in range(100):
        puzzle = random_puzzle(seed)
        board = IndexedPuzzle(puzzle).board
        (solution,) = solutions(board, limit=1)
        assert is_solution(board, solution)
        assert puzzle == random_puzzle(seed)


@pytest.mark.parametrize(("verdict", "found"), [("none", 0), ("unique", 1), ("multiple", 2)])
def test_a_puzzle_can_be_had_with_any_verdict(verdict, found):
    assert len(solutions(IndexedPuzzle(puzzle_with(verdict, 0)).board, limit=2)) == found
