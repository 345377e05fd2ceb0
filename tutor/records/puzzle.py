"""Puzzles and a player's marks on them. These records are also the native file format."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hashi_tutor.limits import MAX_BRIDGES, MAX_NUMBER, MAX_RINGS, MAX_SIDE, MAX_SPOKES
from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.records.geometry import grid_links, knot_names, web_links
from hashi_tutor.records.shown import Shown

FORMAT = 1
CREDITS = ("title", "author", "drill")

_Bridges = Annotated[int, Field(ge=0, le=MAX_BRIDGES, strict=True)]
_Side = Annotated[int, Field(ge=1, le=MAX_SIDE, strict=True)]
_Credit = Annotated[str | None, Field(exclude_if=lambda words: words is None)]
_RuleId = Annotated[
    str | None,
    Field(
        description="For a drill, the id of the rule that is its next step. Absent otherwise.",
        pattern="^[a-z-]{1,40}$",
        exclude_if=lambda rule: rule is None,
    ),
]


class Record(BaseModel):
    # No `defer_build`: it reads the caller's local variables, which can crash CPython 3.13.0.
    model_config = ConfigDict(frozen=True)


class Link(Record):
    """The fewest and most bridges that two islands can still have."""

    a: str
    b: str
    min: _Bridges
    max: _Bridges


class Island(Record):
    """An island or a knot. `number` is None where it shows "?"."""

    at: str
    number: Annotated[int, Field(ge=0, le=MAX_NUMBER, strict=True)] | None


class Move(Record):
    """A move in a saved game whose mark is still on the board, and the link as that move left it."""

    number: int
    link: Link


class _Credited(Shown, Record):
    """A title, an author and the rule that is drilled are no part of the board, and `==` ignores them."""

    def _board(self) -> tuple[object, ...]:
        return tuple(value for name, value in self.__dict__.items() if name not in CREDITS)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Credited):
            return NotImplemented
        return type(self) is type(other) and self._board() == other._board()

    def __hash__(self) -> int:
        return hash(self._board())


class Puzzle(_Credited):
    """A grid of islands, with whatever the player has marked."""

    format: Literal[1] = 1
    kind: Literal["grid"] = "grid"
    width: _Side
    height: _Side
    max_bridges: Annotated[int, Field(ge=1, le=MAX_BRIDGES, strict=True)] = 2
    islands: tuple[Island, ...]
    links: tuple[Link, ...] = ()
    title: _Credit = None
    author: _Credit = None
    drill: _RuleId = None
    # A save file's history lets a hint name the first wrong move. It is no part of the position.
    moves: tuple[Move, ...] = Field(default=(), exclude=True, repr=False)

    def pairs(self) -> list[tuple[str, str]]:
        """Each two islands that a bridge could join."""
        cells = (named_cell(island.at) for island in self.islands)
        return [(cell_name(*a), cell_name(*b)) for a, b in grid_links(cells)]

    def with_links(self, links: Iterable[Link]) -> Self:
        """The same puzzle with these marks in place of its own."""
        return self.model_validate({**dict(self), "links": tuple(links), "moves": ()})

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_names(self.islands)
        for island in self.islands:
            column, row = named_cell(island.at)
            if column >= self.width or row >= self.height:
                raise ValueError(f"the island {island.at} is outside the {self.width}x{self.height} board")
        _check_marks(self)
        return self


class WebPuzzle(_Credited):
    """A spider's web: a knot wherever a spoke meets a ring, and perhaps one at the hub."""

    format: Literal[1] = 1
    kind: Literal["web"] = "web"
    rings: Annotated[int, Field(ge=1, le=MAX_RINGS, strict=True)]
    spokes: Annotated[int, Field(ge=3, le=MAX_SPOKES, strict=True)]
    hub: bool = False
    knots: tuple[Island, ...]
    links: tuple[Link, ...] = ()
    title: _Credit = None
    author: _Credit = None
    drill: _RuleId = None

    @property
    def max_bridges(self) -> int:
        return 1

    @property
    def islands(self) -> tuple[Island, ...]:
        return self.knots

    def is_outer(self, knot: str) -> bool:
        """Whether the knot has a thread to the frame, which counts toward its number."""
        return knot[-1].isdigit() and named_cell(knot)[1] == self.rings - 1

    def pairs(self) -> list[tuple[str, str]]:
        """Each two knots that a thread could join."""
        return web_links(self.rings, self.spokes, self.hub)

    def with_links(self, links: Iterable[Link]) -> Self:
        """The same puzzle with these marks in place of its own."""
        return self.model_validate({**dict(self), "links": tuple(links)})

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_names(self.knots)
        expected = knot_names(self.rings, self.spokes, self.hub)
        given = {knot.at for knot in self.knots}
        if strays := sorted(given.difference(expected)):
            raise ValueError(
                f"this web has no knot {strays[0]!r}; they run from {expected[0]} to {expected[-1]}"
            )
        if missing := [name for name in expected if name not in given]:
            raise ValueError(f'the knot {missing[0]} is missing; give it a null number to make it a "?"')
        for knot in self.knots:
            if knot.number == 0 and self.is_outer(knot.at):
                raise ValueError(f"the outer knot {knot.at} cannot be 0, as it has a thread to the frame")
        _check_marks(self)
        return self


AnyPuzzle = Puzzle | WebPuzzle


def _check_names(islands: tuple[Island, ...]) -> None:
    if not islands:
        raise ValueError("the puzzle has no islands")
    seen = set()
    for island in islands:
        if island.at in seen:
            raise ValueError(f"{island.at} is given twice")
        seen.add(island.at)


def _check_marks(puzzle: AnyPuzzle) -> None:
    """Marks may be wrong, even cross each other, but each must sit on a link."""
    if not puzzle.links:
        return
    names = {island.at for island in puzzle.islands}
    pairs = set(map(frozenset, puzzle.pairs()))
    seen = set()
    for link in puzzle.links:
        ends = frozenset((link.a, link.b))
        place = f"the mark between {link.a} and {link.b}"
        if missing := sorted(ends - names):
            raise ValueError(f"{place}: there is no island at {missing[0]}")
        if ends not in pairs:
            raise ValueError(f"{place}: they are not neighbours in a straight line")
        if ends in seen:
            raise ValueError(f"{place} is given twice")
        if link.min > link.max:
            raise ValueError(f"{place} has a min of {link.min}, above its max of {link.max}")
        if link.max > puzzle.max_bridges:
            raise ValueError(f"{place} allows {link.max}, but a link here holds at most {puzzle.max_bridges}")
        seen.add(ends)
