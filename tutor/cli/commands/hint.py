"""`hint`."""

from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Option

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.boards import marked_board
from hashi_tutor.cli.given import Given
from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.results import Hint, Verdict
from hashi_tutor.teaching.hints import hinting
from hashi_tutor.teaching.options import named_path
from hashi_tutor.words.hint_parts import MOVE, REASONING, WHICH_IDEA
from hashi_tutor.words.voice import Voice

_STATUS = {"hint": terminal.DONE, "solved": terminal.DONE, "stopped": terminal.STOPPED}
_LEVEL = "1 where to look, 2 which idea, 3 the reasoning, 4 the move. The default is 2, or 4 with --json."

_OUTPUT = "Also draw the hint, as FILE.png or FILE.svg. A PNG is drawn over a picture that you gave."


class _Picture(NamedTuple):
    path: Path
    theme: str
    scale: float


def hint(
    puzzles: options.Puzzles,
    level: Annotated[int | None, Option("--level", "-l", min=1, max=4, help=_LEVEL)] = None,
    all_moves: Annotated[
        bool, Option("--all", help="List every open move, or every mistake in full.")
    ] = False,
    as_json: options.Json = False,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help=_OUTPUT, readable=False)
    ] = None,
    theme: options.Theme = "light",
    scale: options.Scale = 1.0,
    path: options.Route = "clearest",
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
    """Help with a position as it stands, giving away as little as is asked for."""
    sources = inputs.sources(puzzles)
    reading = inputs.Reading(format, max_bridges, numbers, bridges, islands)
    if output and (sources[1:] or reading.holds_several(sources[0])):
        raise InputError("-o draws one hint, but several puzzles were given")
    if output:
        from hashi_tutor.publishing.drawings import picture_format

        picture_format(output)
    job = partial(
        _hint,
        inputs.reach(rules, max_level, time_limit),
        level or (MOVE if as_json else WHICH_IDEA),
        all_moves,
        named_path(path),
        as_json,
        _Picture(output, theme, scale) if output else None,
    )
    batch.report(sources, reading, job, jobs, as_json)


def _hint(
    reach: inputs.Reach,
    level: int,
    all_moves: bool,
    path: str,
    as_json: bool,
    picture: _Picture | None,
    given: Given,
) -> batch.Report:
    doubts = [doubt.at for doubt in given.doubts or ()]
    ask = partial(hinting.hint, given.puzzle, all_moves=all_moves, path=path, doubtful=doubts, **reach)
    result = ask(level=level).from_source(given.name)
    if picture:
        _draw(given, result, ask(level=MOVE) if level == REASONING else None, picture)
    status = _STATUS.get(result.status, terminal.AT_FAULT)
    verdict: Verdict | None = "none" if result.status == "impossible" else None
    if as_json:
        return batch.Report(given.as_json(result), status, verdict)
    # Their app may have no coordinates, so the place is shown as well as named.
    board = marked_board(given.puzzle, result.look) if result.look else ""
    voice = Voice(given.puzzle)
    more = voice.say("hints", "more", result)
    if not all_moves and any(part.role == "long" for part in result.parts):
        more = f"{voice.say('hints', 'every_step')} {more}".strip()
    text = "\n\n".join(filter(None, (terminal.prose(result.text), board, terminal.prose(more))))
    return batch.Report(text, status, verdict)


def _draw(given: Given, result: Hint, fuller: Hint | None, picture: _Picture) -> None:
    from hashi_tutor.publishing.drawings import picture_format, save_panels
    from hashi_tutor.saving import save_picture
    from hashi_tutor.scenes.hint_scenes import hint_panels
    from hashi_tutor.scenes.style import named_style

    style = named_style(picture.theme, picture.scale)
    if given.scan and picture_format(picture.path) == "png":
        from hashi_tutor.vision.marking import mark_hint

        scan = given.scan.model_copy(update={"unsure": given.doubts})
        save_picture(picture.path, mark_hint(given.picture, scan, result))
    elif len(written := save_panels(picture.path, hint_panels(result, fuller), style)) > 1:
        for path, caption in written:
            terminal.note(f"Wrote {terminal.printable(str(path))}: {caption}".removesuffix(": "))
