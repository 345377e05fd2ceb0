"""What is asked of a puzzle: its hardest rule, and the rest of the order."""

from math import inf
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.rules.ladder import LADDER, NESTED_WHAT_IF, RANK, Rule
from hashi_tutor.teaching.options import named_level, named_rule

# Rules that only cross links off, which can never finish a puzzle.
CLOSING_RULES = ("finished-island", "crossing-block")


class Target(NamedTuple):
    """A run of the ladder. Any rule in it will do."""

    easiest: int
    hardest: int
    words: str

    def accepts(self, rule_id: str | None) -> bool:
        return rule_id is not None and self.easiest <= RANK[rule_id] <= self.hardest

    @property
    def is_extreme(self) -> bool:
        return self.easiest == RANK[NESTED_WHAT_IF.id]

    @property
    def is_what_if(self) -> bool:
        return LADDER[self.easiest].find is None

    @property
    def rules(self) -> tuple[Rule, ...]:
        """All that the puzzle may need."""
        return LADDER[: self.hardest + 1]


class Order(NamedTuple):
    """What is wanted of a puzzle, whatever its board."""

    target: Target
    stops: int | None
    drill: bool
    deadline: float
    # From this time on, any puzzle of the target will do.
    settle_at: float = inf

    @property
    def words(self) -> str:
        stops = f" and {self.stops} stop{'s' * (self.stops != 1)}"
        return self.target.words + ("" if self.stops is None else stops)


def target_of(rule: str | None, level: str | None) -> Target:
    """With neither, any puzzle that needs no what-if."""
    if rule is not None and level is not None:
        raise InputError("ask for a rule or a level, not both")
    if rule is not None:
        rank = RANK[named_rule(rule).id]
        return Target(rank, rank, f"whose hardest rule is {rule}")
    if level is not None:
        ranks = [RANK[each.id] for each in LADDER if each.level == named_level(level)]
        return Target(ranks[0], ranks[-1], f"of level {level}")
    return Target(0, max(RANK[each.id] for each in LADDER if each.find), "with one solution")
