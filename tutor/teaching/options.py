"""A caller's options, checked and turned into what the engine takes."""

import time
from collections.abc import Iterable
from difflib import get_close_matches
from numbers import Real
from typing import cast, get_args

from hashi_tutor.errors import InputError
from hashi_tutor.records.results import Path
from hashi_tutor.rules.ladder import LADDER, LEVELS, RULES, Level, Rule


def named_rule(rule_id: str) -> Rule:
    if not isinstance(rule_id, str) or rule_id not in RULES:
        close = get_close_matches(str(rule_id).lower(), RULES, n=1)
        advice = f"did you mean {close[0]}?" if close else f"the rules are {', '.join(RULES)}"
        raise InputError(f"there is no rule {rule_id!r}; {advice}")
    return RULES[rule_id]


def named_level(level: str) -> Level:
    for known in LEVELS:
        if level == known:
            return known
    raise InputError(f"there is no level {level!r}; the levels are {', '.join(LEVELS)}")


def named_path(path: str) -> Path:
    if path not in get_args(Path):
        raise InputError(f"there is no path {path!r}; choose from {', '.join(get_args(Path))}")
    return cast(Path, path)


def allowed_rules(rules: Iterable[str] | None, max_level: str | None) -> tuple[Rule, ...]:
    """The part of the ladder that may be used, in the ladder's order."""
    if rules is None:
        chosen = set(LADDER)
    else:
        chosen = set(
            map(named_rule, rules if isinstance(rules, Iterable) and not isinstance(rules, str) else [rules])
        )
    levels = LEVELS if max_level is None else LEVELS[: LEVELS.index(named_level(max_level)) + 1]
    return tuple(rule for rule in LADDER if rule in chosen and rule.level in levels)


def deadline_after(time_limit: float) -> float:
    if not isinstance(time_limit, Real) or not time_limit >= 0:
        raise InputError(f"the time limit must be a number of seconds, 0 or more, not {time_limit!r}")
    return time.monotonic() + time_limit


def time_left(deadline: float) -> float:
    return max(deadline - time.monotonic(), 0)
