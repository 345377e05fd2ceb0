"""A short argument from a position that has no solution to a contradiction."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from hashi_tutor.rules.ladder import Rule
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import dead_ends, what_if
from hashi_tutor.rules.search.chain_search import ANY_LENGTH, ChainSearch, Toolkit

_LONG = 12


def refute(position: Position, rules: Sequence[Rule], deadline: float) -> tuple[Deduction, ...]:
    """The sliced argument, or nothing if these rules cannot find one."""
    if plain := _plain_fault(position):
        return (plain,)
    search = what_if.Search(rules, deadline)
    argument = what_if.press(_chain_search(position, deadline), search, what_if.depth_allowed(rules))
    length = sum(step.length() for step in argument)
    if length > _LONG:
        # The easiest rules get there first, but harder ones may get there in far fewer steps.
        with suppress(OutOfTimeError):
            return _chain_search(position, deadline, limit=length // 2).follow(Toolkit(rules)) or argument
    return argument


def _chain_search(position: Position, deadline: float, limit: int = ANY_LENGTH) -> ChainSearch:
    chain_search = ChainSearch(position.copy(), deadline, limit)
    chain_search.look_again()
    return chain_search


def _plain_fault(position: Position) -> Deduction | None:
    """What can be seen with no deduction at all, the most glaring first."""
    near = list(dead_ends.find_near(position, range(position.board.size)))
    near.sort(key=lambda fault: (bool(fault.islands), len(fault.islands) > 1, fault.connected))
    # An odd total is plain on an empty board. Once play has begun, a local argument is more use.
    odd = () if any(position.low) else dead_ends.find_odd(position)
    return next(chain(near, dead_ends.find_split(position), odd), None)
