"""Drills, exercises and lesson boards each stand just before their rule."""

import math

import pytest

from hashi_tutor import GenerationError, InputError, check, convert, generate, generate_web, hint, rate, solve
from hashi_tutor.generator import practice
from hashi_tutor.generator.stored import lesson_boards, turned
from hashi_tutor.generator.target import CLOSING_RULES
from hashi_tutor.rules.ladder import LADDER, RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.engine import Engine
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle


def assert_next(position, rule):
    assert check(position).verdict == "unique"
    indexed = IndexedPuzzle(position)
    start = Position(indexed.board, indexed.bounds(position.links))
    turn = Engine(start, LADDER, indexed.places, math.inf).next_turn()
    assert (turn and turn.deduction.rule) == (rule if RULES[rule].find else None)
    # A hint runs on to a new bridge, and is named for the hardest rule on the way.
    assert rule in CLOSING_RULES or hint(position, path="easiest", time_limit=600).hardest_rule == rule


@pytest.mark.parametrize("rule", ["one-short-of-full", "isolated-pair", "sealed-group", "no-through-road"])
def test_a_drill_for_a_rule(rule):
    drill = generate(9, 9, rule=rule, drill=True)
    assert_next(drill, rule)
    assert rate(drill).hardest_rule == rule
    assert convert(drill, "text") and convert(drill, "pzprv3")


def test_a_drill_for_a_level_stands_before_its_hardest_rule():
    for drill in generate(9, 9, level="hard", drill=True), generate_web(3, 6, level="hard", drill=True):
        rating = rate(drill)
        assert rating.level == "hard"
        assert_next(drill, rating.hardest_rule)


def test_a_drill_is_the_walkthrough_up_to_the_first_need():
    drill = generate(9, 9, level="medium", drill=True)
    whole = solve(drill.with_links(()))
    earlier = whole.steps[: whole.rating.first_needed - 1]
    known = {(link.a, link.b): link for step in earlier for link in step.changes}
    assert set(drill.links) == set(known.values())


@pytest.mark.parametrize("rule", RULES)
def test_the_lesson_boards(rule):
    example, exercise = lesson_boards(rule)
    assert example.islands != exercise.islands
    assert_next(example, rule)
    assert_next(exercise, rule)


@pytest.mark.parametrize("rule", [*list(RULES)[:8], "sealed-group", "no-through-road"])
def test_practice(rule):
    position = practice(rule, 1)
    assert position.width <= 11 and position.height <= 9
    assert_next(position, rule)
    assert position == practice(rule, 1) != practice(rule, 2)


def test_practice_for_the_rarest_rule_turns_the_stored_exercise():
    exercise = lesson_boards("nested-what-if")[1]
    assert {practice("nested-what-if", seed) for seed in range(8)} == {
        turned(exercise, way) for way in range(8)
    }


def test_each_turn_of_a_board_keeps_its_lesson():
    turns = {turned(lesson_boards("parity")[1], way) for way in range(8)}
    assert len(turns) == 8
    for position in turns:
        assert_next(position, "parity")


def test_practice_can_fail():
    with pytest.raises(InputError, match="did you mean parity"):
        practice("party", 1)
    with pytest.raises(GenerationError, match="no exercise for parity"):
        practice("parity", 1, time_limit=0)
