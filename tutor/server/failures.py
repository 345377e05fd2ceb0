"""Whatever goes wrong reaches the caller as one JSON message."""

import json
from collections.abc import Mapping
from typing import Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from hashi_tutor.errors import HashiError
from hashi_tutor.page.questions import describe_fault
from hashi_tutor.records.puzzle import FORMAT, Record


class Failure(Record):
    """Why a request was not answered, in words fit to show to a user."""

    format: Literal[1] = 1
    error: str


class RefusalError(HashiError):
    """A request that the server turns down for reasons of its own, and not for its puzzle."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def failure(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    # ASCII, as a message may quote half a surrogate pair.
    return Response(json.dumps({"format": FORMAT, "error": message}), status, headers, "application/json")


def explain_failures(app: FastAPI) -> None:
    @app.exception_handler(HashiError)
    async def refused(request: Request, error: HashiError) -> Response:
        return failure(error.status if isinstance(error, RefusalError) else 422, str(error))

    @app.exception_handler(RequestValidationError)
    async def misshapen(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        if fault["type"] == "json_invalid":
            return failure(400, f"the body is not valid JSON: see character {fault['loc'][-1] + 1}")
        return failure(422, describe_fault({**fault, "loc": fault["loc"][1:]}))

    @app.exception_handler(HTTPException)
    async def misdirected(request: Request, error: HTTPException) -> Response:
        messages = {
            400: "the body cannot be read as JSON",
            404: "there is nothing at this address; /docs lists the API",
            405: f"this address does not take {request.method}; /docs lists the API",
        }
        return failure(error.status_code, messages.get(error.status_code, error.detail), error.headers)
