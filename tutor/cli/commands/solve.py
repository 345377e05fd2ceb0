"""`solve`."""

from collections.abc import Iterator
from functools import partial

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.boards import drawn_board, drawn_solutions
from hashi_tutor.cli.given import Given
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.teaching import solving
from hashi_tutor.teaching.options import named_path
from hashi_tutor.words import transcript
from hashi_tutor.words.voice import Voice


def solve(
    puzzles: options.Puzzles,
    as_json: options.Json = False,
    path: options.Route = "easiest",
    rules: options.Rules = None,
    max_level: options.MaxLevel = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    bridges: options.Bridges = None,
    islands: options.Set = None,
    jobs: options.Jobs = 1,
) -> None:
    """Print the steps and the finished board."""
    job = partial(_solve, inputs.reach(rules, max_level, time_limit), named_path(path), as_json)
    batch.report(
        inputs.sources(puzzles),
        inputs.Reading(format, max_bridges, numbers, bridges, islands),
        job,
        jobs,
        as_json,
    )


def _solve(reach: inputs.Reach, path: str, as_json: bool, given: Given) -> batch.Report:
    result = solving.solve(given.puzzle, path=path, **reach).from_source(given.name)
    text = given.as_json(result) if as_json else "\n\n".join(filter(None, _walkthrough(result)))
    return batch.Report(text, batch.status_of(result), result.rating.verdict)


def _walkthrough(result: Walkthrough) -> Iterator[str]:
    voice, puzzle = Voice(result.puzzle), result.puzzle
    yield terminal.prose("\n".join(transcript.numbered(voice, result.steps)))
    if result.stopped:
        # Showing the answer would give away what the steps have not earned.
        changes = [*puzzle.links, *(link for step in result.steps for link in step.changes)]
        latest = {frozenset((link.a, link.b)): link for link in changes if link.min}
        yield drawn_board(puzzle, tuple(latest.values()))
    else:
        yield from drawn_solutions(puzzle, result.solutions)
    hardest = voice.about(result.rating.hardest_rule, "name") if result.rating.hardest_rule else ""
    rated, wider = (
        voice.say("verdicts", "rating", result.rating, hardest),
        voice.say("hints", "wider", result.repairs),
    )
    yield terminal.prose(" ".join(filter(None, (result.text, wider, rated))))
