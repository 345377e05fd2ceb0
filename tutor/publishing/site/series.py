"""A site's own puzzles: one a day from a start, or a collection to pick from."""

import json
import re
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from hashi_tutor.errors import InputError, OutputError
from hashi_tutor.formats import puzzle_code
from hashi_tutor.publishing.site.archives import Files
from hashi_tutor.publishing.vetting import Vetted
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import Voice

SCHEDULE = "schedule.json"
# The puzzles in one file, so that today's comes without all the others.
_BATCH = 16
# Kiribati is the first to reach each date.
_FURTHEST_AHEAD = timedelta(hours=14)
# How `generate` tells its puzzles apart, which means nothing to a player.
_SEED = re.compile(r"seed \d+")


class Entry(NamedTuple):
    name: str
    identity: str
    code: str
    level: str
    # What else the page says of it.
    facts: dict[str, Any]
    # The page lays a grid out by itself.
    web_layout: bytes | None


class Schedule(BaseModel):
    """What a daily site has published, which its next build must keep to."""

    start: date
    puzzles: list[str]
    # The numbers of the days that began before they had a puzzle. To miss one breaks no streak.
    excused: list[int] = []

    def day(self, number: int) -> date:
        return self.start + timedelta(number - 1)

    def days_begun(self, now: datetime) -> int:
        """Anywhere on Earth, and whether or not each had a puzzle."""
        return max(0, ((now.astimezone(UTC) + _FURTHEST_AHEAD).date() - self.start).days + 1)


class Series(NamedTuple):
    entries: Sequence[Entry]
    # A collection has none.
    schedule: Schedule | None

    def outline(self) -> dict[str, Any]:
        """What the page knows before it fetches any puzzle."""
        dates = self.schedule.model_dump(mode="json", exclude={"puzzles"}) if self.schedule else {}
        return {"count": len(self.entries), "batch": _BATCH, **dates}

    def files(self) -> Files:
        """Each is one line, so that Git has no line ends to change."""
        files = {}
        for first in range(0, len(self.entries), _BATCH):
            batch = self.entries[first : first + _BATCH]
            listed = [{"code": entry.code, "level": entry.level, **entry.facts} for entry in batch]
            files[f"puzzles/from-{first + 1}.json"] = json.dumps(listed, separators=(",", ":")).encode()
        for number, entry in enumerate(self.entries, 1):
            if entry.web_layout:
                files[f"puzzles/web-{number}.json"] = entry.web_layout
        return files


def entry_of(vetted: Vetted, layout: Callable[[AnyPuzzle], object], wording: Path | None) -> Entry:
    """`layout` is the page's. Each step is worded, so that a fault in an owner's `wording` shows now."""
    puzzle, rule = vetted.walkthrough.puzzle, vetted.walkthrough.rating.hardest_rule
    with reporting_faults(wording):
        voice = Voice(puzzle, wording)
        for step in vetted.walkthrough.steps if wording else ():
            voice.text(step)
        rule_name = rule and voice.about(rule, "name")
    facts = {
        "size": [puzzle.width, puzzle.height] if isinstance(puzzle, Puzzle) else None,
        # A drill's title names its rule.
        "title": None if puzzle.drill or _SEED.fullmatch(puzzle.title or "") else puzzle.title,
        "author": puzzle.author,
        "rule": rule,
        "ruleName": rule_name,
    }
    web_layout = None if isinstance(puzzle, Puzzle) else to_json(layout(puzzle))
    given = {name: fact for name, fact in facts.items() if fact}
    return Entry(vetted.name, vetted.identity, puzzle_code(puzzle), vetted.level, given, web_layout)


def scheduled(entries: Sequence[Entry], start: date | None, folder: Path, now: datetime) -> Series:
    """Refuses to change or drop a day that the site in `folder` has already offered."""
    if start and (date.max - start).days < len(entries):
        raise InputError(f"the calendar ends before {len(entries)} days from {start}")
    schedule = Schedule(start=start, puzzles=[entry.code for entry in entries]) if start else None
    before = _published(folder / SCHEDULE)
    if before and (begun := before.days_begun(now)):
        if fault := _change(before, begun, entries, start):
            raise OutputError(f"{fault}. To start afresh, delete {folder / SCHEDULE}")
        assert schedule
        schedule.excused = [*before.excused, *range(len(before.puzzles) + 1, min(begun, len(entries)) + 1)]
    return Series(entries, schedule)


def _change(before: Schedule, begun: int, entries: Sequence[Entry], start: date | None) -> str | None:
    if start != before.start:
        cause = f"this site has had a puzzle a day since {before.start}"
        return f"{cause}; give its puzzles and --start {before.start}"
    for number, code in enumerate(before.puzzles[:begun], 1):
        if number > len(entries) or entries[number - 1].code != code:
            instead = entries[number - 1].name if number <= len(entries) else "none"
            cause = f"{before.day(number)} has had its puzzle, and would now get {instead}"
            return f"{cause}; keep the earlier puzzles in their order, and add new ones after them"
    return None


def _published(path: Path) -> Schedule | None:
    try:
        return Schedule.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValidationError):
        raise OutputError(f"{path} is not a site's schedule; move it, or choose another folder") from None
