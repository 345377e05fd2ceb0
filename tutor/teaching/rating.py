"""A puzzle's rating: the hardest rule that it needs, and a score that orders puzzles within a level."""

from collections import Counter
from collections.abc import Iterable, Sequence

from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Rating
from hashi_tutor.rules.ladder import LADDER, LEVELS, RULES, VERSION, Rule, hardest
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.attempt import Attempt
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
    rating = rate_indexed(indexed, allowed, deadline)
    # Any other selection of rules might take a harder way than the puzzle needs.
    if rating.level and allowed != LADDER[: len(allowed)]:
        return rate_indexed(indexed, LADDER, deadline)
    return rating


def rate_indexed(indexed: IndexedPuzzle, rules: Sequence[Rule], deadline: float) -> Rating:
    attempt = Attempt(Position(indexed.board), indexed.places, rules, deadline)
    if attempt.verdict == "unique":
        attempt.finish()
    return rating_of(attempt)


def rating_of(attempt: Attempt) -> Rating:
    """The rating that an attempt from the empty board has earned."""
    if attempt.verdict != "unique":
        stopped = attempt.stopped if attempt.verdict == "undecided" else None
        return Rating(verdict=attempt.verdict, stopped=stopped, ladder=VERSION)
    if attempt.stopped:
        return Rating(verdict=attempt.verdict, stopped=attempt.stopped, ladder=VERSION)
    used = [turn.deduction.rule for turn in attempt.turns]
    counts = Counter(used)
    top = hardest(counts)
    peers = {rule for rule in counts if RULES[rule].level == top.level}
    tightest = min((turn.choices for turn in attempt.turns if turn.deduction.rule in peers), default=1)
    return Rating(
        verdict="unique",
        hardest_rule=top.id,
        level=top.level,
        score=_score(counts, top, tightest),
        counts={rule.id: counts[rule.id] for rule in LADDER if rule.id in counts},
        first_needed=used.index(top.id) + 1 if used else None,
        tightest=tightest,
        ladder=VERSION,
    )


def _score(counts: Counter[str], top: Rule, tightest: int) -> float:
    """The level's number, and a fraction that grows with the effort but never reaches the next level."""
    work: int = sum(count * LEVEL_RATIO ** LEVELS.index(RULES[rule].level) for rule, count in counts.items())
    effort = work * (1 + SQUEEZE / tightest)
    band = LEVELS.index(top.level)
    halfway: int = HALFWAY * 2**band
    return round(1 + band + min(effort / (effort + halfway), 0.999), 3)
