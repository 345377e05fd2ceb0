"""The one way in for the page, whether it is served or runs the engine itself."""

import json
from collections.abc import Callable
from functools import partial
from operator import call
from typing import Literal, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from hashi_tutor.errors import HashiError, InputError
from hashi_tutor.page import articles, hints, lessons, playback, practice, puzzles, records
from hashi_tutor.page.cache import Cache
from hashi_tutor.page.page_questions import FileQuestion, LayoutWish, PointQuestion, StepsQuestion, Wish
from hashi_tutor.page.pictures import matching, reviewing
from hashi_tutor.page.questions import (
    GenerateQuestion,
    HintQuestion,
    PuzzleQuestion,
    Question,
    describe_fault,
)

Job = Callable[[], bytes]


class _Entry(NamedTuple):
    """A function that takes a question and returns bytes, as a rule JSON."""

    function: Callable[..., bytes]
    question: type[Question]
    # Its second argument, if it has one: how long it may search, the file or the pixels that came with the
    # question, or the walkthrough of the question's position as JSON, which is solved once for all jobs.
    takes: Literal["seconds", "content", "walkthrough"] | None = None


_JOBS = {
    "articles/article": _Entry(articles.article, PuzzleQuestion, "walkthrough"),
    "hints/advice": _Entry(hints.advice, HintQuestion, "seconds"),
    "hints/ending": _Entry(hints.ending, PuzzleQuestion),
    "hints/soundness": _Entry(hints.soundness, HintQuestion, "seconds"),
    "lessons/lesson": _Entry(lessons.lesson, lessons.LessonQuestion),
    "pictures/admitted": _Entry(reviewing.admitted, reviewing.FileFacts, "content"),
    "pictures/drafted": _Entry(reviewing.drafted, reviewing.Draft, "seconds"),
    "pictures/matched": _Entry(matching.matched, matching.Match, "seconds"),
    "pictures/reading": _Entry(reviewing.reading, reviewing.Pixels, "content"),
    "playback/outline": _Entry(playback.outline, PuzzleQuestion, "walkthrough"),
    "playback/position": _Entry(playback.position, PointQuestion, "walkthrough"),
    "playback/steps": _Entry(playback.steps, StepsQuestion, "walkthrough"),
    "practice/advice": _Entry(practice.advice, practice.DrillQuestion, "seconds"),
    "practice/dealt": _Entry(practice.dealt, practice.DrillWish, "seconds"),
    "practice/judgement": _Entry(practice.judgement, practice.DrillQuestion, "seconds"),
    "practice/opened": _Entry(practice.opened, practice.DrillQuestion, "seconds"),
    "puzzles/file": _Entry(puzzles.file, FileQuestion, "content"),
    "puzzles/filled": _Entry(puzzles.filled, LayoutWish, "seconds"),
    "puzzles/generated": _Entry(puzzles.generated, Wish, "seconds"),
    "puzzles/position": _Entry(puzzles.position, PuzzleQuestion),
    "puzzles/rules": _Entry(puzzles.rules, Question),
    "puzzles/text": _Entry(puzzles.text, FileQuestion, "content"),
    "puzzles/verdict": _Entry(puzzles.verdict, PuzzleQuestion, "seconds"),
    "records/generate": _Entry(records.generate, GenerateQuestion, "seconds"),
    "records/hint": _Entry(records.hint, HintQuestion, "seconds"),
}

_walkthroughs = Cache()


class UnknownJobError(HashiError):
    """The page and the engine are from different builds, or the name is misspelt."""


def dispatch(
    name: str,
    body: str | bytes,
    content: bytes = b"",
    *,
    time_limit: float = 20.0,
    run: Callable[[Job], bytes] = call,
) -> bytes:
    """The job's answer to the JSON in `body`. A server's `run` sends the work to another process."""
    if name not in _JOBS:
        raise UnknownJobError(f"the tutor has no job {name[:40]!r}; reload the page")
    function, kind, takes = _JOBS[name]
    try:
        question = kind.model_validate_json(body)
    except ValidationError as error:
        raise InputError(describe_fault(error.errors()[0])) from None
    job, seconds = partial(function, question), question.seconds(time_limit)
    if takes == "seconds":
        job = partial(job, seconds)
    elif takes == "content":
        job = partial(job, content)
    elif takes == "walkthrough":
        assert isinstance(question, PuzzleQuestion)
        position = question.model_dump_json(include=set(PuzzleQuestion.model_fields))
        job = partial(
            job, _walkthroughs.kept(position, lambda: run(partial(playback.solved, question, seconds)))
        )
    return run(job)


def warm_up() -> bytes:
    """Load the engine and its wording before anyone is waiting."""
    dispatch("puzzles/position", '{"puzzle": "1.1"}')
    return dispatch("hints/advice", '{"puzzle": "1.1"}')


def refusal(error: HashiError) -> bytes:
    """An error as the page takes it: the message, and whatever else it holds that a button could use."""
    # ASCII, as a message may quote half a surrogate pair.
    return json.dumps({**vars(error), "error": str(error)}, default=to_jsonable_python).encode()
