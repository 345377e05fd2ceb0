"""Flags that `explain` and `lesson` share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Folder = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.", readable=False)]
Title = Annotated[str | None, Option("--title", help="The title, as plain text.")]
FrontMatter = Annotated[bool, Option("--front-matter", help="Open index.md with YAML for Hugo or Jekyll.")]
ImageBase = Annotated[
    str,
    Option("--image-base", metavar="URL", help="Where the folder will be served, for index.md's pictures."),
]
Templates = Annotated[
    Path | None, Option("--templates", metavar="DIR", help="A folder of templates that override ours.")
]
