"""One job over many puzzles: in order, perhaps on several cores, with progress, and past any bad file."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import typer

from hashi_tutor.cli import terminal
from hashi_tutor.cli.inputs import Reading, Source, shortened
from hashi_tutor.errors import HashiError
from hashi_tutor.records.puzzle import FORMAT, AnyPuzzle
from hashi_tutor.records.results import Check, Rating, Walkthrough

_Item = TypeVar("_Item")
_Value = TypeVar("_Value")


class Outcome(NamedTuple, Generic[_Value]):
    """What came of one source: a value, or else an error."""

    source: str
    value: _Value | None
    error: str = ""


class Report(NamedTuple):
    text: str
    status: int


def status_of(result: Walkthrough | Check | Rating) -> int:
    if result.stopped:
        return terminal.STOPPED
    return terminal.DONE if result.verdict == "unique" else terminal.AT_FAULT


def outcomes(
    sources: Sequence[Source], reading: Reading, job: Callable[[str, AnyPuzzle], _Value], jobs: int
) -> Iterator[Outcome[_Value]]:
    """The job gets a source's name and its puzzle. Each error goes to standard error as well."""
    for outcome in mapped(partial(_attempt, reading, job), sources, jobs):
        if outcome.value is None:
            terminal.complain(f"{shortened(outcome.source)}: {outcome.error}")
        yield outcome


def report(
    sources: Sequence[Source],
    reading: Reading,
    job: Callable[[str, AnyPuzzle], Report],
    jobs: int,
    as_json: bool,
) -> None:
    """Print each report as it comes, and exit with the highest status."""
    status = terminal.DONE
    for index, (source, done, error) in enumerate(outcomes(sources, reading, job, jobs)):
        status = max(status, done.status if done else terminal.UNREADABLE)
        if as_json:
            terminal.show(done.text if done else error_record(source, error))
        elif done:
            heading = "\n" * bool(index) + f"== {shortened(source)}\n" if sources[1:] else ""
            terminal.show(heading + done.text)
    raise typer.Exit(status)


def error_record(source: str, error: str) -> str:
    return json.dumps({"format": FORMAT, "source": source, "error": terminal.printable(error)})


def mapped(function: Callable[[_Item], _Value], items: Sequence[_Item], jobs: int) -> Iterator[_Value]:
    """Like `map`, with a progress bar on a terminal. With several jobs the function must be picklable."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(jobs or cores, len(items), 4 * cores)
    if workers < 2:
        yield from _with_progress(map(function, items), len(items))
        return
    from multiprocessing import Pool

    # Ctrl-C reaches every process. The parent alone answers it, by ending the pool.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        chunk = max(1, min(8, len(items) // (8 * workers)))
        yield from _with_progress(pool.imap(function, items, chunk), len(items))


def _attempt(reading: Reading, job: Callable[[str, AnyPuzzle], _Value], source: Source) -> Outcome[_Value]:
    try:
        return Outcome(source.name, job(source.name, reading.read(source)))
    except HashiError as error:
        return Outcome(source.name, None, str(error))


def _with_progress(values: Iterable[_Value], total: int) -> Iterator[_Value]:
    if total < 2 or not (sys.stderr and sys.stderr.isatty()):
        yield from values
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    console = Console(stderr=True, soft_wrap=True)
    # Results pass through the bar's console only if they are bound for the same screen.
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        yield from progress.track(values, total=total)
