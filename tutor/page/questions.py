"""The bodies of requests to the JSON API, on which the page's own are built."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from hashi_tutor.formats import add_marks, parse
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Path
from hashi_tutor.rules.ladder import Level

_PATH = "easiest always takes the easiest rule, and clearest passes over heavy steps and detours."
_EXAMPLE = "5x3m2:4a4a1e3a3a1"


class Question(BaseModel):
    # A misspelt field is an error, as it would otherwise be answered with a default.
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    time_limit: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = Field(
        None, description="Seconds to spend. The server's own limit is the default and the most."
    )

    def seconds(self, limit: float) -> float:
        """A caller may shorten the time limit, but not lengthen it."""
        return limit if self.time_limit is None else min(self.time_limit, limit)


class PuzzleQuestion(Question):
    """A puzzle, with whatever has been marked on it."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"puzzle": _EXAMPLE}]})

    puzzle: str | dict[str, Any] | list[Any] = Field(
        description="A puzzle record, or the text of anything that the command line reads. "
        "It is never taken as a path, and links are decoded, never fetched."
    )
    marks: str = Field("", description='Marks to add, such as "A1=C1 C1-C3 E1xE3".')
    input_format: str | None = Field(None, description="How to read text that could mean two puzzles.")
    max_bridges: int | None = Field(None, description="The most bridges that a link holds, 1 to 4.")

    def read(self) -> AnyPuzzle:
        content = self.puzzle if isinstance(self.puzzle, str) else json.dumps(self.puzzle)
        puzzle = parse(content, format=self.input_format, max_bridges=self.max_bridges)
        return add_marks(puzzle, self.marks) if self.marks else puzzle


class SolveQuestion(PuzzleQuestion):
    """A position, and which way through it to take."""

    path: Path = Field("easiest", description=_PATH)


class HintQuestion(PuzzleQuestion):
    """A position, and how much to say about it."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"puzzle": _EXAMPLE, "marks": "A1=C1", "level": 2}]}
    )

    level: int = Field(4, description="1 where to look, 2 which idea, 3 the reasoning, 4 the move.")
    all_moves: bool = Field(False, description="List every move that is open, and not just the easiest.")
    path: Path = Field("clearest", description=_PATH)
    doubtful: bool | list[list[str]] = Field(
        False,
        description="It was read from a picture with doubts, so a mistake may be a misreading: "
        "anywhere if true, or else in these places, each the `at` of a doubt.",
    )


class GenerateQuestion(Question):
    """The grid puzzle to make. Give a level or a rule, or neither."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"width": 7, "height": 7, "level": "medium", "seed": 1}]}
    )

    width: int = Field(description="Columns.")
    height: int = Field(description="Rows.")
    level: Level | None = Field(None, description="The level that it is to be rated.")
    rule: str | None = Field(None, description="The id of the hardest rule that it is to need.")
    seed: int = Field(0, description="The same seed gives the same puzzle.")


def describe_fault(fault: Mapping[str, Any]) -> str:
    """One of pydantic's errors, in words."""
    if not fault["loc"]:
        return "the body must be a JSON object"
    field = str(fault["loc"][0])[:40]
    if fault["type"] == "missing":
        return f"{field} is missing"
    if fault["type"] == "extra_forbidden":
        return f"there is no field {field!r}; /docs lists the fields"
    if field == "puzzle":
        return "puzzle: expected text, a puzzle record or a matrix"
    return f"{field}: {fault['msg'].replace('Input should be', 'expected')}"
