"""The documented JSON API. Its routes and fields are promises, so there are few of them."""

from typing import Any

from fastapi import APIRouter, Response

from hashi_tutor.page import records
from hashi_tutor.page.questions import GenerateQuestion, HintQuestion, PuzzleQuestion, SolveQuestion
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.records.results import Check, Hint, Rating, RuleInfo, Walkthrough
from hashi_tutor.server.failures import Failure
from hashi_tutor.server.jobs import Jobs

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
async def solve(question: SolveQuestion, jobs: Jobs) -> Response:
    """Every step from the position to its end, each with its reason."""
    return await jobs.answer(records.solve, question)


@router.post("/hint", response_model=Hint)
async def hint(question: HintQuestion, jobs: Jobs) -> Response:
    """Help with the position as it stands. Mistakes come first."""
    return await jobs.answer(records.hint, question)


@router.post("/check", response_model=Check)
async def check(question: PuzzleQuestion, jobs: Jobs) -> Response:
    """Whether the puzzle has no, one or several solutions, ignoring any marks."""
    return await jobs.answer(records.check, question)


@router.post("/rate", response_model=Rating)
async def rate(question: PuzzleQuestion, jobs: Jobs) -> Response:
    """How hard the puzzle is, ignoring any marks."""
    return await jobs.answer(records.rate, question)


@router.post("/generate", response_model=Puzzle)
async def generate(question: GenerateQuestion, jobs: Jobs) -> Response:
    """A new puzzle with exactly one solution."""
    return await jobs.answer(records.generate, question)


@router.get("/rules", response_model=list[RuleInfo])
async def rules(jobs: Jobs) -> Response:
    """The ladder of rules, easiest first."""
    return Response(await jobs.run(records.rules), media_type="application/json")
