"""A puzzle's rating: the hardest rule that it needs, and a score that orders puzzles within a level."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Rating
from hashi_tutor.rules.ladder import LADDER, LEVELS, RULES, VERSION, Rule, hardest
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.attempt import Attempt
from hashi_tutor.teaching.fingerprint import fingerprint
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import allowed_rules, deadline_after

# A step is this many times the work of a step one level easier.
LEVEL_RATIO = 4
# What it adds to the work when only one move is open at the tightest point.
SQUEEZE = 0.25
# The effort that puts an easy puzzle halfway up its level. It doubles with each level.
HALFWAY = 200


def rate(
    puzzle: AnyPuzzle,
    *,
    rules: Iterable[str] | None = None,
    max_level: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Rating:
    """Rate the puzzle, ignoring any marks. If the allowed rules cannot finish it, it is left unrated."""
    allowed, deadline = allowed_rules(rules, max_level), deadline_after(time_limit)
    indexed = IndexedPuzzle(puzzle)
    rating = rating_of(indexed, attempt_to_rate(indexed, allowed, deadline))
    # Any other selection of rules might take a harder way than the puzzle needs.
    if rating.level and allowed != LADDER[: len(allowed)]:
        return rating_of(indexed, attempt_to_rate(indexed, LADDER, deadline))
    return rating


def attempt_to_rate(indexed: IndexedPuzzle, rules: Sequence[Rule], deadline: float) -> Attempt:
    return Attempt(Position(indexed.board), indexed.places, rules, deadline, cites=False)


def rating_of(indexed: IndexedPuzzle, attempt: Attempt) -> Rating:
    """The rating that an attempt from the empty board earns, once it has gone as far as it can."""
    rated = partial(Rating, verdict=attempt.verdict, ladder=VERSION, fingerprint=fingerprint(indexed.puzzle))
    if attempt.verdict in ("none", "multiple"):
        return rated()
    attempt.finish()
    if attempt.stopped:
        return rated(stopped=attempt.stopped)
    used = [turn.deduction.rule for turn in attempt.turns]
    counts = Counter(used)
    top = hardest(counts)
    peers = {rule for rule in counts if RULES[rule].level == top.level}
    tightest = min((turn.choices for turn in attempt.turns if turn.deduction.rule in peers), default=1)
    return rated(
        hardest_rule=top.id,
        level=top.level,
        score=_score(counts, top, tightest),
        counts={rule.id: counts[rule.id] for rule in LADDER if rule.id in counts},
        first_needed=used.index(top.id) + 1 if used else None,
        tightest=tightest,
    )


def _score(counts: Counter[str], top: Rule, tightest: int) -> float:
    """The level's number, and a fraction that grows with the effort but never reaches the next level."""
    work: int = sum(count * LEVEL_RATIO ** LEVELS.index(RULES[rule].level) for rule, count in counts.items())
    effort = work * (1 + SQUEEZE / tightest)
    band = LEVELS.index(top.level)
    halfway: int = HALFWAY * 2**band
    return round(1 + band + min(effort / (effort + halfway), 0.999), 3)
