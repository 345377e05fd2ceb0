"""`explain`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from typer import Context, Option

from hashi_tutor.cli import article_options, batch, inputs, options, terminal
from hashi_tutor.cli.article_options import (
    Author,
    Date,
    Folder,
    FrontMatter,
    ImageBase,
    Images,
    Notes,
    Templates,
    Title,
)
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.publishing.articles import walkthroughs
from hashi_tutor.publishing.articles.page import INDEX, Progress, quietly
from hashi_tutor.saving import save_folder
from hashi_tutor.teaching.solving import solve


def explain(
    context: Context,
    puzzle: options.OnePuzzle,
    output: Folder = Path("walkthrough"),
    detail: Annotated[str, Option("--detail", help="The pace: story, normal or full.")] = "story",
    moments: Annotated[
        int, Option("--moments", metavar="N", help="How many moments the story dwells on.")
    ] = 4,
    notes: Notes = None,
    title: Title = None,
    author: Author = None,
    date: Date = None,
    site: Annotated[
        str | None,
        Option("--site", metavar="URL", help="A copy of the tutor's page, for readers to try the puzzle in."),
    ] = None,
    front_matter: FrontMatter = False,
    image_base: ImageBase = "",
    templates: Templates = None,
    images: Images = "png",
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
    islands: options.Set = None,
) -> None:
    """Write an illustrated article on a puzzle, a position or a saved walkthrough.json."""
    chosen = article_options.chosen(
        context,
        detail=detail,
        moments=moments,
        notes=notes,
        author=author,
        date=date,
        site=site,
        images=images,
        title=title,
        front_matter=front_matter,
        image_base=image_base,
        templates=templates,
        theme=theme,
        scale=scale,
        **({"animation": animation_format} if animate else {}),
    )
    reach = inputs.reach(rules, max_level, time_limit)
    source, reading = inputs.source(puzzle), inputs.Reading(format, max_bridges, bridges, islands)
    # Any flag that changes the puzzle or the rules asks for a fresh solve.
    walkthrough = None if any(reading) or rules or max_level else inputs.saved_walkthrough(source)
    given = None if walkthrough else reading.given(source)
    with _progress() as progress:
        if given:
            (walkthrough,) = (
                solve(each, **reach).from_source(source.name) for each in progress([given.puzzle], "Solving")
            )
        assert walkthrough
        files = walkthroughs.article_files(
            walkthrough, chosen, progress, doubtful=bool(given and given.doubts)
        )
    save_folder(output, "article", files)
    if given and not given.doubts and (caution := given.caution(walkthrough.rating.verdict)):
        terminal.note(caution)
    if status := batch.status_of(walkthrough):
        terminal.note(walkthrough.text)
    terminal.show(f"Wrote {terminal.printable(str(output / INDEX))}")
    raise typer.Exit(status)


@contextmanager
def _progress() -> Iterator[Progress]:
    """On a terminal, a bar for each part of the work."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield quietly
        return
    from rich import console, progress

    columns = progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn()
    with progress.Progress(
        *columns, progress.TimeElapsedColumn(), console=console.Console(stderr=True), transient=True
    ) as bars:
        yield lambda items, name: bars.track(items, description=name)
