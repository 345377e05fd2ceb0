"""`site`."""

import re
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.given import Given
from hashi_tutor.errors import InputError
from hashi_tutor.publishing.vetting import LeftOut, vet, without_repeats
from hashi_tutor.server.settings import DEFAULT_TIME_LIMIT, Settings

if TYPE_CHECKING:
    from hashi_tutor.publishing.site.series import Entry, Series

_PUZZLES = "The puzzles to offer, in order. A folder stands for its files. With none, it is the whole tutor."
_START = "Offer one puzzle a day from this date, such as 2027-01-04."
_URL = "Where the site will be, so that a link preview can show its logo."
_TEMPLATES = "A folder of templates to use in place of the built-in ones."
_CACHE = "Keep downloads here, and not in your cache folder."


def site(
    puzzles: Annotated[list[str] | None, Argument(metavar="[PUZZLE...]", help=_PUZZLES)] = None,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.")] = Path(
        "site"
    ),
    start: Annotated[str | None, Option("--start", metavar="DATE", help=_START)] = None,
    title: Annotated[str | None, Option("--title", help="The site's name.")] = None,
    description: Annotated[str | None, Option("--description", help="For link previews.")] = None,
    logo: Annotated[Path | None, Option("--logo", metavar="FILE", help="A picture or an SVG.")] = None,
    accent: Annotated[str | None, Option("--accent", metavar="COLOUR", help='Such as "#b3261e".')] = None,
    home: Annotated[str | None, Option("--home", metavar="URL", help="Where the title leads.")] = None,
    url: Annotated[str | None, Option("--url", metavar="URL", help=_URL)] = None,
    templates: Annotated[Path | None, Option("--templates", metavar="DIR", help=_TEMPLATES)] = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    jobs: options.Jobs = 1,
    cache: Annotated[Path | None, Option("--cache", metavar="DIR", help=_CACHE)] = None,
) -> None:
    """Write the tutor's page as static files, with a puzzle a day or a collection if you give puzzles."""
    from hashi_tutor.publishing.site.branding import Branding
    from hashi_tutor.publishing.site.building import build_site, front_files
    from hashi_tutor.publishing.site.overriding import read_overrides
    from hashi_tutor.publishing.site.series import scheduled
    from hashi_tutor.saving.staging import cache_folder

    time_limit = Settings(time_limit=time_limit).time_limit
    first_day = None if start is None else _date(start)
    if first_day and not puzzles:
        raise InputError("--start needs puzzles, one for each day")
    branding = Branding(_line(title), _line(description), logo, accent, _line(home), _line(url))
    overrides = read_overrides(templates)
    # A fault in any of these shows before the puzzles are solved.
    front_files(branding, overrides, None)

    job = partial(_prepare, time_limit, templates if overrides.wording else None)
    entries, status = _entries(puzzles or [], inputs.Reading(format, max_bridges, numbers), job, jobs)
    if puzzles and not entries:
        terminal.complain("there is no puzzle to offer, so no site was written")
        raise typer.Exit(status)
    series = scheduled(entries, first_day, output, datetime.now(UTC))
    cache = cache or cache_folder()
    build_site(output, cache, time_limit, terminal.note, branding, overrides, series if entries else None)
    if entries:
        _list(series)
    folder = terminal.printable(str(output))
    terminal.show(
        f"Wrote {folder}. Any static host can serve it; to try it: python -m http.server -d {folder}"
    )
    raise typer.Exit(status)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(
            f"--start takes a date as year-month-day, such as 2027-01-04, not {text!r}"
        ) from None


def _line(text: str | None) -> str | None:
    return text and terminal.printable(" ".join(text.split()))


def _prepare(time_limit: float, wording: Path | None, given: Given) -> "Entry | LeftOut":
    from hashi_tutor.page.layout import layout
    from hashi_tutor.publishing.site.series import entry_of

    vetted = vet(terminal.shortened(given.name), given.puzzle, time_limit)
    return vetted if isinstance(vetted, LeftOut) else entry_of(vetted, layout, wording)


def _entries(
    puzzles: list[str], reading: inputs.Reading, job: "partial[Entry | LeftOut]", jobs: int
) -> "tuple[list[Entry], int]":
    """Those that go in, and the exit status."""
    sources = [source for given in puzzles for source in sorted(inputs.sources([given]), key=_by_number)]
    outcomes = list(batch.outcomes(sources, reading, job, jobs))
    kept, left_out = without_repeats(outcome.value for outcome in outcomes if outcome.value)
    statuses = [terminal.UNREADABLE for outcome in outcomes if not outcome.value]
    for each in left_out:
        terminal.complain(f"{each.name} is left out: {each.reason}")
        statuses.append(terminal.STOPPED if each.is_out_of_time else terminal.AT_FAULT)
    return kept, max(statuses, default=terminal.DONE)


def _by_number(source: inputs.Source) -> str:
    """10.txt comes after 9.txt, so files that are added to a folder leave the earlier days alone."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), source.name)


def _list(series: "Series") -> None:
    entries, schedule = series
    rows = (
        (number, *([schedule.day(number)] if schedule else []), entry.level, entry.name)
        for number, entry in enumerate(entries, 1)
    )
    terminal.show(terminal.table(rows))
    if schedule:
        last = schedule.day(len(entries))
        has_passed = " That has passed, so the page says that they have run out." * (last < date.today())
        terminal.show(f"The last puzzle is on {last}.{has_passed}")
