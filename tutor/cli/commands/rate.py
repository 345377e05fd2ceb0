"""`rate`."""

import csv
import io
from collections.abc import Iterable
from functools import partial
from typing import Annotated

import typer

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Rating
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.teaching import rating

_FIELDS = (
    "source",
    "verdict",
    "hardest_rule",
    "level",
    "score",
    "first_needed",
    "tightest",
    "stopped",
    "ladder",
)
_STOPPED = {"time": "(out of time)", "rules": "(beyond the allowed rules)"}


def rate(
    puzzles: options.Puzzles,
    as_json: options.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, with a column for each rule.")] = False,
    jobs: options.Jobs = 0,
    rules: options.Rules = None,
    max_level: options.MaxLevel = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    bridges: options.Bridges = None,
) -> None:
    """Rate puzzles by the hardest rule that they need, ignoring any marks."""
    if as_json and as_csv:
        raise InputError("give --json or --csv, not both")
    job = partial(_rate, inputs.reach(rules, max_level, time_limit))
    sources, reading = inputs.sources(puzzles), inputs.Reading(format, max_bridges, bridges)
    status = terminal.DONE
    rows: list[list[object]] = [["Puzzle", "Verdict", "Level", "Score", "Hardest rule", "First at step"]]
    if as_csv:
        terminal.show(_csv_line([*_FIELDS, "error", *RULES]))
    for source, found, error in batch.outcomes(sources, reading, job, jobs):
        status = max(status, batch.status_of(found) if found else terminal.UNREADABLE)
        if as_json:
            terminal.show(terminal.as_json(found) if found else batch.error_record(source, error))
        elif as_csv:
            terminal.show(_csv_line(_csv_row(source, found, error)))
        elif found:
            rows.append(_table_row(found))
    if rows[1:]:
        terminal.show(terminal.table(rows))
    raise typer.Exit(status)


def _rate(reach: inputs.Reach, source: str, puzzle: AnyPuzzle) -> Rating:
    return rating.rate(puzzle, **reach).from_source(source)


def _table_row(found: Rating) -> list[object]:
    score = found.score and f"{found.score:.3f}"
    rule = _STOPPED[found.stopped] if found.stopped else found.hardest_rule
    return [inputs.shortened(found.source), found.verdict, found.level, score, rule, found.first_needed]


def _csv_row(source: str, found: Rating | None, error: str) -> list[object]:
    counts = found and found.counts
    return [
        source,
        *(found and getattr(found, field) for field in _FIELDS[1:]),
        terminal.printable(error),
        *(counts.get(rule, 0) if counts else None for rule in RULES),
    ]


def _csv_line(cells: Iterable[object]) -> str:
    """A spreadsheet would run a cell that starts like a formula, so that gets an apostrophe."""
    line = io.StringIO()
    safe = [f"'{cell}" if str(cell).lstrip().startswith(("=", "+", "-", "@")) else cell for cell in cells]
    csv.writer(line, lineterminator="").writerow(safe)
    return line.getvalue()
