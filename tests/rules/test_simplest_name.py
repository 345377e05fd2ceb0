"""Where several rules fit, the engine names the simplest."""

import math

import pytest

from hashi_tutor.formats import parse
from hashi_tutor.rules.ladder import LADDER, RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.engine import Engine
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from tests.rules.positions import NAMED
from tests.rules.random_boards import random_puzzle


@pytest.mark.parametrize(
    ("rows", "simplest", "also_fit"),
    [
        ("2.?", "last-neighbour", "full-house exact-fit leftover"),
        ("4.?/.../?.?", "full-house", "exact-fit leftover"),
        ("3.?/.../?.?", "one-short-of-full", "leftover"),
        ("1.4.1/...../?.?.?", "exact-fit", "leftover"),
        ("1.1/.../?.?", "isolated-pair", "sealed-group"),
        ("1.2.1/...../?.?.?", "isolated-triple", "sealing-ways starving-bridge severing-bridge"),
    ],
)
def test_the_first_step_has_the_simplest_name(rows, simplest, also_fit):
    indexed = IndexedPuzzle(parse(rows.replace("/", "\n")))
    position = Position(indexed.board)
    step = Engine(position, LADDER, indexed.places, math.inf).next_turn().deduction
    assert step.rule == simplest
    for rule in also_fit.split():
        changed = {link for other in RULES[rule].find(position, step.focus) for link, _, _ in other.changes}
        assert changed >= {link for link, _, _ in step.changes}


def test_no_easier_rule_is_ever_passed_over():
    """The engine looks again only where something changed, so a rule wrongly called local would fail here."""
    for seed in range(100):
        indexed = IndexedPuzzle(random_puzzle(seed))
        position, islands = Position(indexed.board), range(indexed.board.size)
        engine = Engine(position, LADDER, indexed.places, math.inf)
        while turn := engine.next_turn():
            assert turn.deduction.rule == next(rule.id for rule in NAMED if any(rule.find(position, islands)))
            engine.take(turn)
        assert not any(any(rule.find(position, islands)) for rule in NAMED)
