"""Runs the boards in cases/."""

import inspect
from typing import get_args

import pytest

from hashi_tutor.rules.model.deduction import DeadEndKind
from tests.rules.brute_force import solutions
from tests.rules.fixtures import FOLDER, conclusions, read_examples
from tests.rules.justification import assert_justified
from tests.rules.positions import NAMED, contradictions
from tests.rules.story import assert_story_is_true

FILES = {path.stem: read_examples(path.stem) for path in FOLDER.glob("*.txt")}
CASES = [
    pytest.param(rule, example, id=f"{rule.id}: {example.title}")
    for rule in NAMED
    for example in FILES.get(rule.id, ())
]
each_rule = pytest.mark.parametrize("rule", NAMED, ids=lambda rule: rule.id)


def assert_finds(example, find):
    position = example.position()
    found = list(find(position, example.look))
    assert conclusions(example.indexed, found) == example.finds
    for deduction in found:
        assert_justified(position, deduction)
        assert_story_is_true(position, deduction)
    return found


@pytest.mark.parametrize(("rule", "example"), CASES)
def test_a_rule_finds_just_what_its_case_says(rule, example):
    assert solutions(example.indexed.board, example.bounds, limit=1), (
        "anything follows on an impossible board"
    )
    assert all(deduction.rule == rule.id for deduction in assert_finds(example, rule.find))


@each_rule
def test_every_rule_has_cases_that_fire_and_near_misses(rule):
    assert {bool(example.finds) for example in FILES.get(rule.id, ())} == {True, False}


def test_every_file_of_cases_is_run():
    assert set(FILES) <= {"contradictions", *(rule.id for rule in NAMED)}


@each_rule
def test_a_docstring_shows_the_first_case(rule):
    rows = FILES[rule.id][0].rows
    margin = [line[: len(rows[0])] for line in inspect.getmodule(rule.find).__doc__.split("\n")]
    assert "\n".join(rows) in "\n".join(margin)


@each_rule
def test_no_easier_rule_says_all_that_the_first_case_does(rule):
    example = FILES[rule.id][0]
    position, known = example.position(), example.position()
    for easier in NAMED[: NAMED.index(rule)]:
        for deduction in easier.find(position, range(position.board.size)):
            for change in deduction.changes:
                known.narrow(*change)
    assert any(
        known.narrows([change]) for step in rule.find(position, example.look) for change in step.changes
    )


@pytest.mark.parametrize("example", FILES["contradictions"], ids=lambda example: example.title)
def test_contradictions_are_just_what_their_case_says(example):
    found = assert_finds(example, contradictions)
    assert bool(found) != bool(solutions(example.indexed.board, example.bounds, limit=1))


def test_every_kind_of_contradiction_has_a_case():
    kinds = {text.split()[0] for example in FILES["contradictions"] for (text,) in example.finds}
    assert kinds == set(get_args(DeadEndKind))
