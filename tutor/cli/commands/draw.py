"""`draw`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.given import Given
from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.publishing import drawings
from hashi_tutor.saving import check_picture
from hashi_tutor.scenes.style import named_style
from hashi_tutor.teaching.options import named_path
from hashi_tutor.teaching.solving import solve

_OUTPUT = "The picture to write: FILE.png or FILE.svg."


def draw(
    puzzle: options.OnePuzzle,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help=_OUTPUT, readable=False)],
    solved: Annotated[bool, Option("--solved", help="Draw the solution.")] = False,
    step: Annotated[int | None, Option("--step", metavar="N", help="Draw this step of `solve`.")] = None,
    coordinates: Annotated[
        bool, Option("--coordinates/--no-coordinates", help="Letter the columns and number the rows.")
    ] = True,
    theme: options.Theme = "light",
    scale: options.Scale = 1.0,
    path: Annotated[str | None, Option("--path", help=f"{options.PATH} The default is easiest.")] = None,
    rules: options.Rules = None,
    max_level: options.MaxLevel = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    bridges: options.Bridges = None,
    islands: options.Set = None,
) -> None:
    """Draw a position, its solution or one step, as a PNG or an SVG."""
    if solved and step is not None:
        raise InputError("give either --solved or --step, not both")
    # Refuse a bad call before any solving.
    named_style(theme, scale)
    drawings.picture_format(output)
    check_picture(output)
    reach, route = inputs.reach(rules, max_level, time_limit), named_path(path or "easiest")
    source, reading = inputs.source(puzzle), inputs.Reading(format, max_bridges, numbers, bridges, islands)
    what = None if any(reading) or rules or max_level or path else inputs.saved_walkthrough(source)
    given = Given(source.name, what.puzzle) if what else reading.given(source)
    status = terminal.DONE
    if solved or step is not None:
        what = what or solve(given.puzzle, path=route, **reach)
        # A solution is known even where the rules stopped short of it.
        status = terminal.DONE if solved and what.verdict == "unique" else batch.status_of(what)
        if not given.doubts and (caution := given.caution(what.rating.verdict)):
            terminal.note(caution)
        if status:
            terminal.note(what.text)
        if not what.solutions if solved else what.stopped and (step or 0) > len(what.steps):
            raise typer.Exit(status)
    written = drawings.draw(
        what or given.puzzle,
        output,
        solved=solved,
        step=step,
        theme=theme,
        scale=scale,
        coordinates=coordinates,
    )
    if what and step:
        terminal.show(terminal.prose(what.steps[step - 1].text))
    for file, caption in written.items():
        terminal.show(f"Wrote {terminal.printable(str(file))}" + (f": {caption}" if caption else ""))
    raise typer.Exit(status)
