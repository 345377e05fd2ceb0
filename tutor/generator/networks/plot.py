"""Islands and bridges cell by cell, for finding where one more island can go."""

from typing import Literal, get_args

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.network import some_bridges
from hashi_tutor.records.cells import Cell
from hashi_tutor.records.geometry import water_between

Span = tuple[Cell, Cell]  # upper or left end first
# A half turn, left to right, or the two together.
Symmetry = Literal["turn", "mirror", "both"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)

_DIRECTIONS = (1, 0), (0, 1), (-1, 0), (0, -1)


class Plot:
    def __init__(self, width: int, height: int, cap: int, symmetry: Symmetry | None = None) -> None:
        self.width, self.height, self.cap, self.symmetry = width, height, cap, symmetry
        self.islands: set[Cell] = set()
        self.spans: dict[Span, int] = {}
        self._over: dict[Cell, Span] = {}

    def twin(self) -> "Plot":
        twin = Plot(self.width, self.height, self.cap, self.symmetry)
        twin.islands, twin.spans, twin._over = set(self.islands), dict(self.spans), dict(self._over)
        return twin

    def join(self, a: Cell, b: Cell, count: int) -> None:
        span = (a, b) if a < b else (b, a)
        self.spans[span] = count
        self._over.update(dict.fromkeys(water_between(*span), span))

    def images(self, cell: Cell) -> list[Cell]:
        """This cell, and those that the symmetry ties to it."""
        x, y = cell
        far_x, far_y = self.width - 1 - x, self.height - 1 - y
        others = {
            None: [],
            "turn": [(far_x, far_y)],
            "mirror": [(far_x, y)],
            "both": [(far_x, y), (far_x, far_y), (x, far_y)],
        }
        return list(dict.fromkeys([cell, *others[self.symmetry]]))

    def settle(self, cell: Cell, dice: Dice) -> bool:
        """Put an island here and at each image of here, or else nowhere."""
        if not self.symmetry:
            return self._settle_one(cell, dice)
        if self._touches(cell):
            return False
        twin = self.twin()
        if not all(twin._settle_one(image, dice) for image in self.images(cell)):
            return False
        self.islands, self.spans, self._over = twin.islands, twin.spans, twin._over
        return True

    def bare_edges(self) -> list[list[Cell]]:
        """The cells along each edge that has no island."""
        rows = [[(x, y) for x in range(self.width)] for y in (0, self.height - 1)]
        columns = [[(x, y) for y in range(self.height)] for x in (0, self.width - 1)]
        return [edge for edge in rows + columns if self.islands.isdisjoint(edge)]

    def _settle_one(self, cell: Cell, dice: Dice) -> bool:
        """Put an island here and join it to the network, unless it would touch one or can reach none."""
        x, y = cell
        if self._touches(cell):
            return False
        if span := self._over.pop(cell, None):
            del self.spans[span]
            ends = list(span)
        else:
            seen = [found for way in dice.shuffled(_DIRECTIONS) if (found := self._sight(cell, way))]
            ends = sorted(seen, key=lambda end: abs(end[0] - x) + abs(end[1] - y))[:1]
            if not ends:
                return False
        self.islands.add(cell)
        for end in ends:
            self.join(cell, end, some_bridges(self.cap, dice))
        return True

    def _touches(self, cell: Cell) -> bool:
        (x, y), islands = cell, self.islands
        return not islands.isdisjoint((cell, (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)))

    def _sight(self, cell: Cell, direction: Cell) -> Cell | None:
        """The island in this direction, if no bridge is in the way."""
        while True:
            x, y = cell = cell[0] + direction[0], cell[1] + direction[1]
            if cell in self.islands:
                return cell
            if cell in self._over or not (0 <= x < self.width and 0 <= y < self.height):
                return None
