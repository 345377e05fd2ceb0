"""Following rules as far as they go, when only the position that they reach is of interest."""

from collections.abc import Sequence

from hashi_tutor.rules.ladder import LADDER, RANK, ROUTINE, Rule
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.techniques import crossing_block, leftover

ROUTINE_RULES = tuple(rule for rule in LADDER if rule.level in ROUTINE)


def sweep(position: Position, rules: Sequence[Rule] = ROUTINE_RULES) -> None:
    """Start from what was last touched. Moves are made in bulk, in no order and with no steps."""
    if any(rule.id == leftover.ID for rule in rules):
        # It finds all that the simpler ways of counting do.
        rules = [rule for rule in rules if RANK[rule.id] >= RANK[leftover.ID] or rule.id == crossing_block.ID]
    movers = [rule.moves for rule in rules if rule.moves]
    finders = [rule.find for rule in rules if rule.find and not rule.local]
    low, high = position.low, position.high
    while islands := set(position.touched):
        check_time(position.deadline)
        position.touched.clear()
        found = [changes for mover in movers for _, changes in mover(position, islands)]
        for find in finders:
            found = found or [step.changes for step in find(position, position.unfinished())]
        for changes in found:
            for link, fewest, most in changes:
                # Another move may have said as much, or on an impossible board the opposite.
                if low[link] < fewest <= high[link] or low[link] <= most < high[link]:
                    position.narrow(link, fewest, most)
