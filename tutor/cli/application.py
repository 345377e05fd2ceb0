"""The commands as one Typer application, and how its errors end the process."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from hashi_tutor.cli import commands, terminal
from hashi_tutor.errors import GenerationError, HashiError

# Each module under `commands` has a function of its own name. The help lists them in this order.
_ORDER = "explain draw solve hint scan rate check convert book rules lesson generate stats serve site"
_COMMANDS = sorted((found.name for found in iter_modules(commands.__path__)), key=_ORDER.split().index)


def run(app: typer.Typer) -> None:
    terminal.prepare()
    try:
        app(prog_name="hashi-tutor")
    except HashiError as error:
        terminal.complain(str(error))
        sys.exit(terminal.STOPPED if isinstance(error, GenerationError) else terminal.UNREADABLE)


def application(wanted: list[str]) -> typer.Typer:
    """With only the wanted command if there is such a one, since loading the rest would slow a hint."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for name in [name for name in wanted if name in _COMMANDS] or _COMMANDS:
        app.command(name)(getattr(import_module(f"{commands.__name__}.{name}"), name))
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
