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
from hashi_tutor.publishing.book.edition import Edition, check_count
from hashi_tutor.publishing.book.paper import FEWEST_PAGES
from hashi_tutor.publishing.vetting import LeftOut
from hashi_tutor.teaching.options import deadline_after

_PAPER = "a4, a5, b5, letter, or any trim size, such as 6x9in or 148x210mm."
_PER_PAGE = "The most puzzles on a page: 1, 2, 4 (the default) or 6. Large boards get more room."
_HINTS = "No hints, a nudge for each puzzle, or a nudge and its explanation."
_LESSONS = "Teach each idea before the first puzzle that needs it."
_NOTES = "Markdown with the copyright page's details, an introduction and a closing."
_KEEP_ORDER = "Print the puzzles in the order given, not easiest first."
_SCREEN = "For reading as a PDF: links, bookmarks, even margins and no blank pages."
_TEMPLATES = "A folder of templates to use in place of the built-in ones."


def book(
    puzzles: options.Puzzles,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE.pdf", help="The book to write.", readable=False)
    ],
    title: Annotated[str | None, Option("--title", help="For the title page.")] = None,
    author: Annotated[str | None, Option("--author", help="For the title page.")] = None,
    paper: Annotated[str, Option("--paper", help=_PAPER)] = "a4",
    per_page: Annotated[int | None, Option("--per-page", metavar="N", help=_PER_PAGE)] = None,
    hints: Annotated[str, Option("--hints", metavar="none|nudges|full", help=_HINTS)] = "full",
    lessons: Annotated[bool, Option("--lessons", help=_LESSONS)] = False,
    notes: Annotated[Path | None, Option("--notes", metavar="FILE", help=_NOTES)] = None,
    keep_order: Annotated[bool, Option("--keep-order", help=_KEEP_ORDER)] = False,
    screen: Annotated[bool, Option("--screen", help=_SCREEN)] = False,
    templates: Annotated[Path | None, Option("--templates", metavar="DIR", help=_TEMPLATES)] = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    jobs: options.Jobs = 1,
) -> None:
    """Typeset puzzles with hints and solutions, or drills as a worksheet."""
    edition = Edition(
        path=output,
        title=title,
        author=author,
        paper=paper,
        per_page=per_page,
        hints=hints,
        lessons=lessons,
        keep_order=keep_order,
        screen=screen,
        notes=notes,
        templates=templates,
    )
    deadline_after(time_limit)
    sources, reading = inputs.sources(puzzles), inputs.Reading(format, max_bridges, numbers)
    outcomes = list(
        batch.outcomes(sources, reading, partial(_prepare, time_limit, templates), jobs, check_count)
    )
    with _waiting("Typesetting"):
        written = making.write((outcome.value for outcome in outcomes if outcome.value), edition)
    statuses = [terminal.UNREADABLE for outcome in outcomes if not outcome.value]
    for each in written.left_out:
        terminal.complain(f"{each.name} is left out: {each.reason}")
        statuses.append(terminal.STOPPED if each.is_out_of_time else terminal.AT_FAULT)
    for warning in written.warnings:
        terminal.complain(warning)
    if written.entries:
        rows = (
            (number, entry.content["level"], entry.name) for number, entry in enumerate(written.entries, 1)
        )
        terminal.show(
            f"{terminal.table(rows)}\n{_size(written, edition)}\nWrote {terminal.printable(str(output))}"
        )
    else:
        terminal.complain("there is no puzzle to print, so no book was written")
    raise typer.Exit(max(statuses, default=terminal.DONE))


def _prepare(time_limit: float, templates: Path | None, given: Given) -> entries.Entry | LeftOut:
    return entries.prepare(terminal.shortened(given.name), given.puzzle, time_limit, templates)


def _size(written: making.Written, edition: Edition) -> str:
    """What the maker of the cover needs to know."""
    size = f"{written.pages} page{'s' * (written.pages != 1)} of {edition.trim}"
    if not written.is_bound:
        return size
    thin = f"; KDP binds no fewer than {FEWEST_PAGES}" if written.pages < FEWEST_PAGES else ""
    return f"Interior: {size}, no bleed{thin}"


def _waiting(words: str) -> AbstractContextManager[object]:
    if not (sys.stderr and sys.stderr.isatty()):
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(words)
