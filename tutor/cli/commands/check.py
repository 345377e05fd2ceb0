"""`check`."""

from functools import partial

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.boards import drawn_solutions
from hashi_tutor.cli.given import Given
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.teaching import solving
from hashi_tutor.words.voice import Voice


def check(
    puzzles: options.Puzzles,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    bridges: options.Bridges = None,
    islands: options.Set = None,
    jobs: options.Jobs = 1,
) -> None:
    """Say whether a puzzle has no, one or several solutions, ignoring any marks."""
    job = partial(_check, inputs.reach(None, None, time_limit)["time_limit"], as_json)
    batch.report(
        inputs.sources(puzzles),
        inputs.Reading(format, max_bridges, numbers, bridges, islands),
        job,
        jobs,
        as_json,
    )


def _check(time_limit: float, as_json: bool, given: Given) -> batch.Report:
    result = solving.check(given.puzzle, time_limit=time_limit).from_source(given.name)
    if as_json:
        return batch.Report(given.as_json(result), batch.status_of(result), result.verdict)
    wider = Voice(given.puzzle).say("hints", "wider", result.repairs)
    parts = [
        terminal.prose(f"{result.text} {wider}".strip()),
        *drawn_solutions(given.puzzle, result.solutions),
    ]
    return batch.Report("\n\n".join(parts), batch.status_of(result), result.verdict)
