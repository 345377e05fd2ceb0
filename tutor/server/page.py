"""The route for the page alone. It is no part of the documented API, and may change in any release."""

from functools import partial

from anyio import from_thread, to_thread
from fastapi import APIRouter, Request, Response

from hashi_tutor.errors import HashiError
from hashi_tutor.page.dispatch import Job, dispatch, refusal
from hashi_tutor.server.failures import RefusalError
from hashi_tutor.server.jobs import Jobs

# Drawing every frame of a large puzzle takes longer than solving it.
_ARTICLE_SECONDS = 120

router = APIRouter(include_in_schema=False)


@router.post("/page/{name:path}")
async def job(name: str, request: Request, jobs: Jobs, question: str | None = None) -> Response:
    """The body is the question, unless it is a file. The question is then in the address."""

    def run(job: Job) -> bytes:
        return from_thread.run(jobs.run, job, _ARTICLE_SECONDS if name.endswith("/article") else 0)

    body = await request.body()
    parts = (body, b"") if question is None else (question, body)
    work = partial(dispatch, name, *parts, time_limit=jobs.time_limit, run=run)
    try:
        return Response(await to_thread.run_sync(work), media_type="application/octet-stream")
    except RefusalError:
        raise
    except HashiError as error:
        return Response(refusal(error), 422, media_type="application/json")
