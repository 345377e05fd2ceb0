"""Running a request's jobs in the pool, for as long as the time allowed lasts and the caller stays."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from hashi_tutor.page.dispatch import Job
from hashi_tutor.page.questions import Question
from hashi_tutor.server.pool import Pool

# The engine minds its own time limit. A job is killed only when it has run far past that.
_OVERRUN = 2
_SPARE_SECONDS = 30.0
# A new worker costs more than the end of a short job that nobody is waiting for.
_GRACE = 1.0


class _Jobs:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._pool: Pool = request.app.state.pool
        self.time_limit: float = request.app.state.settings.time_limit

    async def run(self, job: Job, extra_seconds: float = 0) -> bytes:
        seconds = _OVERRUN * self.time_limit + _SPARE_SECONDS + extra_seconds
        work = asyncio.create_task(self._pool.run(job, seconds))
        gone = asyncio.create_task(self._departure())
        try:
            await asyncio.wait((work, gone), return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait((work,), timeout=_GRACE)
            if not work.done():
                raise ClientDisconnect
            return work.result()
        finally:
            work.cancel()
            gone.cancel()

    async def answer(self, job: Callable[..., bytes], question: Question) -> Response:
        record = await self.run(partial(job, question, question.seconds(self.time_limit)))
        return Response(record, media_type="application/json")

    async def _departure(self) -> None:
        # A GET's route leaves its empty body unread, so that message may come first.
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


Jobs = Annotated[_Jobs, Depends(_Jobs)]
