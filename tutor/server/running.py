"""Listening on a port until Ctrl-C."""

import errno
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from hashi_tutor.errors import InputError
from hashi_tutor.server.app import create_app
from hashi_tutor.server.settings import LOOPBACK, Settings


def run(settings: Settings, on_ready: Callable[[str], None]) -> None:
    """Serve until interrupted. `on_ready` is given the page's address once it can be opened."""
    # Killing a worker that has just died can reap it ahead of asyncio, which then warns of nothing amiss.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    # uvicorn shuts down in good order, and then raises the interrupt again.
    with _listen(settings) as listener, suppress(KeyboardInterrupt):
        address = _address(settings.host, listener.getsockname()[1])
        _Server(settings, lambda: on_ready(address)).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, settings: Settings, on_ready: Callable[[], None]) -> None:
        self._app = create_app(settings)
        self._on_ready = on_ready
        super().__init__(
            uvicorn.Config(
                self._app,
                log_level="error",
                ws="none",
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=2,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open requests, so their work is ended first, and so are callers who have stalled.
        self._app.state.pool.close()
        for connection in list(self.server_state.connections):
            connection.transport.close()
        await super().shutdown(sockets)


def _listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address[:2], family=family)
    except UnicodeError:
        raise InputError(f"{host!r} is not a host name or an address") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "choose another with --port, or any free one with --port 0"
            raise InputError(f"port {port} is already in use; {advice}") from None
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None


def _address(host: str, port: int) -> str:
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
