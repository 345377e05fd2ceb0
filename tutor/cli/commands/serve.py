"""`serve`."""

import os
import sys
from importlib.util import find_spec
from typing import Annotated

from typer import Option

from hashi_tutor.cli import options, terminal
from hashi_tutor.errors import HashiError
from hashi_tutor.server.settings import DEFAULT_PORT, DEFAULT_TIME_LIMIT, LOOPBACK, Settings


def serve(
    port: Annotated[
        int, Option("--port", help="The port to listen on. 0 takes any free one.")
    ] = DEFAULT_PORT,
    host: Annotated[
        str, Option("--host", help="The address to listen on. Anyone who can reach it can use the tutor.")
    ] = LOOPBACK,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    browser: Annotated[bool, Option("--browser/--no-browser", help="Open the page in a browser.")] = True,
) -> None:
    """Open the tutor in a browser: enter a puzzle, play it and ask for help."""
    settings = Settings(host=host, port=port, time_limit=time_limit)
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise HashiError('serve needs the web extra; in the project\'s folder, run: pip install ".[web]"')
    from hashi_tutor.server.running import run

    def announce(address: str) -> None:
        terminal.show(f"The tutor is at {address} (Ctrl-C stops it)")
        if browser and _has_desktop():
            _open(address)

    run(settings, announce)


def _has_desktop() -> bool:
    """A script wants no window, and with no display a text browser would take over the terminal."""
    has_display = sys.platform in ("win32", "darwin") or bool(
        {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    )
    return has_display and sys.stdout.isatty()


def _open(address: str) -> None:
    import threading
    import webbrowser

    # Some browsers return only when they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
