"""Networks on a grid: growing one, and moving its islands."""

from typing import Self

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.network import Network
from hashi_tutor.generator.plot import Plot
from hashi_tutor.records.cells import Cell, cell_name
from hashi_tutor.records.geometry import grid_crossings, grid_links, reading_order
from hashi_tutor.records.puzzle import Island, Puzzle
from hashi_tutor.rules.model.board import Board
from hashi_tutor.rules.model.clock import check_time

# Loops for each island, as on published boards.
_LOOPS = 0.08
# How far an island may move, in cells each way.
_REACH = 3


class GridNetwork(Network):
    def __init__(self, plot: Plot) -> None:
        self.width, self.height = plot.width, plot.height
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

    def moved(self, island: int, dice: Dice) -> Self | None:
        plot = self.without(island, dice)
        if plot is None:
            return None
        x, y = old = self.places[island]
        columns = range(max(x - _REACH, 0), min(x + _REACH + 1, self.width))
        rows = range(max(y - _REACH, 0), min(y + _REACH + 1, self.height))
        bare = plot.bare_edges()
        for cell in dice.shuffled((column, row) for row in rows for column in columns):
            if cell != old and all(cell in edge for edge in bare) and plot.settle(cell, dice):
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
        plot = Plot(self.width, self.height, self.shape.cap)
        plot.islands = {cell for island, cell in enumerate(self.places) if island != leaving}
        for (a, b), count in zip(self.shape.ends, self.bridges, strict=True):
            if count and leaving not in (a, b):
                plot.join(self.places[a], self.places[b], count)
        return plot


def grow_grid(width: int, height: int, islands: int, cap: int, dice: Dice, deadline: float) -> GridNetwork:
    """A network of just so many islands, none touching, that reaches every edge."""
    cells = [(x, y) for y in range(height) for x in range(width)]
    # The middle line of three can be joined to no other without touching it.
    starts = [(x, y) for x, y in cells if (x, width) != (1, 3) != (y, height)]
    while True:
        plot = Plot(width, height, cap)
        plot.islands.add(dice.pick(starts))
        # Four are held back for the edges.
        plot = _filled(plot, cells, islands - 4, dice, deadline)
        for edge in dice.shuffled(plot.bare_edges()):
            if len(plot.islands) < islands:
                any(plot.settle(cell, dice) for cell in dice.shuffled(edge))
        plot = _filled(plot, cells, islands, dice, deadline)
        if len(plot.islands) == islands and not plot.bare_edges():
            break
        check_time(deadline)
    network = _stirred(GridNetwork(plot), dice, deadline)
    network.add_loops(round(_LOOPS * islands * (dice.roll() + dice.roll())), dice)
    return network


def _filled(plot: Plot, cells: list[Cell], islands: int, dice: Dice, deadline: float) -> Plot:
    """Islands go down all over the board at once, so that a sparse one has no empty half."""
    setbacks = 0
    while len(plot.islands) < islands and setbacks < 10 * len(cells):
        check_time(deadline)
        before = len(plot.islands)
        for cell in dice.shuffled(cells):
            if plot.settle(cell, dice) and len(plot.islands) == islands:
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
