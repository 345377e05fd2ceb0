"""The jobs of a drill: its board, the verdict on a move, and hints about the drill's own rule."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import Field
from pydantic_core import to_json

from hashi_tutor.errors import GenerationError, HashiError
from hashi_tutor.generator import practice
from hashi_tutor.generator.stored import lesson_boards, turned
from hashi_tutor.page.hints import answer
from hashi_tutor.page.layout import layout
from hashi_tutor.page.panels import panels
from hashi_tutor.page.questions import PuzzleQuestion, Question
from hashi_tutor.records.puzzle import AnyPuzzle, Link
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.teaching.hints.practice import Drill
from hashi_tutor.words.hint_parts import MOVE, REASONING
from hashi_tutor.words.voice import Voice

# How long a player waits for a fresh drill before getting the stored one.
_SEARCH_SECONDS = 4.0


class DrillWish(Question):
    rule: str
    seed: int


class DrillQuestion(PuzzleQuestion):
    """The position as it was dealt, and what the player has made of it."""

    rule: str = Field(description="The id of the rule that is being practised.")
    marks_made: list[Link] = Field([], description="Each link that differs from the position as dealt.")
    level: int = Field(MOVE, description="For a hint: 1 where, 2 the idea, 3 the reasoning, 4 the marks.")


def dealt(wish: DrillWish, seconds: float) -> bytes:
    try:
        puzzle = practice(wish.rule, wish.seed, time_limit=min(seconds, _SEARCH_SECONDS))
    except GenerationError:
        puzzle = turned(lesson_boards(wish.rule)[1], wish.seed)
    return _set_out(puzzle, wish.rule, seconds)


def opened(question: DrillQuestion, seconds: float) -> bytes:
    return _set_out(question.read(), question.rule, seconds)


def _set_out(puzzle: AnyPuzzle, rule: str, seconds: float) -> bytes:
    """The board, and the tool that marks its answer."""
    with _drill(puzzle, rule, seconds) as drill:
        mark = drill.hint(MOVE).draw[0]
    given = sum(link.min for link in puzzle.links if {link.a, link.b} == {mark.a, mark.b})
    tool = "bridge" if mark.min > given else "limit" if mark.max else "cross"
    return to_json({"layout": layout(puzzle), "tool": tool})


def judgement(question: DrillQuestion, seconds: float) -> bytes:
    puzzle = question.read()
    voice = Voice(puzzle)
    with _drill(puzzle, question.rule, seconds) as drill:
        judged = drill.judge(question.marks_made)
    scenes = []
    if judged.done:
        scenes = StepScenes(puzzle, voice).panels(judged.steps[0])
    elif judged.steps:
        scenes = [
            StepScenes(drill.position_with(question.marks_made), voice).consequences(judged.steps).scene()
        ]
    verdict, *parts = judged.parts
    told = {"heading": verdict.text, "parts": parts}
    return to_json({"verdict": judged.verdict, "done": judged.done, **told, "panels": panels(scenes, voice)})


def advice(question: DrillQuestion, seconds: float) -> bytes:
    with _drill(question.read(), question.rule, seconds) as drill:
        given = drill.hint(question.level, question.marks_made)
        fuller = drill.hint(MOVE, question.marks_made) if given.level == REASONING else None
    return to_json(answer(given, fuller))


@contextmanager
def _drill(puzzle: AnyPuzzle, rule: str, seconds: float) -> Iterator[Drill]:
    try:
        yield Drill(puzzle, rule, seconds)
    except OutOfTimeError:
        raise HashiError(Voice(puzzle).say("practice", "out_of_time")) from None
