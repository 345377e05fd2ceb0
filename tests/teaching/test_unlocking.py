"""Which of several hard moves is taken."""

import math

import pytest

from hashi_tutor import parse, rate, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.rules.ladder import LADDER, ROUTINE, RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import what_if
from hashi_tutor.teaching.engine import Engine
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.unlocking import best_what_if
from tests.rules.brute_force import solutions
from tests.rules.random_boards import random_grid

HARD = [lesson.with_links(()) for rule in LADDER[10:-2] for lesson in lesson_boards(rule.id)]


def bridges_after(indexed, position, step):
    """By the real engine, which the choice does not use."""
    trial = Position(indexed.board, [*position.bounds(), *step.changes])
    Engine(trial, [rule for rule in LADDER if rule.level in ROUTINE], indexed.places, math.inf).run()
    return sum(trial.low)


def test_a_hard_move_unlocks_as_much_as_any_of_its_rule():
    mattered = 0
    for puzzle in HARD + [random_grid(seed, size=9, islands=24) for seed in range(60)]:
        indexed = IndexedPuzzle(puzzle)
        position = Position(indexed.board)
        engine = Engine(position, LADDER, indexed.places, math.inf)
        while turn := engine.next_turn():
            rule = RULES[turn.deduction.rule]
            if rule.level not in ROUTINE:
                moves = rule.find(position, position.unfinished())
                worth = {bridges_after(indexed, position, move) for move in moves}
                assert bridges_after(indexed, position, turn.deduction) == max(worth)
                mattered += len(worth) > 1
            engine.take(turn)
    assert mattered >= 5


@pytest.mark.parametrize("puzzle", lesson_boards("what-if"))
def test_a_what_if_is_weighed_against_its_length_and_is_not_told_twice(puzzle):
    indexed = IndexedPuzzle(puzzle)
    position = Position(indexed.board, indexed.bounds(puzzle.links))
    (solution,) = solutions(indexed.board)
    search = what_if.Search(LADDER, math.inf, what_if.Envelope(solution, solution))
    shortest = what_if.find(position, search)
    best = best_what_if(position, search, shortest, None)

    def worth(step):
        return (1 + bridges_after(indexed, position, step) - sum(position.low)) / step.length()

    assert worth(best) == max(map(worth, what_if.like(shortest, position, search, 3, lambda _: True)))
    after_it = best_what_if(position, search, shortest, best)
    told = {(step.rule, step.focus) for step in best.chain}
    assert sum((step.rule, step.focus) in told for step in after_it.chain) < 3


def test_counting_steps_and_telling_them_take_the_same_way():
    for puzzle in [*HARD, parse("2.2\n...\n2.2")]:
        assert solve(puzzle).rating == rate(puzzle)
