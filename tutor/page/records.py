"""The jobs behind the JSON API. Each runs in a worker, and gives a record as the command line prints it."""

from pydantic_core import to_json

import hashi_tutor
from hashi_tutor import generator
from hashi_tutor.page.questions import GenerateQuestion, HintQuestion, PuzzleQuestion, SolveQuestion


def solve(question: SolveQuestion, seconds: float) -> bytes:
    return to_json(hashi_tutor.solve(question.read(), path=question.path, time_limit=seconds))


def hint(question: HintQuestion, seconds: float) -> bytes:
    wishes = question.model_dump(include={"level", "all_moves", "path", "doubtful"})
    return to_json(hashi_tutor.hint(question.read(), **wishes, time_limit=seconds))


def check(question: PuzzleQuestion, seconds: float) -> bytes:
    return to_json(hashi_tutor.check(question.read(), time_limit=seconds))


def rate(question: PuzzleQuestion, seconds: float) -> bytes:
    return to_json(hashi_tutor.rate(question.read(), time_limit=seconds))


def generate(question: GenerateQuestion, seconds: float) -> bytes:
    wishes = question.model_dump(exclude={"time_limit"}, exclude_none=True)
    return to_json(generator.generate(**wishes, time_limit=seconds))


def rules() -> bytes:
    return to_json(hashi_tutor.list_rules())
