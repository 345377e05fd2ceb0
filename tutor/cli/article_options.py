"""Flags that `explain` and `lesson` share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Context, Option

from hashi_tutor.publishing.articles.notes import read_notes
from hashi_tutor.publishing.articles.options import Options, command_flags


def _take_defaults(context: Context, notes: Path | None) -> Path | None:
    """`Options` reads its own keys from the notes. Other flags get their defaults from there."""
    flags = command_flags(read_notes(notes)) if notes else {}
    context.default_map = {
        key: list(entry.items) if key in ("rules", "bridges") else entry.value for key, entry in flags.items()
    }
    return notes


def chosen(context: Context, **flags: Any) -> Options:
    """Only the flags that were typed, so that the notes can supply the rest."""
    sources = {name: context.get_parameter_source(name) for name in flags}
    return Options(
        **{name: flags[name] for name, source in sources.items() if not source or source.name != "DEFAULT"}
    )


Folder = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.", readable=False)]
Title = Annotated[str | None, Option("--title", help="The title, as plain text.")]
FrontMatter = Annotated[bool, Option("--front-matter", help="Open index.md with YAML for Hugo or Jekyll.")]
ImageBase = Annotated[
    str,
    Option("--image-base", metavar="URL", help="Where the folder will be served, for index.md's pictures."),
]
Notes = Annotated[
    Path | None,
    Option(
        "--notes",
        metavar="FILE",
        help="Markdown with your own words and options.",
        is_eager=True,
        callback=_take_defaults,
    ),
]
Author = Annotated[str | None, Option("--author", help="The name under the title.")]
Date = Annotated[str | None, Option("--date", metavar="YYYY-MM-DD", help="The article's date.")]
Images = Annotated[str, Option("--images", help="The format of the frames: png or svg.")]
Templates = Annotated[
    Path | None, Option("--templates", metavar="DIR", help="A folder of templates that override ours.")
]
