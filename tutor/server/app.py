"""The application: the page, the JSON API, and the guard in front of both."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI

from hashi_tutor.records.puzzle import FORMAT
from hashi_tutor.server import api, files, page
from hashi_tutor.server.descriptions import described
from hashi_tutor.server.failures import explain_failures
from hashi_tutor.server.guard import Guard
from hashi_tutor.server.pool import Pool
from hashi_tutor.server.settings import Settings

_DESCRIPTION = (
    "Each route answers with the record that the command of the same name prints with --json. "
    "Routes that are not listed here belong to the page, and may change in any release."
)


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return described(super().openapi())


def create_app(settings: Settings) -> FastAPI:
    pool = Pool(settings.workers)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await pool.warm()
        yield
        pool.close()

    app = _Application(
        title="Hashi Tutor API",
        description=_DESCRIPTION,
        version=str(FORMAT),
        lifespan=lifespan,
        # FastAPI's own pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
    )
    app.state.settings, app.state.pool = settings, pool
    for router in (api.router, page.router, files.router):
        app.include_router(router)
    explain_failures(app)
    app.add_middleware(Guard, host=settings.host)
    return app
