"""`explain` and `lesson`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from hashi_tutor.articles import lessons, saved, walkthroughs
from hashi_tutor.articles.options import Options
from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.results import Walkthrough
from hashi_tutor.teaching.solving import solve

_Folder = Annotated[
    Path, Option("--output", "-o", metavar="DIR", help="The folder to write.", readable=False)
]
_Title = Annotated[str | None, Option("--title", help="The title, as plain text.")]
_FrontMatter = Annotated[bool, Option("--front-matter", help="Open index.md with YAML for Hugo or Jekyll.")]
_ImageBase = Annotated[
    str,
    Option("--image-base", metavar="URL", help="Where the folder will be served, for index.md's pictures."),
]
_Templates = Annotated[
    Path | None, Option("--templates", metavar="DIR", help="A folder of templates that override ours.")
]


def explain(
    puzzle: options.OnePuzzle,
    output: _Folder = Path("walkthrough"),
    detail: Annotated[str, Option("--detail", help="The pace: full, normal or key.")] = "normal",
    title: _Title = None,
    front_matter: _FrontMatter = False,
    image_base: _ImageBase = "",
    templates: _Templates = None,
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


def lesson(
    rule: Annotated[str, Argument(metavar="RULE", help="A rule's id, or basics for the rules of the game.")],
    output: _Folder = Path("lesson"),
    seed: Annotated[int | None, Option("--seed", help="Make a fresh exercise from this seed.")] = None,
    title: _Title = None,
    front_matter: _FrontMatter = False,
    image_base: _ImageBase = "",
    templates: _Templates = None,
    theme: options.Theme = "light",
    scale: options.Scale = 1.0,
) -> None:
    """Write a short article that teaches one rule."""
    chosen = Options(
        title=title,
        front_matter=front_matter,
        image_base=image_base,
        templates=templates,
        theme=theme,
        scale=scale,
    )
    terminal.show(f"Wrote {terminal.printable(str(lessons.lesson(rule, output, chosen, seed=seed)))}")


def _saved(source: inputs.Source) -> Walkthrough | None:
    try:
        return saved.find_walkthrough(source.content) if source.content else None
    except InputError as error:
        raise InputError(f"{inputs.shortened(source.name)}: {error}") from None
