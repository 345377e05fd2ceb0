"""`stats`."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

import typer

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.given import Given
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.teaching.options import deadline_after

if TYPE_CHECKING:
    from hashi_tutor.teaching.stats import Profile, Stats


def stats(
    puzzles: options.Puzzles,
    as_json: options.Json = False,
    jobs: options.Jobs = 0,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
) -> None:
    """Describe a collection: its islands, numbers, bridges, openings and levels."""
    from hashi_tutor.teaching.stats import summarise

    deadline_after(time_limit)
    sources, reading = inputs.sources(puzzles), inputs.Reading(format, max_bridges, numbers)
    status = terminal.DONE
    profiles = []
    for source, found, error, _ in batch.outcomes(sources, reading, partial(_profile, time_limit), jobs):
        status = max(status, batch.status_of(found.rating) if found else terminal.UNREADABLE)
        if found:
            profiles.append(found)
        elif as_json:
            terminal.show(batch.error_record(source, error))
    if profiles:
        summary = summarise(profiles)
        terminal.show(terminal.as_json(summary) if as_json else terminal.table(_rows(summary)))
    raise typer.Exit(status)


def _profile(time_limit: float, given: Given) -> "Profile":
    from hashi_tutor.teaching.rating import rate
    from hashi_tutor.teaching.stats import profile

    return profile(given.puzzle, rate(given.puzzle, time_limit=time_limit), time_limit)


def _rows(summary: "Stats") -> Iterator[tuple[object, ...]]:
    islands, density, openings = summary.islands, summary.density, summary.openings
    yield "Puzzles", "", summary.puzzles, ""
    yield from _counts("Verdict", summary.verdicts.items())
    yield "Islands a board", "median", f"{islands.median:g}", ""
    yield "", "range", f"{islands.min:g} to {islands.max:g}", ""
    if density:
        yield "Cells with an island", "median", "", f"{density.median:.0%}"
    yield from _counts("Neighbours in sight", summary.neighbours.items())
    yield "", "mean", f"{summary.mean_neighbours:.2f}", ""
    yield from _counts("Number", summary.numbers.items())
    if summary.double_share is not None:
        yield "Double bridges", "", "", f"{summary.double_share:.0%}"
    yield "Opens with", "full-house", "", f"{openings.full_house:.0%}"
    yield "", "one-short-of-full", "", f"{openings.one_short_of_full:.0%}"
    yield "", "either", "", f"{openings.either:.0%}"
    yield from _counts("Level", summary.levels.items())
    yield from _counts("Hardest rule", summary.hardest_rules.items())


def _counts(heading: str, counts: Iterable[tuple[object, int]]) -> Iterator[tuple[object, ...]]:
    rows = list(counts)
    total = sum(count for _, count in rows)
    for index, (name, count) in enumerate(rows):
        yield "" if index else heading, name, count, f"{count / total:.0%}"
