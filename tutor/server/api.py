"""The documented JSON API. Its routes and fields are promises, so there are few of them."""

from typing import Any

from fastapi import APIRouter, Response

from hashi_tutor.page import records
from hashi_tutor.page.questions import GenerateQuestion, HintQuestion, PuzzleQuestion
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.records.results import Check, Hint, Rating, RuleInfo, Walkthrough
from hashi_tutor.server.desk import Desk
from hashi_tutor.server.failures import Failure

_FAILURES: dict[int | str, dict[str, Any]] = {
    status: {"model": Failure, "description": meaning}
    for status, meaning in {
        400: "The body is not JSON or is nested too deeply, or the Host header is wrong.",
        403: "The request came from a page on another site.",
        413: "The body is too large.",
        415: "The body is not marked as application/json.",
        422: "A field or the puzzle cannot be read, or no puzzle was generated in time.",
        503: "Every worker is busy.",
        504: "The work ran far past its time limit and was stopped.",
    }.items()
}

router = APIRouter(prefix="/api", responses=_FAILURES, generate_unique_id_function=lambda route: route.name)


@router.post("/solve", response_model=Walkthrough)
async def solve(question: PuzzleQuestion, desk: Desk) -> Response:
    """Every step from the position to its end, each with its reason."""
    return await desk.json(records.solve, question, desk.seconds(question.time_limit))


@router.post("/hint", response_model=Hint)
async def hint(question: HintQuestion, desk: Desk) -> Response:
    """Help with the position as it stands. Mistakes come first."""
    return await desk.json(records.hint, question, desk.seconds(question.time_limit))


@router.post("/check", response_model=Check)
async def check(question: PuzzleQuestion, desk: Desk) -> Response:
    """Whether the puzzle has no, one or several solutions, ignoring any marks."""
    return await desk.json(records.check, question, desk.seconds(question.time_limit))


@router.post("/rate", response_model=Rating)
async def rate(question: PuzzleQuestion, desk: Desk) -> Response:
    """How hard the puzzle is, ignoring any marks."""
    return await desk.json(records.rate, question, desk.seconds(question.time_limit))


@router.post("/generate", response_model=Puzzle)
async def generate(question: GenerateQuestion, desk: Desk) -> Response:
    """A new puzzle with exactly one solution."""
    return await desk.json(records.generate, question, desk.seconds(question.time_limit))


@router.get("/rules", response_model=list[RuleInfo])
async def rules(desk: Desk) -> Response:
    """The ladder of rules, easiest first."""
    return Response(await desk.kept("rules", records.rules), media_type="application/json")
