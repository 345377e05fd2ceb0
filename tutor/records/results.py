"""What each command answers. These records are also its JSON."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field

from hashi_tutor.records.origins import place_steps
from hashi_tutor.records.puzzle import AnyPuzzle, Link, Move, Record
from hashi_tutor.records.shown import Shown
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import Family, Level

Verdict = Literal["unique", "multiple", "none", "undecided"]
Stopped = Literal["rules", "time"]
Status = Literal["hint", "mistake", "solved", "ambiguous", "impossible", "stopped"]
# What a part of a hint is for. An option is one of several open moves. A fold holds steps that a reader can
# do without, and a long part too many to print unasked.
Role = Literal["verdict", "where", "idea", "question", "move", "reason", "note", "option", "fold", "long"]
Path = Literal["easiest", "clearest"]
Solution = tuple[Link, ...]

_Puzzle = Annotated[AnyPuzzle, Field(discriminator="kind")]


class Result(Record):
    format: Literal[1] = 1
    # Where the puzzle came from. The command line fills this in.
    source: str = ""

    def from_source(self, source: str) -> Self:
        """The same result, and any result inside it, with this source."""
        inner = {name: value.from_source(source) for name, value in self if isinstance(value, Result)}
        return self.model_copy(update={"source": source, **inner})


class Rating(Result):
    """How hard a puzzle is. Only one with a single solution, worked through to the end, is rated."""

    verdict: Verdict
    hardest_rule: str | None = None
    level: Level | None = None
    score: float | None = None
    counts: dict[str, int] | None = None
    # The number of the step, from the empty board, that first needs the hardest rule.
    first_needed: int | None = None
    # The fewest moves on offer at any step of the hardest level.
    tightest: int | None = None
    stopped: Stopped | None = None
    ladder: int
    # The same for the same puzzle, however it is turned, mirrored or padded with water.
    fingerprint: str | None = None
    # In a batch, the source of the first puzzle with this fingerprint, if that is an earlier one.
    repeats: str | None = None
    # The puzzle's own. The command line fills this in.
    title: str | None = None


class Typo(Record):
    """An island, and the number that it would have to show."""

    at: str
    number: int


class Repairs(Record):
    """What might have been meant by a puzzle that has no solution, or several."""

    # Each gives a puzzle with no solution exactly one. The likeliest is first.
    typos: tuple[Typo, ...] = ()
    # The lowest higher cap under which it has a solution.
    max_bridges: int | None = None
    # Each leaves a puzzle with several solutions exactly one. The smallest is first.
    mends: tuple[tuple[Typo, ...], ...] = ()
    # The level of the puzzle after each mend.
    mend_levels: tuple[Level | None, ...] = ()
    # Set if the search was cut short, so that there may be others and better ones.
    stopped: Stopped | None = None


class Check(Shown, Result):
    """Whether a puzzle has no, one or several solutions."""

    puzzle: _Puzzle
    verdict: Verdict
    solutions: tuple[Solution, ...]
    stopped: Stopped | None = None
    repairs: Repairs | None = None
    text: str = ""


class Walkthrough(Shown, Result):
    """The steps from a position to its end. The verdict is on the position, the rating on the puzzle."""

    puzzle: _Puzzle
    verdict: Verdict
    steps: tuple[Step, ...]
    solutions: tuple[Solution, ...]
    stopped: Stopped | None
    rating: Rating
    repairs: Repairs | None = None
    # How it ends, in words.
    text: str = ""
    path: Path = "easiest"

    def model_post_init(self, context: object, /) -> None:
        place_steps(self.steps, self.puzzle)


class Part(Record):
    """One thing that a hint says. Its own `parts` are numbered, except those of an option."""

    role: Role
    heading: str = ""
    text: str = ""
    parts: tuple["Part", ...] = ()


class Advice(Record):
    """One move that is open, told as far as the hint's level allows."""

    text: str
    parts: tuple[Part, ...] = ()
    rule: str | None = None
    hardest_rule: str | None = None
    look: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    draw: tuple[Link, ...] = ()


class Mistake(Record):
    """A mark to take back, and the argument from it to a contradiction."""

    link: Link
    steps: tuple[Step, ...]
    # What may stay on that link, such as the first bridge of a double.
    keep: Link | None = None
    # Other wrong marks that the steps leave out. With none, they are true of the board as it stands.
    set_aside: tuple[Link, ...] = ()


class Hint(Shown, Result):
    """Help with a position. Each level fills more of it."""

    puzzle: _Puzzle
    status: Status
    level: int
    # The `parts` as plain text.
    text: str
    parts: tuple[Part, ...] = ()
    # The rule that gives the bridge, and the hardest that it rests on.
    rule: str | None = None
    hardest_rule: str | None = None
    look: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    draw: tuple[Link, ...] = ()
    wrong: tuple[Link, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    # Known only for a saved game.
    first_wrong_move: Move | None = None
    # Filled only when every open move is asked for.
    moves: tuple[Advice, ...] = ()
    stopped: Stopped | None = None
    # Whether the words allow that a picture was misread.
    doubtful: bool = False

    @property
    def told(self) -> tuple[Mistake, ...]:
        """The mistakes that the words name: the first, unless all were asked for."""
        return self.mistakes[: sum(part.role == "move" for part in self.parts)]

    def argued_from(self, mistake: Mistake) -> AnyPuzzle:
        """The position that a mistake's steps start from."""
        kept = tuple(link for link in self.puzzle.links if link not in mistake.set_aside)
        return self.puzzle.model_copy(update={"links": kept})

    def model_post_init(self, context: object, /) -> None:
        for told in (self.steps, *(move.steps for move in self.moves)):
            place_steps(told, self.puzzle)
        for mistake in self.mistakes:
            place_steps(mistake.steps, self.argued_from(mistake))


class RuleInfo(Record):
    format: Literal[1] = 1
    id: str
    name: str
    level: Level
    summary: str
    # A pattern is seen without trying a move. A trial tries one, and follows it to a dead end.
    kind: Literal["pattern", "trial"] = "pattern"
    # The id of the idea that it is a case of, and that idea's name and summary.
    family: Family
    family_name: str
    family_summary: str
    idea: str
    spot: str


def differences(solutions: Sequence[Solution]) -> dict[tuple[str, str], tuple[int, int]]:
    """The links on which two solutions disagree, with the bridges that each has there."""
    if len(solutions) < 2:
        return {}
    first, second = ({(link.a, link.b): link.min for link in solution} for solution in solutions)
    counts = {pair: (first.get(pair, 0), second.get(pair, 0)) for pair in first | second}
    return {pair: both for pair, both in counts.items() if both[0] != both[1]}
