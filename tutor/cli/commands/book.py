"""`book`."""

import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.given import Given
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.publishing.book import entries, making
from hashi_tutor.publishing.vetting import LeftOut
from hashi_tutor.teaching.options import deadline_after

_PER_PAGE = "The most puzzles on a page: 1, 2, 4 or 6. Large boards get more room."
_TEMPLATES = "A folder of templates to use in place of the built-in ones."


def book(
    puzzles: options.Puzzles,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE.pdf", help="The book to write.", readable=False)
    ],
    title: Annotated[str | None, Option("--title", help="For the title page.")] = None,
    author: Annotated[str | None, Option("--author", help="For the title page.")] = None,
    paper: Annotated[str, Option("--paper", help="a4 or letter.")] = "a4",
    per_page: Annotated[int, Option("--per-page", metavar="N", help=_PER_PAGE)] = 4,
    templates: Annotated[Path | None, Option("--templates", metavar="DIR", help=_TEMPLATES)] = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    jobs: options.Jobs = 1,
) -> None:
    """Typeset puzzles with hints and solutions, or drills as a worksheet."""
    edition = making.Edition(output, title, author, paper, per_page, templates)
    deadline_after(time_limit)
    job = partial(_prepare, time_limit, templates)
    outcomes = list(
        batch.outcomes(inputs.sources(puzzles), inputs.Reading(format, max_bridges, numbers), job, jobs)
    )
    kept, left_out = making.select(outcome.value for outcome in outcomes if outcome.value)
    statuses = [terminal.UNREADABLE for outcome in outcomes if not outcome.value]
    for each in left_out:
        terminal.complain(f"{each.name} is left out: {each.reason}")
        statuses.append(terminal.STOPPED if each.is_out_of_time else terminal.AT_FAULT)
    if kept:
        with _waiting("Typesetting"):
            notes = making.write(kept, edition)
        for note in notes:
            terminal.complain(note)
        rows = ((number, entry.content["level"], entry.name) for number, entry in enumerate(kept, 1))
        terminal.show(f"{terminal.table(rows)}\nWrote {terminal.printable(str(output))}")
    else:
        terminal.complain("there is no puzzle to print, so no book was written")
    raise typer.Exit(max(statuses, default=terminal.DONE))


def _prepare(time_limit: float, templates: Path | None, given: Given) -> entries.Entry | LeftOut:
    return entries.prepare(terminal.shortened(given.name), given.puzzle, time_limit, templates)


def _waiting(words: str) -> AbstractContextManager[object]:
    if not (sys.stderr and sys.stderr.isatty()):
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(words)
