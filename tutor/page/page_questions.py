"""The bodies of the page's own requests."""

from typing import Annotated, Literal

from pydantic import Field

from hashi_tutor.generator.networks.plot import Symmetry
from hashi_tutor.page.questions import PuzzleQuestion, Question
from hashi_tutor.rules.ladder import Level


class FileQuestion(Question):
    """Of a file that holds several puzzles, `number` picks one, and `start` is where its list begins."""

    number: int | None = None
    start: Annotated[int, Field(ge=0)] = 0
    input_format: str | None = None
    max_bridges: int | None = None


class StepsQuestion(PuzzleQuestion):
    start: Annotated[int, Field(ge=0)] = 0
    count: Annotated[int, Field(ge=1, le=50)] = 1


class PointQuestion(PuzzleQuestion):
    """A point in a walkthrough: how many steps are taken, and at its end which solution is on show."""

    taken: Annotated[int, Field(ge=0)]
    solution: Annotated[int, Field(ge=0)] | None = None


class Wish(Question):
    """A puzzle to make. A web's width is its spokes and its height its rings."""

    kind: Literal["grid", "web"]
    width: int
    height: int
    hub: bool = False
    symmetry: Symmetry | None = None
    level: Level | None = None
    rule: str | None = None
    seed: int


class LayoutWish(PuzzleQuestion):
    """A puzzle whose "?" islands are to be given numbers."""

    level: Level | None = None
    seed: int
