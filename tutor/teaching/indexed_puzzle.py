"""A puzzle as the rules see it, with the way back from their indices to names."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.cells import Cell, cell_name, named_cell
from hashi_tutor.records.geometry import HUB, grid_crossings, grid_links, knot_names, reading_order
from hashi_tutor.records.puzzle import AnyPuzzle, Link, Puzzle, WebPuzzle
from hashi_tutor.rules.model.board import Board
from hashi_tutor.rules.model.position import Bound


def checked_puzzle(puzzle: object) -> AnyPuzzle:
    """Python callers are not type-checked, and often pass the text or the file in place of its puzzle."""
    if isinstance(puzzle, Puzzle | WebPuzzle):
        return puzzle
    if isinstance(getattr(puzzle, "puzzle", None), Puzzle | WebPuzzle):
        advice = "pass its .puzzle"
    else:
        advice = "load(path) reads one from a file, and parse(text) from a grid, a link or a game ID"
    raise InputError(f"expected a Puzzle or a WebPuzzle, not {type(puzzle).__name__}; {advice}")


class IndexedPuzzle:
    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = checked_puzzle(puzzle)
        self.board, self.names, self.places = _grid(puzzle) if isinstance(puzzle, Puzzle) else _web(puzzle)
        self._index: dict[frozenset[str], int] = {}

    @cached_property
    def order(self) -> list[int]:
        """A key for each island that sorts them in reading order, in which the words list them."""
        cells = [(-1, 0) if name == HUB else named_cell(name) for name in self.names]
        return [row * MAX_SIDE + column for column, row in cells]

    @cached_property
    def link_order(self) -> list[int]:
        ends = [(self.order[a], self.order[b]) for a, b in self.board.ends]
        return [(a << 32) + b if a < b else (b << 32) + a for a, b in ends]

    @cached_property
    def _pairs(self) -> list[tuple[str, str]]:
        names, order = self.names, self.order
        return [
            (names[a], names[b]) if order[a] < order[b] else (names[b], names[a]) for a, b in self.board.ends
        ]

    def ends(self, link: int) -> tuple[str, str]:
        return self._pairs[link]

    def index(self, link: Link) -> int:
        if not self._index:
            self._index = {frozenset(self.ends(each)): each for each in range(len(self.board.ends))}
        return self._index[frozenset((link.a, link.b))]

    def link(self, link: int, fewest: int, most: int) -> Link:
        return _link(self._pairs[link], fewest, most)

    def bounds(self, links: Iterable[Link]) -> list[Bound]:
        return [(self.index(link), link.min, link.max) for link in links]

    def solution(self, bridges: Sequence[int]) -> tuple[Link, ...]:
        """The links that have bridges, in reading order."""
        used = self.links_in_order(link for link, count in enumerate(bridges) if count)
        return tuple(self.link(link, bridges[link], bridges[link]) for link in used)

    def links_in_order(self, links: Iterable[int]) -> list[int]:
        return sorted(links, key=self.link_order.__getitem__)

    def named(self, islands: Iterable[int]) -> tuple[str, ...]:
        """The names of these islands, in reading order."""
        return tuple(map(self.names.__getitem__, sorted(islands, key=self.order.__getitem__)))


@lru_cache(maxsize=1 << 15)
def _link(ends: tuple[str, str], fewest: int, most: int) -> Link:
    """Records are dear to make, and the puzzles of a batch use the same ones over and over."""
    return Link(a=ends[0], b=ends[1], min=fewest, max=most)


_Drawn = tuple[Board, Sequence[str], Sequence[tuple[float, float]]]


def grid_board(numbers: dict[Cell, int | None], cap: int) -> tuple[Board, list[Cell], list[Cell]]:
    """The board, each island's cell, and that cell in the board's standard orientation.

    Islands are numbered in an orientation that is the same however the puzzle was turned or mirrored.
    Ties between equal moves then fall the same way, and so does the rating.
    """
    turned = _standard_orientation(numbers)
    places = sorted(turned, key=reading_order)
    index = {place: island for island, place in enumerate(places)}
    links = grid_links(places)
    cells = [turned[place] for place in places]
    ends = [(index[a], index[b]) for a, b in links]
    return Board([numbers[cell] for cell in cells], ends, grid_crossings(links), cap), cells, places


def _standard_orientation(numbers: dict[Cell, int | None]) -> dict[Cell, Cell]:
    """For each island's cell in the least of the eight orientations, its cell as given."""
    columns, rows = zip(*numbers, strict=True)
    clues = [-1 if number is None else number for number in numbers.values()]
    across, down = _both_ways(columns), _both_ways(rows)
    orientations = [pair for x in across for y in down for pair in ((x, y), (y, x))]
    # Most are ruled out by their first island, which spares sorting them.
    firsts = [min(zip(*pair, clues, strict=True)) for pair in orientations]
    least = min(firsts)
    orientations = [pair for pair, first in zip(orientations, firsts, strict=True) if first == least]
    xs, ys = min(orientations, key=lambda pair: sorted(zip(*pair, clues, strict=True)))
    return dict(zip(zip(xs, ys, strict=True), numbers, strict=True))


def _both_ways(values: Sequence[int]) -> tuple[list[int], list[int]]:
    least, most = min(values), max(values)
    return [value - least for value in values], [most - value for value in values]


def _grid(puzzle: Puzzle) -> _Drawn:
    names = {named_cell(island.at): island.at for island in puzzle.islands}
    numbers = dict(zip(names, (island.number for island in puzzle.islands), strict=True))
    board, cells, places = grid_board(numbers, puzzle.max_bridges)
    return board, [names[cell] for cell in cells], places


def _web(puzzle: WebPuzzle) -> _Drawn:
    """An outer knot's thread to the frame joins nothing, so it simply comes off the knot's number."""
    wanted = {knot.at: knot.number and knot.number - puzzle.is_outer(knot.at) for knot in puzzle.knots}
    hub = [HUB] * puzzle.hub
    spokes = range(puzzle.spokes)
    # As on a grid, the numbering starts from the least of the web's turns and mirror images.
    turns = [[(first + step * way) % puzzle.spokes for step in spokes] for first in spokes for way in (1, -1)]
    orders = [
        hub + [cell_name(spoke, ring) for ring in range(puzzle.rings) for spoke in turn] for turn in turns
    ]
    names = min(orders, key=lambda order: [-1 if (n := wanted[name]) is None else n for name in order])
    standard = knot_names(puzzle.rings, puzzle.spokes, puzzle.hub)
    index = {name: knot for knot, name in enumerate(standard)}
    ends = [(index[a], index[b]) for a, b in puzzle.pairs()]
    places = [_web_place(name, puzzle.spokes) for name in standard]
    return Board([wanted[name] for name in names], ends, (), cap=1), names, places


def _web_place(knot: str, spokes: int) -> tuple[float, float]:
    if knot == HUB:
        return 0.0, 0.0
    spoke, ring = named_cell(knot)
    return (ring + 1) * math.sin(math.tau * spoke / spokes), (ring + 1) * math.cos(math.tau * spoke / spokes)
