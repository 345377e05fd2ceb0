"""Where routes hand in their work: it sets the time allowed, and keeps answers that are asked for again."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from hashi_tutor.server.pool import Pool
from hashi_tutor.server.settings import Settings

# The engine minds its own time limit. A job is killed only when it has run far past that.
_OVERRUN = 2
_SPARE_SECONDS = 30.0
# A new worker costs more than the end of a short job that nobody is waiting for.
_GRACE = 1.0
_CACHE_BYTES = 64 * 2**20


class Cache:
    """Recent answers. The one unused for longest goes first."""

    def __init__(self, room: int = _CACHE_BYTES) -> None:
        self._room = room
        self._answers: dict[Hashable, bytes] = {}

    def get(self, key: Hashable) -> bytes | None:
        if (answer := self._answers.pop(key, None)) is not None:
            self._answers[key] = answer
        return answer

    def put(self, key: Hashable, answer: bytes) -> None:
        self._answers[key] = answer
        while len(self._answers) > 1 and sum(map(len, self._answers.values())) > self._room:
            del self._answers[next(iter(self._answers))]


class _Desk:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._pool: Pool = request.app.state.pool
        self._cache: Cache = request.app.state.cache
        self._settings: Settings = request.app.state.settings

    def seconds(self, asked: float | None = None) -> float:
        """A caller may shorten the server's time limit, but not lengthen it."""
        return self._settings.time_limit if asked is None else min(asked, self._settings.time_limit)

    async def run(self, job: Callable[..., bytes], *arguments: object, extra_seconds: float = 0) -> bytes:
        seconds = _OVERRUN * self._settings.time_limit + _SPARE_SECONDS + extra_seconds
        work = asyncio.create_task(self._pool.run(partial(job, *arguments), seconds))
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

    async def json(self, job: Callable[..., bytes], *arguments: object) -> Response:
        return Response(await self.run(job, *arguments), media_type="application/json")

    async def kept(self, key: Hashable, job: Callable[..., bytes], *arguments: object) -> bytes:
        if (answer := self._cache.get(key)) is None:
            answer = await self.run(job, *arguments)
            self._cache.put(key, answer)
        return answer

    async def _departure(self) -> None:
        # A GET's route leaves its empty body unread, so that message may come first.
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


async def _desk(request: Request) -> _Desk:
    return _Desk(request)


Desk = Annotated[_Desk, Depends(_desk)]
