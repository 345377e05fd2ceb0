"""Choosing a puzzle from the boards that a search passes. The real rating has the last word on each."""

import time
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from hashi_tutor.generator.deepening import deepen
from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.drills import drill_of
from hashi_tutor.generator.networks.network import Network
from hashi_tutor.generator.steering import steer
from hashi_tutor.generator.target import Order, target_of
from hashi_tutor.generator.taste import miss, usual_band
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Rating
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.rules.model.clock import OutOfTimeError, check_time
from hashi_tutor.teaching.hints.hinting import hint
from hashi_tutor.teaching.options import time_left
from hashi_tutor.teaching.rating import rate

# A drill that only JSON can hold is passed over this many times before one is accepted.
_FUSSINESS = 40
# One more flaw is put up with after each so many boards, or on a small grid this many for each island.
_PATIENCE, _PATIENCE_AN_ISLAND = 270, 7
# The most boards that are tried for the usual band: so many an island, but fewer as each grows dearer.
_TRIES_AN_ISLAND, _WORK = 40, 1300**3


class _Found(NamedTuple):
    miss: float
    flaws: float
    puzzle: AnyPuzzle | None


def first(network: Network, order: Order, dice: Dice, tries: int | None = None) -> AnyPuzzle | None:
    """The first puzzle, or drill, that meets the target."""
    fussiness = _FUSSINESS if order.drill and network.shape.size <= 100 else 0
    for found, trial in steer(network, order.target, dice, order.deadline, tidy=order.drill, tries=tries):
        if trial.limits and fussiness:
            fussiness -= 1
        elif puzzle := confirmed(found.puzzle(), order):
            return puzzle
    return None


def best(network: Network, order: Order, dice: Dice, tries: int | None = None) -> AnyPuzzle | None:
    """The best puzzle that a search of fair length finds, or None if it runs out of boards.

    It is steered to the target first, for at most so many `tries`, as that is far quicker on a large board.
    """
    start = target_of(None, None) if order.target.is_what_if else order.target
    network, _ = next(steer(network, start, dice, order.deadline, tidy=False, tries=tries), (network, None))
    found = _Found(inf, inf, None)
    try:
        for found in _better_and_better(network, order, dice):
            if found.puzzle and time.monotonic() >= order.settle_at:
                return found.puzzle
    except OutOfTimeError:
        if order.settle_at == inf or not found.puzzle:
            raise
        return found.puzzle
    return None if order.stops is not None and found.miss else found.puzzle


def _better_and_better(network: Network, order: Order, dice: Dice) -> Iterator[_Found]:
    """After each board, the best so far. Counting boards keeps the clock out of the choice."""
    size, is_exact = network.shape.size, order.stops is not None
    band = usual_band(order.target, size) if order.stops is None else range(order.stops, order.stops + 1)
    patience = min(_PATIENCE, _PATIENCE_AN_ISLAND * size)
    tries = min(_TRIES_AN_ISLAND * size, _WORK // size**3)
    # How many more stops the last rating had than its draft.
    found, bias = _Found(inf, inf, None), 0
    for tried, draft in enumerate(deepen(network, order.target, band, dice, order.deadline)):
        if draft and (min(miss(draft.stops, band), miss(draft.stops + bias, band)), draft.flaws) < found[:2]:
            puzzle = draft.network.puzzle()
            if rating := _rating(puzzle, order):
                stops = sum(n for rule, n in (rating.counts or {}).items() if RULES[rule].level != "easy")
                bias = stops - draft.stops
                found = min(found, _Found(miss(stops, band), draft.flaws, puzzle), key=lambda each: each[:2])
        yield found
        if not found.miss and found.flaws <= tried / patience:
            return
        if found.puzzle and tried >= tries and not (is_exact and found.miss):
            return


def confirmed(puzzle: AnyPuzzle, order: Order) -> AnyPuzzle | None:
    """The puzzle, or its drill, if the real rating and the real hint agree with the order."""
    if order.target.is_extreme and not order.drill:
        # That the flat what-ifs fall short is far quicker to see than the shortest nested one.
        short = rate(puzzle, max_level="expert", time_limit=time_left(order.deadline))
        check_time(order.deadline)
        return puzzle if (short.verdict, short.stopped) == ("unique", "rules") else None
    rating, deadline = _rating(puzzle, order), order.deadline
    if not (hardest := rating and rating.hardest_rule):
        return None
    if not order.drill:
        return puzzle
    position = drill_of(puzzle, hardest, deadline)
    agrees = (
        position
        and hint(position, level=2, path="easiest", time_limit=time_left(deadline)).hardest_rule == hardest
    )
    check_time(deadline)
    named = {"drill": hardest, "title": f"Drill: {hardest}"}
    return position.model_copy(update=named) if position and agrees else None


def _rating(puzzle: AnyPuzzle, order: Order) -> Rating | None:
    rating = rate(puzzle, time_limit=time_left(order.deadline))
    # A rating that ran out of time must end the search, or the clock would steer it.
    check_time(order.deadline)
    return rating if order.target.accepts(rating.hardest_rule) else None
