"""`rate`."""

import csv
import io
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, NamedTuple

import typer

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.given import Doubts, Given, with_doubts
from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.results import Rating, Verdict
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.teaching import rating

# Programs read these by their place, so a new column goes last. So does a rule that is not listed yet.
_COLUMNS = (
    "source verdict hardest_rule level score first_needed tightest stopped ladder error finished-island "
    "crossing-block last-neighbour full-house one-short-of-full exact-fit leftover isolated-pair "
    "connectivity-cut sealed-group isolated-triple sealing-ways no-through-road starving-bridge "
    "severing-bridge parity even-cut shared-neighbours two-colours forced-seal forced-shortage what-if "
    "nested-what-if fingerprint repeats title"
)
_HEADINGS = "Puzzle", "Title", "Verdict", "Level", "Score", "Hardest rule", "First at step", "Repeats"
_KINDS = {"unique": "sound", "multiple": "flawed", "none": "flawed", "undecided": "undecided"}
_STOPPED = {"time": "(out of time)", "rules": "(beyond the allowed rules)"}


def rate(
    puzzles: options.Puzzles,
    as_json: options.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, with a column for each rule.")] = False,
    sort: Annotated[bool, typer.Option("--sort", help="Easiest first, and the unrated last.")] = False,
    jobs: options.Jobs = 0,
    rules: options.Rules = None,
    max_level: options.MaxLevel = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    bridges: options.Bridges = None,
    islands: options.Set = None,
) -> None:
    """Rate puzzles by the hardest rule that they need, ignoring any marks."""
    if as_json and as_csv:
        raise InputError("give --json or --csv, not both")
    job = partial(_rate, inputs.reach(rules, max_level, time_limit))
    reading = inputs.Reading(format, max_bridges, numbers, bridges, islands)
    rows: Iterable[_Row] = _with_repeats(batch.outcomes(inputs.sources(puzzles), reading, job, jobs))
    if sort:
        rows = sorted(rows, key=lambda row: (row.rating and row.rating.score) or math.inf)
    columns = list(dict.fromkeys([*_COLUMNS.split(), *RULES]))
    if as_csv:
        terminal.use_utf8()
        terminal.show(_csv_line(columns))
    status, tabled = terminal.DONE, []
    for row in rows:
        status = max(status, batch.status_of(row.rating) if row.rating else terminal.UNREADABLE)
        if as_json:
            terminal.show(
                with_doubts(row.rating, row.doubts)
                if row.rating
                else batch.error_record(row.source, row.error)
            )
        elif as_csv:
            terminal.show(_csv_line(map(_csv_cells(row).get, columns)))
        else:
            tabled.append(row.rating)
    if any(tabled):
        terminal.show(f"{_table(list(filter(None, tabled)))}\n\n{_summary(tabled)}")
    raise typer.Exit(status)


class _Rated(NamedTuple):
    rating: Rating
    doubts: Doubts

    @property
    def verdict(self) -> Verdict:
        return self.rating.verdict


class _Row(NamedTuple):
    source: str
    rating: Rating | None
    doubts: Doubts = None
    error: str = ""


def _rate(reach: inputs.Reach, given: Given) -> _Rated:
    found = rating.rate(given.puzzle, **reach)
    return _Rated(found.model_copy(update={"source": given.name, "title": given.puzzle.title}), given.doubts)


def _with_repeats(outcomes: Iterable[batch.Outcome[_Rated]]) -> Iterator[_Row]:
    first_with: dict[str | None, str] = {}
    for source, rated, error, _ in outcomes:
        if rated is None:
            yield _Row(source, None, error=error)
        else:
            earlier = first_with.get(rated.rating.fingerprint)
            first_with.setdefault(rated.rating.fingerprint, source)
            yield _Row(source, rated.rating.model_copy(update={"repeats": earlier}), rated.doubts)


def _table(ratings: Sequence[Rating]) -> str:
    columns = zip(_HEADINGS, *map(_table_row, ratings), strict=True)
    kept = [column for column in columns if any(column[1:]) or column[0] not in ("Title", "Repeats")]
    return terminal.table(zip(*kept, strict=True))


def _table_row(found: Rating) -> list[object]:
    score = found.score and f"{found.score:.3f}"
    rule = _STOPPED[found.stopped] if found.stopped else found.hardest_rule
    source, repeats = (terminal.shortened(name or "") for name in (found.source, found.repeats))
    title = terminal.printable(found.title or "")[:40]
    return [source, title, found.verdict, found.level, score, rule, found.first_needed, repeats]


def _summary(ratings: Iterable[Rating | None]) -> str:
    """Each puzzle is counted once: a repeat is neither sound nor flawed."""
    counts = Counter(
        "unreadable" if not found else "repeated" if found.repeats else _KINDS[found.verdict]
        for found in ratings
    )
    kinds = ["sound", "flawed", "repeated", *(kind for kind in ("undecided", "unreadable") if counts[kind])]
    return ", ".join(f"{counts[kind]} {kind}" for kind in kinds) + "."


def _csv_cells(row: _Row) -> dict[str, object]:
    cells: dict[str, object] = dict(row.rating or ())
    if row.rating and (counts := row.rating.counts):
        cells |= {rule: counts.get(rule, 0) for rule in RULES}
    cells |= {"source": row.source, "error": row.error}
    return {name: terminal.printable(cell) if isinstance(cell, str) else cell for name, cell in cells.items()}


def _csv_line(cells: Iterable[object]) -> str:
    """A spreadsheet would run a cell that starts like a formula, so that gets an apostrophe."""
    line = io.StringIO()
    safe = [f"'{cell}" if str(cell).lstrip().startswith(("=", "+", "-", "@")) else cell for cell in cells]
    csv.writer(line, lineterminator="").writerow(safe)
    return line.getvalue()
