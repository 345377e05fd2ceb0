"""What was read in a picture."""

from typing import Literal

from hashi_tutor.records.puzzle import Puzzle, Record
from hashi_tutor.records.results import Result

# The first is for an island or a link, and the rest are for the board as a whole.
DoubtCode = Literal[
    "unclear",
    "no-solution",
    "several-solutions",
    "unchecked",
    "no-rings",
    "stray",
    "other-boards",
    "edge",
    "numbers",
    "cap",
]
# What the islands of a picture show: their totals, or the bridges that they still lack.
Shown = Literal["total", "missing"]


class Doubt(Record):
    """`at` has one name for an island, two for a link, and none for the board as a whole."""

    at: tuple[str, ...]
    why: str
    code: DoubtCode = "unclear"


class Spot(Record):
    """Where an island is, in pixels from the top left of the upright picture."""

    at: str
    x: float
    y: float
    radius: float


class Scan(Result):
    """The position in a picture, with all that is doubtful about the reading."""

    puzzle: Puzzle
    unsure: tuple[Doubt, ...]
    spots: tuple[Spot, ...]
    picture_width: int
    picture_height: int
    # The puzzle has the totals either way.
    numbers: Shown = "total"
