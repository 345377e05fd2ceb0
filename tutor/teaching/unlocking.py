"""Choosing among hard moves by how many bridges the routine rules can draw after each."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

from hashi_tutor.rules.ladder import Rule
from hashi_tutor.rules.model.deduction import Changes, Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import what_if
from hashi_tutor.rules.search.sweep import ROUTINE_RULES, sweep

# A huge board can have hundreds of moves open.
_MOST_WEIGHED = 24
# A what-if may be this many steps longer than the shortest, if it unlocks enough.
_LONGER = 3
# A reader who meets this many steps of the last what-if again is reading it twice.
_REPEAT = 3


def most_unlocking(
    position: Position, moves: Sequence[Deduction], rules: Sequence[Rule] = ROUTINE_RULES
) -> Deduction:
    """Of those that unlock as much, the first."""
    tried: list[tuple[Deduction, Position]] = []
    for move in moves:
        if all(move.changes == other.changes for other in moves):
            return move
        # What follows from an earlier move cannot unlock more than that one does.
        if not any(holds(move.changes, reached) for _, reached in tried):
            tried.append((move, outcome(position, move.changes, rules)))
        if len(tried) == _MOST_WEIGHED:
            break
    return max(tried, key=lambda each: sum(each[1].low))[0]


def best_what_if(
    position: Position, search: what_if.Search, shortest: Deduction, last: Deduction | None
) -> Deduction:
    """The one that unlocks most for each step read, and does not repeat the `last` one if that can be had."""
    drawn = sum(position.low)
    best, most = shortest, 0.0

    @cache
    def gain(changes: Changes) -> int:
        return 1 + sum(outcome(position, changes).low) - drawn

    def could_be_better(changes: Changes) -> bool:
        return gain(changes) / shortest.length() > most

    for longer in (_LONGER, shortest.length() + _LONGER):
        for step in chain([shortest], what_if.like(shortest, position, search, longer, could_be_better)):
            if (worth := gain(step.changes) / step.length()) > most and not (last and _repeats(step, last)):
                best, most = step, worth
        if most:
            break
    return best


def _repeats(step: Deduction, last: Deduction) -> bool:
    told = {(each.rule, each.focus) for each in last.chain}
    return sum((each.rule, each.focus) in told for each in step.chain) >= _REPEAT


def holds(changes: Changes, position: Position) -> bool:
    return all(fewest <= position.low[link] and position.high[link] <= most for link, fewest, most in changes)


def outcome(position: Position, changes: Changes, rules: Sequence[Rule] = ROUTINE_RULES) -> Position:
    """Where the rules lead after these changes."""
    trial = position.copy()
    for change in changes:
        trial.narrow(*change)
    sweep(trial, rules)
    return trial
