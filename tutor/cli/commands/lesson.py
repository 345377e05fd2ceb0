"""`lesson`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from hashi_tutor.cli import article_options, options, terminal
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
from hashi_tutor.publishing.articles import lessons


def lesson(
    context: Context,
    rule: Annotated[str, Argument(metavar="RULE", help="A rule's id, or basics for the rules of the game.")],
    output: Folder = Path("lesson"),
    seed: Annotated[int | None, Option("--seed", help="Make a fresh exercise from this seed.")] = None,
    notes: Notes = None,
    title: Title = None,
    author: Author = None,
    date: Date = None,
    front_matter: FrontMatter = False,
    image_base: ImageBase = "",
    templates: Templates = None,
    images: Images = "png",
    theme: options.Theme = "light",
    scale: options.Scale = 1.0,
) -> None:
    """Write a short article that teaches one rule."""
    chosen = article_options.chosen(
        context,
        notes=notes,
        author=author,
        date=date,
        images=images,
        title=title,
        front_matter=front_matter,
        image_base=image_base,
        templates=templates,
        theme=theme,
        scale=scale,
    )
    terminal.show(f"Wrote {terminal.printable(str(lessons.lesson(rule, output, chosen, seed=seed)))}")
