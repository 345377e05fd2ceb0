"""A board as a reader collects it, and the checks that every format shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.remedies import cap_error
from hashi_tutor.limits import MAX_BRIDGES, MAX_NUMBER, MAX_SIDE
from hashi_tutor.records.cells import Cell, cell_name, named_cell
from hashi_tutor.records.geometry import grid_links, reading_order
from hashi_tutor.records.puzzle import AnyPuzzle, Link, Move, Puzzle, WebPuzzle

DEFAULT_CAP = 2
CROSS = -1

Place = tuple[int | None, int | None]  # line and column in the input, from 1
Pair = tuple[Cell, Cell]  # upper or left end first
NOWHERE: Place = (None, None)


class Options(NamedTuple):
    """What the caller says about the input."""

    format: str  # empty if the caller has not chosen one
    max_bridges: int | None


# Reads a text that another format holds, with the cap.
Inner = Callable[[str, int | None], AnyPuzzle]


@dataclass
class Draft:
    width: int
    height: int
    size_place: Place = field(default=NOWHERE, compare=False)
    stated_cap: int | None = None
    islands: dict[Cell, int | None] = field(default_factory=dict)
    marks: dict[Pair, int] = field(default_factory=dict)  # a number of bridges, or CROSS
    # The move since which each mark on a link has stood. A double has one for its first bridge too.
    history: dict[Pair, dict[int, int]] = field(default_factory=dict)
    places: dict[Cell | Pair, Place] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        check_size(self.width, self.height, self.size_place)

    def cell_at(self, index: int) -> Cell:
        """The cell that comes at this index in reading order."""
        return index % self.width, index // self.width

    def add_island(self, cell: Cell, number: int | None, place: Place = NOWHERE) -> None:
        if not (0 <= cell[0] < self.width and 0 <= cell[1] < self.height):
            board = f"{self.width}x{self.height}"
            raise InputError(f"the island at x={cell[0]}, y={cell[1]} is outside the {board} board", *place)
        if cell in self.islands:
            raise InputError(f"the island at {cell_name(*cell)} is given twice", *place)
        if number is not None and not 0 <= number <= MAX_NUMBER:
            cause = f"the island at {cell_name(*cell)} is {number}, but numbers run from 0 to {MAX_NUMBER}"
            raise InputError(cause, *place)
        self.islands[cell] = number
        self.places[cell] = place

    def add_mark(self, pair: Pair, mark: int, place: Place = NOWHERE) -> None:
        self.marks[pair] = mark
        self.places[pair] = place

    def pairs(self) -> list[Pair]:
        return grid_links(self.islands)

    def pack_cells(self, write_number: Callable[[int | None], str], water_runs: str) -> str:
        """As in game IDs and links. `water_runs` are the letters for one cell, two, and so on."""
        parts = []
        cells = map(self.cell_at, range(self.width * self.height))
        for is_island, run in groupby(cells, key=self.islands.__contains__):
            if is_island:
                parts += [write_number(self.islands[cell]) for cell in run]
            else:
                longest, rest = divmod(len(list(run)), len(water_runs))
                parts.append(water_runs[-1] * longest + (water_runs[rest - 1] if rest else ""))
        return "".join(parts)

    def finish(self, max_bridges: int | None) -> Puzzle:
        """The puzzle. The caller's cap comes before the one that the input states."""
        if not self.islands:
            raise InputError("the puzzle has no islands")
        cap = max_bridges or self.stated_cap or DEFAULT_CAP
        if not 1 <= cap <= MAX_BRIDGES:
            raise InputError(f"a link holds from 1 to {MAX_BRIDGES} bridges, not {cap}")
        self.check_cap(cap)
        pairs = sorted(self.marks, key=lambda pair: (*reading_order(pair[0]), pair[1][1]))
        made = sorted((at, pair, mark) for pair in pairs for mark, at in self.history.get(pair, {}).items())
        cells = sorted(self.islands, key=reading_order)
        record: dict[str, object] = {"width": self.width, "height": self.height, "max_bridges": cap}
        record["islands"] = [{"at": cell_name(*cell), "number": self.islands[cell]} for cell in cells]
        record["links"] = [self._link(pair, self.marks[pair], cap) for pair in pairs]
        record["moves"] = [Move(number=at, link=self._link(pair, mark, cap)) for at, pair, mark in made]
        return Puzzle.model_validate(record)

    def check_cap(self, cap: int) -> None:
        """Refuse what no link of this cap could explain, naming the cap that fits the whole board."""
        cell = max(self.islands, key=lambda cell: self.islands[cell] or 0)
        number = self.islands[cell] or 0
        for_numbers = -(-number // 4)
        for_marks = max(self.marks.values(), default=0)
        if max(for_numbers, for_marks) <= cap:
            return
        if for_numbers >= for_marks:
            cause = f"the {number} at {cell_name(*cell)} is more than four links of {cap} can carry"
            raise cap_error(cause, for_numbers, *self.places[cell])
        pair = max(self.marks, key=self.marks.__getitem__)
        cause = f"{for_marks} bridges join {pair_name(pair)}, but a link holds at most {cap}"
        raise cap_error(cause, for_marks, *self.places[pair])

    def _link(self, pair: Pair, mark: int, cap: int) -> Link:
        fewest, most = (0, 0) if mark == CROSS else (mark, cap)
        return Link(a=cell_name(*pair[0]), b=cell_name(*pair[1]), min=fewest, max=most)


class Listed(NamedTuple):
    x: int
    y: int
    number: int | None
    place: Place = NOWHERE


def board_of(islands: Sequence[Listed], size: tuple[int, int] | None = None) -> Draft:
    """Without a size, the board ends at its last islands."""
    if not islands:
        raise InputError("the puzzle has no islands")
    right, bottom = max(island.x for island in islands), max(island.y for island in islands)
    draft = Draft(*(size or (right + 1, bottom + 1)))
    # Coordinates count from 0, unless only counting from 1 keeps them on the board.
    past_edge = right == draft.width or bottom == draft.height
    origin = int(past_edge and all(island.x > 0 and island.y > 0 for island in islands))
    for x, y, number, place in islands:
        draft.add_island((x - origin, y - origin), number, place)
    return draft


def check_types(puzzle: object, words: object) -> None:
    """For a public function that takes a puzzle and some text."""
    if not isinstance(puzzle, Puzzle | WebPuzzle):
        cause = f"expected a Puzzle or a WebPuzzle, not {type(puzzle).__name__}"
        raise InputError(f"{cause}; parse reads text, and load a file")
    if not isinstance(words, str):
        raise InputError(f"expected text after the puzzle, not {type(words).__name__}")


def check_size(width: int, height: int, place: Place = NOWHERE) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(f"a board of {width}x{height} is past the limit of {MAX_SIDE}x{MAX_SIDE}", *place)
    if min(width, height) < 1:
        raise InputError(f"a board of {width}x{height} has no cells", *place)


def whole_number(text: str, place: Place, what: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"expected {what}, not {text[:20]!r}", *place)
    return int(text)


def shifted(place: Place, characters: int) -> Place:
    line, column = place
    return line, None if column is None else column + characters


def ordered_pair(a: Cell, b: Cell) -> Pair:
    return (a, b) if reading_order(a) <= reading_order(b) else (b, a)


def pair_name(pair: Pair) -> str:
    return f"{cell_name(*pair[0])} and {cell_name(*pair[1])}"


def draft_of(puzzle: Puzzle) -> Draft:
    """A puzzle by cells again, for writers. Of its marks only bridges and crosses are kept."""
    draft = Draft(puzzle.width, puzzle.height, stated_cap=puzzle.max_bridges)
    for island in puzzle.islands:
        draft.add_island(named_cell(island.at), island.number)
    for link in puzzle.links:
        if link.min or not link.max:
            draft.add_mark(ordered_pair(named_cell(link.a), named_cell(link.b)), link.min or CROSS)
    return draft
