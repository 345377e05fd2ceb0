"""Changing a network a little at a time until its puzzle needs just the rule that was asked for."""

from collections.abc import Iterator
from itertools import count
from math import inf

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.network import Network
from hashi_tutor.generator.target import Target
from hashi_tutor.generator.trial import Trial
from hashi_tutor.rules.ladder import WHAT_IF
from hashi_tutor.rules.model.clock import check_time

# What each fault costs, where a gap costs 1. These were tuned for speed on 11x9 boards.
_UNREACHED = 2
_NO_NEAR_MISS = 4
_NO_EFFORT = 12
_BLEMISH = 1
_LIMIT = 0.8
# The effort that halves its cost.
_SOME_EFFORT = 2500
# The most that one change may add to the cost.
_SLACK = 2.5
# A small board can be trapped in a near miss, so the last few of each so many changes are all kept.
_PATIENCE = 150
_SHAKE = 12

# The share of changes that move an island, and of those at a gap that fill a link.
_MOVE = 0.4
_FIRM_UP = 0.1
_ATTEMPTS = 50
# From this many islands on, gaps lie far enough apart for one trial to judge a change at each.
_LARGE = 80
# Many changes at once always spoil a few places, so together they may add this share to the cost.
_BULK_SLACK = 0.25


def steer(
    network: Network, target: Target, dice: Dice, deadline: float, *, tidy: bool, tries: int | None = None
) -> Iterator[tuple[Network, Trial]]:
    """Each network on the way that meets the target. A `tidy` search also shuns "at most" marks."""
    # The way to a what-if is a long climb in effort, which shaking would only undo.
    may_be_trapped = network.shape.size < _LARGE and WHAT_IF not in target.rules
    kept: Trial | None = None
    candidate, cost = network, inf
    for step in count() if tries is None else range(tries):
        trial, blemishes = Trial(candidate, target, deadline), candidate.blemishes()
        # Small setbacks are often taken and large ones seldom, so that the search does not get stuck.
        ceiling = cost + _SLACK * dice.roll() * dice.roll()
        if _is_mended_in_bulk(network, kept):
            ceiling += _BULK_SLACK * cost
        if may_be_trapped and step % _PATIENCE >= _PATIENCE - _SHAKE:
            ceiling = inf
        while trial.advance():
            # A trial that is already too dear is dropped, unless the target may lie beyond a gap.
            if _cost(trial, blemishes, tidy) > ceiling and (trial.reached or (kept and not kept.gaps)):
                break
        if trial.reached and not trial.gaps and not blemishes:
            yield candidate, trial
        if (price := _cost(trial, blemishes, tidy)) <= ceiling or kept is None:
            network, kept, cost = candidate, trial, price
        candidate = _changed(network, kept, dice, deadline)


def _cost(trial: Trial, blemishes: int, tidy: bool) -> float:
    faults = len(trial.gaps) + _BLEMISH * blemishes
    if trial.reached:
        return faults + _LIMIT * trial.limits * tidy
    ease = _SOME_EFFORT / (_SOME_EFFORT + trial.effort)
    return faults + _UNREACHED + _NO_NEAR_MISS * (1 - trial.near_miss) + _NO_EFFORT * ease


def _is_mended_in_bulk(network: Network, trial: Trial | None) -> bool:
    return trial is not None and len(trial.gaps) > 1 and network.shape.size >= _LARGE


def _changed(network: Network, trial: Trial, dice: Dice, deadline: float) -> Network:
    twin = network.twin()
    if _is_mended_in_bulk(network, trial) and dice.chance(0.95):
        for gap in trial.gaps:
            check_time(deadline)
            any(_mend(twin, dice.pick(gap), dice) for _ in range(_LARGE))
        return twin
    # A setter's layout may allow no change at all.
    for _ in range(_ATTEMPTS):
        check_time(deadline)
        island = _where(network, trial, dice)
        if dice.chance(_MOVE):
            if moved := network.moved(island, dice):
                return moved
        elif _mend(twin, island, dice) if trial.gaps else twin.rewire(island, dice):
            break
    return twin


def _mend(network: Network, island: int, dice: Dice) -> bool:
    return network.firm_up(island, dice) if dice.chance(_FIRM_UP) else network.rewire(island, dice)


def _where(network: Network, trial: Trial, dice: Dice) -> int:
    """Near a gap, to close it; near a telling step, to take an easy way out away; or else anywhere."""
    if trial.gaps and dice.chance(0.9 if trial.reached else 0.5):
        island = dice.pick(dice.pick(trial.gaps))
    elif trial.sore and dice.chance(0.5):
        island = dice.pick(trial.sore)
    else:
        return dice.below(network.shape.size)
    while dice.chance(0.3):
        island = dice.pick(network.shape.around[island])[1]
    return island
