"""What every request passes before a route sees it."""

import logging
import re
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hashi_tutor.errors import InputError
from hashi_tutor.formats.json_files.json_text import check_depth
from hashi_tutor.server.failures import RefusalError, failure
from hashi_tutor.server.settings import LOOPBACK, MAX_CONTENT_BYTES, MAX_JSON_BYTES

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::[0-9]{1,5})?")
_EVERY_ADDRESS = ("0.0.0.0", "::")
_HEADERS = {
    "content-security-policy": (
        # A lesson brings its own styles and pictures, and a player's picture is shown from memory.
        "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._host = host.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        answered = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            request = Request(scope, receive)
            self._check_caller(request.headers)
            await self._app(scope, _replaying(await _body(request), receive), send_with_headers)
        except ClientDisconnect:
            return
        except RefusalError as error:
            await failure(error.status, str(error))(scope, receive, send_with_headers)
        except Exception as error:
            logging.getLogger(__name__).error("A request for %r failed: %r", scope["path"], error)
            if not answered:
                message = "the tutor met a fault of its own; its terminal names it"
                await failure(500, message)(scope, receive, send_with_headers)

    def _check_caller(self, headers: Headers) -> None:
        """Another site could point a name of its own at this machine, or post to it from a page."""
        host = headers.get("host", "").lower()
        match = _HOST.fullmatch(host)
        if not match or not self._answers_to(match[1] or match[2]):
            raise RefusalError(400, "the Host header does not name this server; use the address it printed")
        origin = headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] != host:
            raise RefusalError(403, "pages from other sites may not use this server")

    def _answers_to(self, name: str) -> bool:
        if name in ("localhost", LOOPBACK, "::1", self._host):
            return True
        try:
            ip_address(name)
        except ValueError:
            return False
        return self._host in _EVERY_ADDRESS


async def _body(request: Request) -> bytes:
    # A file for one of the page's jobs is handed to a worker unread.
    is_file = request.scope["path"].startswith("/page/") and "question" in request.query_params
    limit = MAX_CONTENT_BYTES if is_file else MAX_JSON_BYTES
    too_large = RefusalError(413, f"the request is past the limit of {limit // 2**20} MB")
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and (len(stated) > 12 or int(stated) > limit):
        raise too_large
    body = bytearray()
    # A chunked body states no length, so it is counted as it comes.
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    if body:
        # A form on another site can send neither of these types.
        wanted = "application/octet-stream" if is_file else "application/json"
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != wanted:
            raise RefusalError(415, f"send the body with Content-Type: {wanted}")
        if not is_file:
            _check_json(body)
    return bytes(body)


def _check_json(body: bytearray) -> None:
    try:
        # UTF-16 can pass for UTF-8, and its nesting would then be misread.
        if 0 in body:
            raise UnicodeError
        check_depth(body.decode())
    except UnicodeError:
        raise RefusalError(400, "the body is not UTF-8 text") from None
    except InputError as error:
        raise RefusalError(400, str(error)) from None


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
