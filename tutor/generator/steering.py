"""Changing a network a little at a time until its puzzle needs just the rule that was asked for."""

from collections.abc import Iterator
from itertools import count
from typing import TypeVar

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.network import Network
from hashi_tutor.generator.target import Target
from hashi_tutor.generator.trial import Trial, try_out
from hashi_tutor.rules.pursuit import check_time

_N = TypeVar("_N", bound=Network)

# Costs, in units of one gap.
UNREACHED = 2.0
EFFORT = 2.0
HALF = 400
_BLEMISH = 0.5
_LIMIT = 0.4
# The most that one change may add to the cost.
SLACK = 1.3
MOVE = 0.15
FIRM = 0.1
SORE = 0.5
_MANY_GAPS = 4


def steer(
    network: _N, target: Target, dice: Dice, deadline: float, *, tidy: bool = False, tries: int | None = None
) -> Iterator[tuple[_N, Trial]]:
    """Each network on the way that meets the target. A `tidy` search also shuns "at most" marks."""
    trial, cost = Trial(), float("inf")
    candidate = network
    for _ in count() if tries is None else range(tries):
        attempt = try_out(candidate, target, deadline)
        if attempt.reached and not attempt.gaps and not candidate.blemishes():
            yield candidate, attempt
        price = _cost(attempt) + _BLEMISH * candidate.blemishes() + _LIMIT * attempt.limits * tidy
        # Small setbacks are often taken and large ones seldom, so that the search does not get stuck.
        if price <= cost + SLACK * dice.roll() * dice.roll():
            network, trial, cost = candidate, attempt, price
        candidate = _changed(network, trial, dice, deadline)


def _cost(trial: Trial) -> float:
    if trial.reached:
        return len(trial.gaps)
    return len(trial.gaps) + UNREACHED + EFFORT * HALF / (HALF + trial.effort)


def _changed(network: _N, trial: Trial, dice: Dice, deadline: float) -> _N:
    """A large board has gaps far apart, so one trial can judge a change at each of them."""
    twin = network.twin()
    if len(trial.gaps) >= _MANY_GAPS and network.shape.size > 60 and dice.chance(0.8):
        share = dice.roll()
        for gap in trial.gaps:
            if dice.chance(share):
                any(_mend(twin, dice.pick(gap), dice) for _ in range(8))
        return twin
    while True:
        check_time(deadline)
        island = _where(network, trial, dice)
        if dice.chance(MOVE):
            if moved := network.moved(island, dice):
                return moved
        elif _mend(twin, island, dice) if trial.gaps else twin.rewire(island, dice):
            return twin


def _mend(network: Network, island: int, dice: Dice) -> bool:
    return network.firm_up(island, dice) if dice.chance(FIRM) else network.rewire(island, dice)


def _where(network: Network, trial: Trial, dice: Dice) -> int:
    if trial.gaps and dice.chance(0.9):
        island = dice.pick(dice.pick(trial.gaps))
    elif trial.sore and dice.chance(SORE):
        island = dice.pick(trial.sore)
    else:
        return dice.below(network.shape.size)
    while dice.chance(0.3):
        island = dice.pick(network.shape.around[island])[1]
    return island
