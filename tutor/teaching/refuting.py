"""A short argument from a position that has no solution to a contradiction."""

from collections.abc import Sequence
from itertools import chain

from hashi_tutor.rules import dead_ends, what_if
from hashi_tutor.rules.deduction import Deduction
from hashi_tutor.rules.ladder import Rule
from hashi_tutor.rules.position import Position
from hashi_tutor.rules.pursuit import Pursuit


def refute(position: Position, rules: Sequence[Rule], deadline: float) -> tuple[Deduction, ...]:
    """The sliced argument, or nothing if these rules cannot find one. This uses up the position."""
    if plain := _plain_fault(position):
        return (plain,)
    search = what_if.Search(rules, deadline)
    return what_if.press(Pursuit(position, deadline), search, what_if.depth_allowed(rules))


def _plain_fault(position: Position) -> Deduction | None:
    """What can be seen with no deduction at all, the most glaring first."""
    near = list(dead_ends.find_near(position, range(position.board.size)))
    near.sort(key=lambda fault: (bool(fault.islands), len(fault.islands) > 1, fault.connected))
    # An odd total is plain on an empty board. Once play has begun, a local argument is more use.
    odd = () if any(position.low) else dead_ends.find_odd(position)
    return next(chain(near, dead_ends.find_split(position), odd), None)
