"""The rules, easiest first."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from hashi_tutor.rules.model.deduction import Finder
from hashi_tutor.rules.techniques import (
    connectivity_cut,
    crossing_block,
    exact_fit,
    finished_island,
    forced_seal,
    forced_shortage,
    full_house,
    isolated_pair,
    isolated_triple,
    last_neighbour,
    leftover,
    no_through_road,
    one_short_of_full,
    parity,
    sealed_group,
    sealing_ways,
    severing_bridge,
    shared_neighbours,
    starving_bridge,
)

# Raise this with any change that can move a rating.
VERSION = 1

Level = Literal["easy", "medium", "tricky", "hard", "expert", "extreme"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Rule(NamedTuple):
    id: str
    level: Level
    # None for the two what-ifs, which search with the rules above them.
    find: Finder | None = None
    # Whether what it finds at an island can change only when `Position.narrow` touches that island.
    local: bool = False
    # Whether a change in one place often gives it a move on the far side of the board.
    wide: bool = False


WHAT_IF = Rule("what-if", "expert")
NESTED_WHAT_IF = Rule("nested-what-if", "extreme")

LADDER = (
    Rule(finished_island.ID, "easy", finished_island.find, local=True),
    Rule(crossing_block.ID, "easy", crossing_block.find, local=True),
    Rule(last_neighbour.ID, "easy", last_neighbour.find, local=True),
    Rule(full_house.ID, "easy", full_house.find, local=True),
    Rule(one_short_of_full.ID, "easy", one_short_of_full.find, local=True),
    Rule(exact_fit.ID, "easy", exact_fit.find, local=True),
    Rule(leftover.ID, "easy", leftover.find, local=True),
    Rule(isolated_pair.ID, "easy", isolated_pair.find, local=True),
    Rule(connectivity_cut.ID, "medium", connectivity_cut.find, wide=True),
    Rule(sealed_group.ID, "medium", sealed_group.find, local=True),
    Rule(isolated_triple.ID, "tricky", isolated_triple.find),
    Rule(sealing_ways.ID, "tricky", sealing_ways.find),
    Rule(no_through_road.ID, "hard", no_through_road.find, wide=True),
    Rule(starving_bridge.ID, "hard", starving_bridge.find),
    Rule(severing_bridge.ID, "hard", severing_bridge.find),
    Rule(parity.ID, "hard", parity.find, wide=True),
    Rule(shared_neighbours.ID, "hard", shared_neighbours.find),
    Rule(forced_seal.ID, "hard", forced_seal.find),
    Rule(forced_shortage.ID, "hard", forced_shortage.find),
    WHAT_IF,
    NESTED_WHAT_IF,
)

RULES = {rule.id: rule for rule in LADDER}
RANK = {rule.id: rank for rank, rule in enumerate(LADDER)}


def hardest(rule_ids: Iterable[str]) -> Rule:
    return LADDER[max(map(RANK.__getitem__, rule_ids), default=0)]
