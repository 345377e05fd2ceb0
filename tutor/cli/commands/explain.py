"""`explain`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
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
from hashi_tutor.cli.given import Given
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.publishing.articles import walkthroughs
from hashi_tutor.publishing.articles.collection import Collection
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.publishing.articles.page import INDEX, Progress, quietly
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.saving import save_folder
from hashi_tutor.teaching.options import named_path
from hashi_tutor.teaching.solving import solve


def explain(
    context: Context,
    puzzles: options.Puzzles,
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
    path: Annotated[str | None, Option("--path", help=f"{options.PATH} A story takes the clearest.")] = None,
    rules: options.Rules = None,
    max_level: options.MaxLevel = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    bridges: options.Bridges = None,
    islands: options.Set = None,
) -> None:
    """Write an illustrated article on a puzzle, a position or a saved walkthrough.json.

    Several puzzles get a folder each, and an index.
    """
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
    route = named_path(path or ("clearest" if chosen.is_story else "easiest"))
    sources, reading = inputs.sources(puzzles), inputs.Reading(format, max_bridges, numbers, bridges, islands)
    solver = partial(solve, path=route, **reach)
    if sources[1:] or reading.holds_several(sources[0]):
        raise typer.Exit(_explain_all(sources, reading, solver, chosen, output))
    # Any flag that changes the puzzle, the rules or the path asks for a fresh solve.
    walkthrough = None if any(reading) or rules or max_level else inputs.saved_walkthrough(sources[0])
    if walkthrough and path and walkthrough.path != route:
        walkthrough = None
    given = None if walkthrough else reading.given(sources[0])
    with _progress() as progress:
        if given:
            (walkthrough,) = (
                solver(each.puzzle).from_source(each.name) for each in progress([given], "Solving")
            )
        assert walkthrough
        article = walkthroughs.article(walkthrough, chosen, progress, doubtful=bool(given and given.doubts))
    if given and not given.doubts and (caution := given.caution(walkthrough.rating.verdict)):
        terminal.note(caution)
    raise typer.Exit(_save(article, walkthrough, output))


def _explain_all(
    sources: Sequence[inputs.Source],
    reading: inputs.Reading,
    solver: Callable[[AnyPuzzle], Walkthrough],
    chosen: Options,
    output: Path,
) -> int:
    """The options that speak of one article go to the index."""
    shelf = Collection(chosen)

    def job(given: Given) -> batch.Report:
        walkthrough = solver(given.puzzle).from_source(given.name)
        name, own = shelf.place(given.name)
        article = walkthroughs.article(walkthrough, own, doubtful=bool(given.doubts))
        status = _save(article, walkthrough, output / name)
        shelf.add(name, article.masthead)
        return batch.Report("", status, walkthrough.rating.verdict)

    done = [each.value for each in batch.outcomes(sources, reading, job, 1)]
    if any(done):
        save_folder(output, "article", shelf.index_files())
        terminal.show(f"Wrote {terminal.printable(str(output / INDEX))}")
    return max(report.status if report else terminal.UNREADABLE for report in done)


def _save(article: walkthroughs.Article, walkthrough: Walkthrough, folder: Path) -> int:
    save_folder(folder, "article", article.files)
    if article.omission:
        terminal.note(article.omission)
    if status := batch.status_of(walkthrough):
        terminal.note(walkthrough.text)
    terminal.show(f"Wrote {terminal.printable(str(folder / INDEX))}")
    return status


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
