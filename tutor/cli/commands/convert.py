"""`convert`."""

from typing import Annotated

from typer import Option

from hashi_tutor import formats
from hashi_tutor.cli import inputs, options, terminal
from hashi_tutor.errors import OutputError


def convert(
    puzzle: options.OnePuzzle,
    to: Annotated[str, Option("--to", metavar="FORMAT", help="json, text, tatham, puzzlink or pzprv3.")],
    no_marks: Annotated[
        bool, Option("--no-marks", help="Leave out the player's bridges and crosses.")
    ] = False,
    format: options.Format = None,
    max_bridges: options.MaxBridges = None,
    numbers: options.Numbers = None,
    bridges: options.Bridges = None,
    islands: options.Set = None,
) -> None:
    """Print a puzzle in another format."""
    read = inputs.Reading(format, max_bridges, numbers, bridges, islands).read_one(inputs.source(puzzle))
    try:
        terminal.show(formats.convert(read.with_links(()) if no_marks else read, to))
    except OutputError as error:
        if error.code != "loses-marks":
            raise
        raise OutputError(str(error), advice="--no-marks leaves the marks out") from None
