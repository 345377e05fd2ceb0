"""Networks on a grid: growing one, and moving its islands."""

from functools import cached_property
from itertools import pairwise
from typing import Self

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.holes import holes
from hashi_tutor.generator.networks.network import Network
from hashi_tutor.generator.networks.plot import Plot, Symmetry
from hashi_tutor.records.cells import Cell, cell_name
from hashi_tutor.records.geometry import grid_crossings, grid_links, reading_order
from hashi_tutor.records.puzzle import Island, Puzzle
from hashi_tutor.rules.model.board import Board
from hashi_tutor.rules.model.clock import check_time

# Loops for each island, as on published boards.
_LOOPS = 0.08
# How far an island may move, in cells each way.
_REACH = 3
# How often a symmetric board with no room left is loosened before it is given up.
_SETBACKS = 60
# On published boards, at most about this share of the numbers are 1s, and at least this share are large.
_ONES, _LARGE = 0.2, 0.11
# The cells of their largest rectangle of water, as a rule and at worst, where a third are islands.
_USUAL, _WORST = 6, 8
# What each rectangle beyond those two adds to a board's plainness, and each number beyond those shares.
_HOLE, _GULF, _NUMBER = 0.3, 1.5, 0.3


class GridNetwork(Network):
    places: list[Cell]

    def __init__(self, plot: Plot) -> None:
        self.width, self.height, self.symmetry = plot.width, plot.height, plot.symmetry
        cells = sorted(plot.islands, key=reading_order)
        index = {cell: island for island, cell in enumerate(cells)}
        links = grid_links(cells)
        ends = [(index[a], index[b]) for a, b in links]
        shape = Board([None] * len(cells), ends, grid_crossings(links), plot.cap)
        super().__init__(shape, cells, [plot.spans.get(link, 0) for link in links])

    def puzzle(self) -> Puzzle:
        numbered = zip(self.places, self.numbers(), strict=True)
        islands = tuple(Island(at=cell_name(*cell), number=number) for cell, number in numbered)
        return Puzzle(width=self.width, height=self.height, max_bridges=self.shape.cap, islands=islands)

    def blemishes(self) -> int:
        """Left alone, a search for hard boards drifts toward 2s and 3s, and one for easy boards away."""
        size, cap = self.shape.size, self.shape.cap
        if size < 10:
            return 0
        numbers = [number or 0 for number in self.numbers()]
        high = 2 * cap + 1 if size >= 20 else cap + 2
        return (max(numbers) < high) + (sum(number <= max(cap, 2) for number in numbers) < size // 5)

    def plainness(self) -> float:
        numbers, cap = self.numbers(), self.shape.cap
        ones = numbers.count(1) - _ONES * len(numbers) if cap > 1 else 0
        large = _LARGE * len(numbers) - sum((number or 0) > 2 * cap for number in numbers)
        gulfs = len(self._water(_WORST)) if self._holes else 0
        return _HOLE * len(self._holes) + _GULF * gulfs + _NUMBER * (max(int(ones), 0) + max(int(large), 0))

    @cached_property
    def _holes(self) -> list[Cell]:
        return self._water(_USUAL)

    def _water(self, largest: int) -> list[Cell]:
        # Islands beside a mirror would touch their images, so that water counts as taken.
        width, height, taken = self.width, self.height, set(self.places)
        if self.symmetry in ("mirror", "both") and width % 2 == 0:
            taken.update((width // 2 - side, y) for y in range(height) for side in (0, 1))
        if self.symmetry == "both" and height % 2 == 0:
            taken.update((x, height // 2 - side) for x in range(width) for side in (0, 1))
        sparseness = max(width * height / 3 / self.shape.size, 1)
        return holes(taken, width, height, round(largest * sparseness * sparseness))

    def evened(self, dice: Dice) -> Self | None:
        if not self._holes:
            return None
        hole = dice.pick(self._holes)
        near = self._near(hole, _REACH)
        island = dice.pick([at for at, cell in enumerate(self.places) if cell in near] or [0])
        island = dice.below(self.shape.size) if dice.chance(0.5) else island
        return self._moved(island, self._near(hole, 1), dice)

    def moved(self, island: int, dice: Dice) -> Self | None:
        return self._moved(island, self._near(self.places[island], _REACH), dice)

    def _near(self, cell: Cell, reach: int) -> list[Cell]:
        columns = range(max(cell[0] - reach, 0), min(cell[0] + reach + 1, self.width))
        rows = range(max(cell[1] - reach, 0), min(cell[1] + reach + 1, self.height))
        return [(column, row) for row in rows for column in columns]

    def _moved(self, island: int, cells: list[Cell], dice: Dice) -> Self | None:
        """A twin with this island on one of these cells, and its images on that cell's."""
        plot = self.without(island, dice)
        old = plot.images(self.places[island]) if plot else []
        for image in old[1:]:
            if plot and len(plot.islands) > 1:
                rest = GridNetwork(plot)
                plot = rest.without(rest.places.index(image), dice)
            else:
                return None
        if plot is None:
            return None
        bare = plot.bare_edges()
        for cell in dice.shuffled(cells):
            new = plot.images(cell)
            fits = cell not in old and len(new) == len(old)
            if fits and all(any(each in edge for each in new) for edge in bare) and plot.settle(cell, dice):
                return type(self)(plot)
        return None

    def without(self, island: int, dice: Dice) -> Plot | None:
        """The plot with this island gone, if the rest can be joined without it."""
        rest = self.twin()
        used = dice.shuffled(link for link, _ in self.shape.around[island] if self.bridges[link])
        kept = [link for link in used if not rest.lift(link, dice, avoiding=island)]
        if len(kept) > 2:
            return None
        plot = rest.plot(leaving=island)
        if len(kept) == 2:
            a, b = (self.places[sum(self.shape.ends[link]) - island] for link in kept)
            if a[0] != b[0] and a[1] != b[1]:
                return None
            plot.join(a, b, self.bridges[kept[0]])
        return plot

    def plot(self, leaving: int = -1) -> Plot:
        plot = Plot(self.width, self.height, self.shape.cap, self.symmetry)
        plot.islands = {cell for island, cell in enumerate(self.places) if island != leaving}
        for (a, b), count in zip(self.shape.ends, self.bridges, strict=True):
            if count and leaving not in (a, b):
                plot.join(self.places[a], self.places[b], count)
        return plot


def grow_grid(
    width: int,
    height: int,
    islands: int,
    cap: int,
    dice: Dice,
    deadline: float,
    symmetry: Symmetry | None = None,
    *,
    exact: bool = True,
) -> GridNetwork:
    """A network of so many islands, none touching, that reaches every edge.

    A symmetry may add up to three. Unless the number is `exact`, it falls until they fit.
    """
    cells = [(x, y) for y in range(height) for x in range(width)]
    while True:
        # Four are held back for the edges.
        plot = _filled(_started(Plot(width, height, cap, symmetry), dice), cells, islands - 4, dice, deadline)
        for edge in dice.shuffled(plot.bare_edges()):
            if len(plot.islands) < islands:
                any(plot.settle(cell, dice) for cell in dice.shuffled(edge))
        plot = _filled(plot, cells, islands, dice, deadline)
        if len(plot.islands) >= islands and not plot.bare_edges():
            break
        if not exact and len(plot.islands) < islands:
            islands = (islands + len(plot.islands)) // 2
        check_time(deadline)
    network = _stirred(GridNetwork(plot), dice, deadline)
    network.add_loops(round(_LOOPS * islands * (dice.roll() + dice.roll())), dice)
    return network


def _started(plot: Plot, dice: Dice) -> Plot:
    """With one island, or for any symmetry the four corners of a rectangle."""
    width, height = plot.width, plot.height
    if not plot.symmetry:
        # The middle line of three can be joined to no other without touching it.
        starts = [(x, y) for y in range(height) for x in range(width) if (x, width) != (1, 3) != (y, height)]
        plot.islands.add(dice.pick(starts))
        return plot
    # On a small board there may be no room for any more, so it starts at the edges.
    x, y = (dice.below((side - 1) // 2) if side > 6 else 0 for side in (width, height))
    corners = [(x, y), (width - 1 - x, y), (width - 1 - x, height - 1 - y), (x, height - 1 - y)]
    plot.islands.update(corners)
    for a, b in pairwise(corners):
        plot.join(a, b, 1)
    return plot


def _filled(plot: Plot, cells: list[Cell], islands: int, dice: Dice, deadline: float) -> Plot:
    """Islands go down all over the board at once, so that a sparse one has no empty half."""
    setbacks = 0
    while len(plot.islands) < islands and setbacks < (_SETBACKS if plot.symmetry else 10 * len(cells)):
        check_time(deadline)
        before = len(plot.islands)
        for cell in dice.shuffled(cells):
            if plot.settle(cell, dice) and len(plot.islands) >= islands:
                return plot
        if len(plot.islands) == before:
            setbacks += 1
            plot = _loosened(plot, dice)
    return plot


def _loosened(plot: Plot, dice: Dice) -> Plot:
    """A board with no room left gains some when its islands shift."""
    network = GridNetwork(plot)
    if network.shape.size < 2:
        return plot
    for island in range(network.shape.size):
        network.rewire(island, dice)
    return (network.moved(dice.below(network.shape.size), dice) or network).plot()


def _stirred(network: GridNetwork, dice: Dice, deadline: float) -> GridNetwork:
    """The first bridges ran right across the board. Rerouting breaks up those long straight lines."""
    for link in dice.shuffled(range(len(network.bridges))):
        check_time(deadline)
        if network.bridges[link]:
            network.lift(link, dice)
    return network
