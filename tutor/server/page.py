"""Routes for the page alone. They are no part of the documented API, and may change in any release."""

from mimetypes import guess_type
from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response

from hashi_tutor.page import articles, hints, playback, puzzles, records
from hashi_tutor.page.page_questions import StepsQuestion, Wish
from hashi_tutor.page.questions import HintQuestion, PuzzleQuestion
from hashi_tutor.publishing.articles.lessons import BASICS
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.server.desk import Desk

# Drawing every frame of a large puzzle takes longer than solving it.
_ARTICLE_SECONDS = 120
_LESSON_POLICY = "default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'; frame-ancestors 'self'"

router = APIRouter(prefix="/page", include_in_schema=False)


@router.post("/open")
async def open_position(question: PuzzleQuestion, desk: Desk) -> Response:
    return await desk.json(puzzles.position, question)


@router.post("/read")
async def read_file(
    request: Request, desk: Desk, input_format: str | None = None, max_bridges: int | None = None
) -> Response:
    return await desk.json(puzzles.file, await request.body(), input_format, max_bridges)


@router.get("/rules")
async def rules(desk: Desk) -> Response:
    return Response(await desk.kept("page rules", puzzles.rules), media_type="application/json")


@router.post("/generate")
async def generate(wish: Wish, desk: Desk) -> Response:
    return await desk.json(puzzles.generated, wish, desk.seconds(wish.time_limit))


@router.post("/verdict")
async def verdict(question: PuzzleQuestion, desk: Desk) -> Response:
    return await desk.json(puzzles.verdict, question, desk.seconds(question.time_limit))


@router.post("/hint")
async def hint(question: HintQuestion, desk: Desk) -> Response:
    return await desk.json(hints.advice, question, desk.seconds(question.time_limit))


@router.post("/soundness")
async def soundness(question: PuzzleQuestion, desk: Desk) -> Response:
    return await desk.json(hints.soundness, question, desk.seconds(question.time_limit))


@router.post("/ending")
async def ending(question: PuzzleQuestion, desk: Desk) -> Response:
    return await desk.json(hints.ending, question)


@router.post("/outline")
async def outline(question: PuzzleQuestion, desk: Desk) -> Response:
    return await desk.json(playback.outline, await _walkthrough(question, desk))


@router.post("/steps")
async def steps(question: StepsQuestion, desk: Desk) -> Response:
    return await desk.json(playback.steps, await _walkthrough(question, desk), question.start, question.count)


@router.post("/article")
async def article(question: PuzzleQuestion, desk: Desk) -> Response:
    record = await _walkthrough(question, desk)
    archive = await desk.run(articles.article, record, extra_seconds=_ARTICLE_SECONDS)
    return Response(archive, media_type="application/zip")


@router.get("/lessons/{theme}/{topic}/{name:path}")
async def lesson(theme: Literal["light", "dark"], topic: str, name: str, desk: Desk) -> Response:
    if topic != BASICS and topic not in RULES:
        raise HTTPException(404)
    archive = await desk.kept(("lesson", topic, theme), articles.lesson, topic, theme)
    if (content := articles.unzipped(archive, name)) is None:
        raise HTTPException(404)
    return Response(content, 200, {"content-security-policy": _LESSON_POLICY}, guess_type(name)[0])


async def _walkthrough(question: PuzzleQuestion, desk: Desk) -> bytes:
    key = "walkthrough", repr([getattr(question, field) for field in PuzzleQuestion.model_fields])
    return await desk.kept(key, records.solve, question, desk.seconds(question.time_limit))
