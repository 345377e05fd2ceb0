"""`site`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from hashi_tutor.cli import options, terminal
from hashi_tutor.server.settings import DEFAULT_TIME_LIMIT, Settings


def site(
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.")] = Path(
        "site"
    ),
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    cache: Annotated[
        Path | None,
        Option("--cache", metavar="DIR", help="Keep downloads here, and not in your cache folder."),
    ] = None,
) -> None:
    """Write the tutor's page as static files, which run in a browser with no server of ours."""
    from hashi_tutor.publishing.site.building import build_site
    from hashi_tutor.saving.staging import cache_folder

    build_site(output, cache or cache_folder(), Settings(time_limit=time_limit).time_limit, terminal.note)
    folder = terminal.printable(str(output))
    terminal.show(
        f"Wrote {folder}. Any static host can serve it; to try it: python -m http.server -d {folder}"
    )
