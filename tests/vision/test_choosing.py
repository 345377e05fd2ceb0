"""The rules settle close readings, and leave clear ones alone."""

import numpy as np
import pytest

from hashi_tutor.records.cells import named_cell
from hashi_tutor.vision.bridges import Links
from hashi_tutor.vision.choosing.islands import choose_numbers
from hashi_tutor.vision.choosing.links import choose_marks
from hashi_tutor.vision.networks import UNREADABLE, WATER
from tests.vision.drawn import PUZZLE

C3, A7, E7 = map(named_cell, ("C3", "A7", "E7"))


def chances(shares, classes=UNREADABLE + 1):
    return np.array([shares.get(each, 0) for each in range(classes)], np.float32)


def numbers(**unclear):
    clear = {island.at: {island.number: 1} for island in PUZZLE.islands}
    return choose_numbers({named_cell(name): chances(shares) for name, shares in (clear | unclear).items()})


def test_a_close_second_that_gives_a_solution_is_taken_and_reported():
    chosen, doubts = numbers(C3={5: 0.7, 6: 0.3})
    assert chosen.classes[C3] == 6
    assert doubts == [((C3,), "read as 6, but it may be 5")]


def test_a_clear_number_stands_though_another_would_give_a_solution():
    chosen, _ = numbers(C3={5: 0.99, 6: 0.01})
    assert (chosen.classes[C3], chosen.solutions) == (5, [])


def test_a_likely_number_that_the_rules_bear_out_is_not_doubted():
    chosen, doubts = numbers(C3={6: 0.8, 5: 0.2})
    assert (chosen.classes[C3], doubts) == (6, [])


def test_two_likely_numbers_are_doubted_if_their_rivals_have_a_solution_together():
    _, doubts = numbers(E7={3: 0.8, 4: 0.2}, G7={1: 0.8, 2: 0.2})
    assert [cells for cells, _ in doubts] == [(E7,), (named_cell("G7"),)]


def test_a_doubtful_island_that_spoils_the_puzzle_is_left_out():
    chosen, doubts = numbers(G2={1: 0.7, WATER: 0.3})
    assert named_cell("G2") not in chosen.classes
    assert [why for _, why in doubts] == ["read as water, but it may be an island"]


@pytest.mark.parametrize(
    ("shares", "read", "is_doubted"),
    [
        ({2: 0.999, 1: 0.001}, 2, False),
        ({2: 0.95, 1: 0.05}, 2, True),
        ({2: 0.6, 1: 0.4}, 1, True),
        ({0: 0.6, 1: 0.4}, 0, True),
        ({1: 0.98, 2: 0.02}, 1, False),
    ],
)
def test_a_link_whose_solution_has_one_bridge(shares, read, is_doubted):
    bridges, _, doubts = choose_marks(Links({(A7, E7): chances(shares, 5)}, {}), numbers()[0])
    assert (bridges[A7, E7], bool(doubts)) == (read, is_doubted)


@pytest.mark.parametrize(
    ("chance", "is_crossed", "is_doubted"), [(0.99, True, False), (0.8, False, True), (0.1, False, False)]
)
def test_only_a_plain_cross_is_blamed_on_the_player(chance, is_crossed, is_doubted):
    marks = choose_marks(Links({(A7, E7): chances({0: 1}, 5)}, {(A7, E7): chance}), numbers()[0])
    assert (bool(marks.crosses), bool(marks.doubts)) == (is_crossed, is_doubted)
