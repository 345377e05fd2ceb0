"""The command line. It reads arguments, calls the library and prints."""

import atexit
import gc
import os
import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from hashi_tutor.cli import commands, terminal
from hashi_tutor.errors import GenerationError, HashiError

# Each module under `commands` has a function of its own name. The help lists them in this order.
_ORDER = "explain draw solve hint scan rate check convert book rules lesson generate stats serve site"
_COMMANDS = sorted((found.name for found in iter_modules(commands.__path__)), key=_ORDER.split().index)


def main() -> None:
    # A solve makes many small objects and few cycles, so collecting often, or at exit, only costs time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Otherwise pydantic reads every installed package's metadata in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")
    terminal.prepare()
    try:
        application(sys.argv[1:2])(prog_name="hashi-tutor")
    except HashiError as error:
        terminal.complain(str(error))
        sys.exit(terminal.STOPPED if isinstance(error, GenerationError) else terminal.UNREADABLE)
    except KeyboardInterrupt:
        sys.exit(terminal.INTERRUPTED)


def application(wanted: list[str]) -> typer.Typer:
    """With only the wanted command if there is such a one, since loading the rest would slow a hint."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for name in [name for name in wanted if name in _COMMANDS] or _COMMANDS:
        app.command(name)(getattr(import_module(f"{__name__}.commands.{name}"), name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        terminal.show(f"hashi-tutor {version('hashi-tutor')}")
        raise typer.Exit


def _options(
    version: bool = typer.Option(False, "--version", callback=_show_version, help="Show the version."),
) -> None:
    """A teacher of Hashi (Bridges) that gives the reason for every step."""
