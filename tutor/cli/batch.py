"""One job over many puzzles: in order, perhaps on several cores, with progress, and past any bad file."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from operator import length_hint
from typing import Generic, NamedTuple, TypeVar

import typer

from hashi_tutor.cli import terminal
from hashi_tutor.cli.given import Given
from hashi_tutor.cli.inputs import Reading, Source, Unread
from hashi_tutor.cli.terminal import shortened
from hashi_tutor.errors import HashiError
from hashi_tutor.records.puzzle import FORMAT
from hashi_tutor.records.results import Check, Rating, Verdict, Walkthrough

_Item = TypeVar("_Item")
_Value = TypeVar("_Value")


class Outcome(NamedTuple, Generic[_Value]):
    """What came of one source: a value, or else an error."""

    source: str
    value: _Value | None
    error: str = ""
    # What the user should know of how it was read.
    caution: str = ""


class Report(NamedTuple):
    text: str
    status: int
    # Of the puzzle itself, where the job came to know it.
    verdict: Verdict | None = None


def status_of(result: Walkthrough | Check | Rating) -> int:
    if result.stopped:
        return terminal.STOPPED
    return terminal.DONE if result.verdict == "unique" else terminal.AT_FAULT


def outcomes(
    sources: Sequence[Source],
    reading: Reading,
    job: Callable[[Given], _Value],
    jobs: int,
    check_count: Callable[[int], None] | None = None,
) -> Iterator[Outcome[_Value]]:
    """One for each puzzle of each source. Errors and cautions go to standard error as well.

    `check_count` may refuse the number of puzzles before any is worked on.
    """
    puzzles: Iterable[Unread] = _Puzzles(sources, reading)
    if check_count:
        puzzles = list(puzzles)
        check_count(len(puzzles))
    attempt: Callable[[Unread], Outcome[_Value]] = partial(_attempt, reading, job)
    lost: Callable[[Unread], Outcome[_Value]] = _lost
    for outcome in mapped(attempt, puzzles, jobs, lost):
        if outcome.caution:
            terminal.note(outcome.caution)
        if outcome.value is None:
            terminal.complain(f"{shortened(outcome.source)}: {outcome.error}")
        yield outcome


def report(
    sources: Sequence[Source], reading: Reading, job: Callable[[Given], Report], jobs: int, as_json: bool
) -> None:
    """Print each report as it comes, and exit with the highest status."""
    status = terminal.DONE
    for index, (source, done, error, _) in enumerate(outcomes(sources, reading, job, jobs)):
        status = max(status, done.status if done else terminal.UNREADABLE)
        if as_json:
            terminal.show(done.text if done else error_record(source, error))
        elif done:
            is_alone = len(sources) == 1 and source == sources[0].name
            heading = "" if is_alone else "\n" * bool(index) + f"== {shortened(source)}\n"
            terminal.show(heading + done.text)
    raise typer.Exit(status)


def cause_of(error: Exception) -> str:
    """No fault in one input may end a batch, not even one that we did not foresee."""
    if isinstance(error, HashiError):
        return str(error)
    if isinstance(error, MemoryError):
        return "there is not enough memory for it"
    return f"hashi-tutor met a fault of its own here ({type(error).__name__}: {shortened(str(error))})"


def error_record(source: str, error: str) -> str:
    return json.dumps({"format": FORMAT, "source": source, "error": terminal.printable(error)})


def mapped(
    function: Callable[[_Item], _Value],
    items: Iterable[_Item],
    jobs: int,
    lost: Callable[[_Item], _Value] | None = None,
) -> Iterator[_Value]:
    """Like `map`, with a progress bar on a terminal. With several jobs the function must be picklable.

    `lost` gives the value for an item whose worker died. Without it, that is an error.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    waiting = iter(items)
    first = list(islice(waiting, 2))
    waiting = chain(first, waiting)
    if len(first) < 2:
        return map(function, waiting)
    if (workers := min(jobs or cores, 4 * cores)) < 2:
        return _with_progress(map(function, waiting), items)
    from hashi_tutor.cli.workers import in_workers

    return _with_progress(in_workers(function, waiting, workers, lost), items)


class _Puzzles:
    """The puzzles of some sources. A file is opened only when its turn comes, so the count grows."""

    def __init__(self, sources: Sequence[Source], reading: Reading) -> None:
        self._sources, self._reading = sources, reading
        self._count = len(sources)

    def __iter__(self) -> Iterator[Unread]:
        for source in self._sources:
            try:
                puzzles = self._reading.split(source)
            except Exception as error:
                puzzles = [Unread(source.name, None, cause_of(error))]
            self._count += len(puzzles) - 1
            yield from puzzles

    def __length_hint__(self) -> int:
        return self._count


def _attempt(reading: Reading, job: Callable[[Given], _Value], unread: Unread) -> Outcome[_Value]:
    caution = ""
    try:
        given = reading.read(unread)
        caution = given.caution()
        value = job(given)
        return Outcome(unread.name, value, "", caution or given.caution(getattr(value, "verdict", None)))
    except Exception as error:
        return Outcome(unread.name, None, cause_of(error), caution)


def _lost(unread: Unread) -> Outcome[_Value]:
    return Outcome(unread.name, None, "the process working on it was killed, perhaps for lack of memory")


def _with_progress(values: Iterable[_Value], items: object) -> Iterator[_Value]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield from values
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    console = Console(stderr=True, soft_wrap=True)
    # Results pass through the bar's console only if they are bound for the same screen.
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        task = progress.add_task("", total=length_hint(items))
        for value in values:
            progress.update(task, total=length_hint(items), advance=1)
            yield value
