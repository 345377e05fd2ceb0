"""`explain`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.article_options import Folder, FrontMatter, ImageBase, Templates, Title
from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.publishing.articles import saved, walkthroughs
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.teaching.solving import solve


def explain(
    puzzle: options.OnePuzzle,
    output: Folder = Path("walkthrough"),
    detail: Annotated[str, Option("--detail", help="The pace: full, normal or key.")] = "normal",
    title: Title = None,
    front_matter: FrontMatter = False,
    image_base: ImageBase = "",
    templates: Templates = None,
    theme: options.Theme = "light",
    scale: options.Scale = 1.0,
    animate: Annotated[bool, Option("--animate", help="Add an animation of the solve.")] = False,
    animation_format: Annotated[str, Option("--animation-format", help="png or gif.")] = "png",
    rules: options.Rules = None,
    max_level: options.MaxLevel = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    bridges: options.Bridges = None,
) -> None:
    """Write an illustrated article on a puzzle, a position or a saved walkthrough.json."""
    chosen = Options(
        detail=detail,
        title=title,
        front_matter=front_matter,
        image_base=image_base,
        templates=templates,
        theme=theme,
        scale=scale,
        animation=animation_format if animate else None,
    )
    reach = inputs.reach(rules, max_level, time_limit)
    source, reading = inputs.source(puzzle), inputs.Reading(format, max_bridges, bridges)
    # Any flag that changes the puzzle or the rules asks for a fresh solve.
    walkthrough = None if any(reading) or rules or max_level else _saved(source)
    if walkthrough is None:
        walkthrough = solve(reading.read_one(source), **reach).from_source(source.name)
    written = walkthroughs.explain(walkthrough, output, chosen)
    if status := batch.status_of(walkthrough):
        terminal.note(walkthrough.text)
    terminal.show(f"Wrote {terminal.printable(str(written))}")
    raise typer.Exit(status)


def _saved(source: inputs.Source) -> Walkthrough | None:
    try:
        return saved.find_walkthrough(source.content) if source.content else None
    except InputError as error:
        raise InputError(f"{inputs.shortened(source.name)}: {error}") from None
