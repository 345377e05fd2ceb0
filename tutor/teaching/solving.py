"""The whole walkthrough of a position, and the bare verdict on a puzzle."""

import time
from collections.abc import Iterable, Sequence
from itertools import takewhile

from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Check, Stopped, Walkthrough
from hashi_tutor.rules.ladder import LADDER, Rule
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.attempt import VERDICTS, Attempt
from hashi_tutor.teaching.clearest.path import clearest_path
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import allowed_rules, deadline_after, named_path
from hashi_tutor.teaching.rating import attempt_to_rate, rating_of
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.verdicts.mends import find_mends
from hashi_tutor.teaching.verdicts.refuting import refute
from hashi_tutor.teaching.verdicts.repairs import find_repairs
from hashi_tutor.teaching.verdicts.sat import two_solutions
from hashi_tutor.words.voice import Voice

# Out of time, the steps found so far are put into words for at most this many seconds more.
_GRACE = 0.5


def solve(
    puzzle: AnyPuzzle,
    *,
    path: str = "easiest",
    rules: Iterable[str] | None = None,
    max_level: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Walkthrough:
    """Work from the puzzle's marks to its solution, to a contradiction, or as far as the rules go."""
    allowed, deadline = allowed_rules(rules, max_level), deadline_after(time_limit)
    taken = named_path(path)
    indexed = IndexedPuzzle(puzzle)
    marks = indexed.bounds(puzzle.links)
    attempt = Attempt(Position(indexed.board, marks), indexed.places, allowed, deadline)
    # Both verdicts come before the long searches, which may use up the time.
    from_empty = attempt if not marks and allowed == LADDER else attempt_to_rate(indexed, LADDER, deadline)
    attempt.finish()
    rating = rating_of(indexed, from_empty)
    deductions: Iterable[Deduction] = [turn.deduction for turn in attempt.turns]
    stopped, repairs = attempt.stopped, None
    is_in_order = allowed == LADDER[: len(allowed)] and attempt.verdict != "none"
    if attempt.verdict == "none":
        argument, stopped = _argue(Position(indexed.board, marks), allowed, deadline)
        deductions = argument or deductions
        if rating.verdict == "none":
            repairs = find_repairs(indexed, deadline)
    elif taken == "clearest":
        start = Position(indexed.board, marks)
        if (clearer := clearest_path(start, indexed.places, attempt, rating.level)) is None:
            taken = "easiest"
        deductions = clearer or deductions
    if stopped == "time":
        deductions = takewhile(lambda _: time.monotonic() < deadline + _GRACE, deductions)
    voice = Voice(puzzle)
    walkthrough = Walkthrough(
        puzzle=puzzle,
        verdict=attempt.verdict,
        steps=Recorder(indexed, voice, marks).record(deductions, taken if is_in_order else None),
        solutions=tuple(map(indexed.solution, attempt.solutions)),
        stopped=stopped,
        rating=rating,
        repairs=repairs,
        path=taken,
    )
    return walkthrough.model_copy(update={"text": voice.say("verdicts", "walkthrough", walkthrough)})


def check(puzzle: AnyPuzzle, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Check:
    """Whether the puzzle has no, one or several solutions, ignoring any marks."""
    deadline = deadline_after(time_limit)
    indexed = IndexedPuzzle(puzzle)
    try:
        solutions = two_solutions(Position(indexed.board), deadline)
    except OutOfTimeError:
        result = Check(puzzle=puzzle, verdict="undecided", solutions=(), stopped="time")
    else:
        repairs = None
        if not solutions:
            repairs = find_repairs(indexed, deadline)
        elif solutions[1:]:
            repairs = find_mends(indexed, solutions, deadline)
        shown = tuple(map(indexed.solution, solutions))
        result = Check(puzzle=puzzle, verdict=VERDICTS[len(shown)], solutions=shown, repairs=repairs)
    return result.model_copy(update={"text": Voice(puzzle).say("verdicts", "check", result)})


def _argue(
    position: Position, rules: Sequence[Rule], deadline: float
) -> tuple[tuple[Deduction, ...], Stopped | None]:
    try:
        argument = refute(position, rules, deadline)
    except OutOfTimeError:
        return (), "time"
    return argument, None if argument else "rules"
