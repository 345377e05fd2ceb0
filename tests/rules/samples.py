"""One seeded collection of positions for the property tests, each with every solution that it allows."""

from functools import cache
from random import Random
from typing import NamedTuple

from hashi_tutor.rules.ladder import RULES
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from tests.rules.brute_force import solutions
from tests.rules.fixtures import read_examples
from tests.rules.positions import NAMED, along_a_run, careless_bounds, true_bounds
from tests.rules.random_boards import random_puzzle, spoiled

PUZZLES = 120
MOST_SOLUTIONS = 100


class Sample(NamedTuple):
    name: str
    position: Position
    solutions: list[tuple[int, ...]]
    # What the engine did here, if the position comes from a run.
    step: Deduction | None = None


@cache
def samples():
    found = []
    for seed in range(PUZZLES):
        puzzle = random_puzzle(seed)
        found += _samples(f"puzzle {seed}", puzzle if seed % 5 else spoiled(puzzle, seed))
    # The rarer patterns seldom turn up by chance, but often in boards that are nearly their examples.
    for rule in NAMED:
        example = read_examples(rule.id)[0]
        for seed in range(6):
            indexed = IndexedPuzzle(spoiled(example.indexed.puzzle, seed))
            position = Position(indexed.board, indexed.bounds(indexed.puzzle.links))
            found.append(_sample(f"{rule.id} spoiled by {seed}", position, solutions(indexed.board)))
    return found


def _samples(name, puzzle):
    indexed, random = IndexedPuzzle(puzzle), Random(name)
    board = indexed.board
    every = solutions(board, limit=MOST_SOLUTIONS + 1)
    if len(every) > MOST_SOLUTIONS:
        return
    for turn, (position, step) in enumerate(along_a_run(indexed, every)):
        # One easy position is much like the next.
        if not step or RULES[step.rule].level != "easy" or turn % 6 == 0:
            yield _sample(f"{name}, turn {turn}", position, every, step)
    for solution in random.choices(every, k=2) if every else ():
        yield _sample(f"{name}, half played", Position(board, true_bounds(random, board, solution)), every)
    yield _sample(f"{name}, carelessly played", Position(board, careless_bounds(random, board)), every)


def _sample(name, position, every, step=None):
    allowed = [
        solution
        for solution in every
        if all(low <= n <= high for low, n, high in zip(position.low, solution, position.high, strict=True))
    ]
    return Sample(name, position, allowed, step)
