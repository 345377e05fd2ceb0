"""Arguments and flags that several commands share."""

from typing import Annotated, Literal

from typer import Argument, Option

_PUZZLE = "A file, a picture, - for standard input, a puzz.link URL or a Tatham game ID."

OnePuzzle = Annotated[str, Argument(metavar="PUZZLE", help=_PUZZLE, show_default=False)]
Puzzles = Annotated[
    list[str],
    Argument(metavar="PUZZLE...", help=f"{_PUZZLE} A folder stands for its files.", show_default=False),
]
Format = Annotated[
    str | None, Option("--format", help="Read the input as this format, and do not detect it.")
]
MaxBridges = Annotated[int | None, Option("--max-bridges", help="The most bridges on one link, from 1 to 4.")]
Numbers = Annotated[
    Literal["total", "missing"] | None,
    Option("--numbers", help="Whether a picture's islands show their totals or the bridges still missing."),
]
Bridges = Annotated[
    list[str] | None, Option("--bridges", metavar="MARKS", help='Marks to add, such as "A1=C1 C1-C3 E1xE3".')
]
Set = Annotated[
    list[str] | None,
    Option("--set", metavar="ISLANDS", help='Islands to change, add or remove, such as "C3=4 E5=.".'),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Rules = Annotated[
    list[str] | None,
    Option("--rules", metavar="IDS", help="Use only these rules, given with commas between."),
]
PATH = "easiest always takes the easiest rule, and clearest passes over heavy steps and detours."
Route = Annotated[str, Option("--path", help=PATH)]
MaxLevel = Annotated[str | None, Option("--max-level", metavar="LEVEL", help="Use no rule above this level.")]
TimeLimit = Annotated[float, Option("--time-limit", metavar="SECONDS", help="The most time for one puzzle.")]
Jobs = Annotated[int, Option("--jobs", "-j", min=0, help="Puzzles to work on at once. 0 uses all cores.")]
Theme = Annotated[str, Option("--theme", help="The colours of pictures: light, dark or print.")]
Scale = Annotated[float, Option("--scale", help="Multiplies the size of pictures, from 0.5 to 4.")]
