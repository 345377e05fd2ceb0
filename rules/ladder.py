"""The rules, easiest first."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from hashi_tutor.rules.model.deduction import Finder, Mover
from hashi_tutor.rules.techniques import (
    connectivity_cut,
    crossing_block,
    even_cut,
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
    two_colours,
)

# Raise this with any change that can move a rating.
VERSION = 2

Level = Literal["easy", "medium", "tricky", "hard", "expert", "extreme"]
LEVELS: tuple[Level, ...] = get_args(Level)
# The levels whose moves a practised player makes without stopping.
ROUTINE = LEVELS[:2]

# A pattern can be seen in the position. A trial tries a bridge and follows what that forces.
Kind = Literal["pattern", "trial"]

# The few ideas that a player meets, in the order of learning. Each rule is a case of one.
Family = Literal[
    "full-house",
    "crossing-block",
    "one-short-of-full",
    "isolated-pair",
    "sealed-group",
    "connectivity-cut",
    "leave-enough",
    "odd-or-even",
    "what-if",
]
FAMILIES: tuple[Family, ...] = get_args(Family)

# How a step is drawn.
#   count: what some islands need, and their links' room   crossing: a bridge and the links across it
#   cut: a part of the board and its ways out               region: a part of the board and its needs
#   colours: a region in two colours, and its needs
#   seal: a would-be bridge and the group that it finishes  cases: a panel for each thing tried
#   chain: a supposition and its numbered consequences      dead-end: a contradiction, under any rule
Picture = Literal["count", "crossing", "cut", "region", "colours", "seal", "cases", "chain", "dead-end"]


class Rule(NamedTuple):
    id: str
    level: Level
    family: Family
    picture: Picture
    # None for the two what-ifs, which search with the rules above them.
    find: Finder | None = None
    # Given by a local rule: one whose moves at an island change only when `Position.narrow` touches it.
    moves: Mover | None = None
    # Whether a change in one place often gives it a move on the far side of the board.
    wide: bool = False
    kind: Kind = "pattern"

    @property
    def local(self) -> bool:
        return self.moves is not None


WHAT_IF = Rule("what-if", "expert", "what-if", "chain", kind="trial")
NESTED_WHAT_IF = Rule("nested-what-if", "extreme", "what-if", "chain", kind="trial")

LADDER = (
    Rule(finished_island.ID, "easy", "full-house", "count", finished_island.find, finished_island.moves),
    Rule(crossing_block.ID, "easy", "crossing-block", "crossing", crossing_block.find, crossing_block.moves),
    Rule(last_neighbour.ID, "easy", "full-house", "count", last_neighbour.find, last_neighbour.moves),
    Rule(full_house.ID, "easy", "full-house", "count", full_house.find, full_house.moves),
    Rule(
        one_short_of_full.ID,
        "easy",
        "one-short-of-full",
        "count",
        one_short_of_full.find,
        one_short_of_full.moves,
    ),
    Rule(exact_fit.ID, "easy", "full-house", "count", exact_fit.find, exact_fit.moves),
    Rule(leftover.ID, "easy", "one-short-of-full", "count", leftover.find, leftover.moves),
    Rule(isolated_pair.ID, "easy", "isolated-pair", "seal", isolated_pair.find, isolated_pair.moves),
    Rule(connectivity_cut.ID, "medium", "connectivity-cut", "cut", connectivity_cut.find, wide=True),
    Rule(sealed_group.ID, "medium", "sealed-group", "seal", sealed_group.find, sealed_group.moves),
    Rule(isolated_triple.ID, "tricky", "sealed-group", "cases", isolated_triple.find),
    Rule(sealing_ways.ID, "tricky", "sealed-group", "cases", sealing_ways.find),
    Rule(no_through_road.ID, "hard", "connectivity-cut", "cut", no_through_road.find, wide=True),
    Rule(starving_bridge.ID, "hard", "leave-enough", "cases", starving_bridge.find),
    Rule(severing_bridge.ID, "hard", "connectivity-cut", "cases", severing_bridge.find),
    Rule(parity.ID, "hard", "odd-or-even", "region", parity.find, wide=True),
    Rule(even_cut.ID, "hard", "odd-or-even", "region", even_cut.find, wide=True),
    Rule(shared_neighbours.ID, "hard", "leave-enough", "count", shared_neighbours.find),
    Rule(two_colours.ID, "hard", "odd-or-even", "colours", two_colours.find, wide=True),
    Rule(forced_seal.ID, "hard", "what-if", "cases", forced_seal.find, kind="trial"),
    Rule(forced_shortage.ID, "hard", "what-if", "cases", forced_shortage.find, kind="trial"),
    WHAT_IF,
    NESTED_WHAT_IF,
)

RULES = {rule.id: rule for rule in LADDER}
RANK = {rule.id: rank for rank, rule in enumerate(LADDER)}


def hardest(rule_ids: Iterable[str]) -> Rule:
    return LADDER[max(map(RANK.__getitem__, rule_ids), default=0)]
