"""Every change leaves a true solution of the puzzle that is read off it."""

from math import inf

import pytest

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.grids import grow_grid
from hashi_tutor.generator.networks.webs import WebNetwork
from hashi_tutor.teaching.verdicts.checker import is_solution


@pytest.mark.parametrize("seed", range(4))
def test_changes_keep_one_network(seed):
    dice = Dice(seed)
    for network in grow_grid(9, 8, 20, seed + 1, dice, inf), WebNetwork(3, 5, bool(seed % 2), 3, dice):
        size, unknown = network.shape.size, network.numbers().count(None)
        for _ in range(150):
            network.rewire(dice.below(size), dice)
            network.firm_up(dice.below(size), dice)
            before = network.puzzle()
            moved = network.moved(dice.below(size), dice)
            assert network.puzzle() == before
            network = moved or network
            assert is_solution(network.board(), network.bridges)
            assert (network.shape.size, network.numbers().count(None)) == (size, unknown)


def test_the_dice_fall_as_they_always_have():
    assert Dice(1, "key").shuffled(range(8)) == [0, 6, 5, 3, 1, 4, 7, 2]
