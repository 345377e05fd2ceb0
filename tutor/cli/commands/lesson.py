"""`lesson`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from hashi_tutor.cli import options, terminal
from hashi_tutor.cli.article_options import Folder, FrontMatter, ImageBase, Templates, Title
from hashi_tutor.publishing.articles import lessons
from hashi_tutor.publishing.articles.options import Options


def lesson(
    rule: Annotated[str, Argument(metavar="RULE", help="A rule's id, or basics for the rules of the game.")],
    output: Folder = Path("lesson"),
    seed: Annotated[int | None, Option("--seed", help="Make a fresh exercise from this seed.")] = None,
    title: Title = None,
    front_matter: FrontMatter = False,
    image_base: ImageBase = "",
    templates: Templates = None,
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
