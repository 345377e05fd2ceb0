"""Networks on a web: spinning one, and choosing which knots show "?"."""

from collections.abc import Sequence
from typing import Self

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.network import Network
from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import HUB, knot_names, web_links
from hashi_tutor.records.puzzle import Island, WebPuzzle
from hashi_tutor.rules.model.board import Board

# Loops for each knot.
_LOOPS = 0.1


class WebNetwork(Network):
    def __init__(self, rings: int, spokes: int, hub: bool, unknown: int, dice: Dice) -> None:
        """Grow a web from one knot, with so many knots unknown."""
        self.rings, self.spokes, self.hub = rings, spokes, hub
        self.names = knot_names(rings, spokes, hub)
        index = {name: knot for knot, name in enumerate(self.names)}
        ends = [(index[a], index[b]) for a, b in web_links(rings, spokes, hub)]
        shape = Board([None] * len(index), ends, (), cap=1)
        places = [(0, -1) if name == HUB else named_cell(name) for name in self.names]
        super().__init__(shape, places, [0] * len(ends))
        joined = {dice.below(shape.size)}
        while ways := [link for link, (a, b) in enumerate(ends) if (a in joined) != (b in joined)]:
            link = dice.pick(ways)
            self.bridges[link] = 1
            joined.update(ends[link])
        self.add_loops(round(_LOOPS * shape.size), dice)
        self.hidden = frozenset(dice.shuffled(range(shape.size))[:unknown])

    def numbers(self) -> Sequence[int | None]:
        return [None if knot in self.hidden else number for knot, number in enumerate(super().numbers())]

    def puzzle(self) -> WebPuzzle:
        # An outer knot counts its thread to the frame.
        knots = tuple(
            Island(at=name, number=number and number + (ring == self.rings - 1))
            for name, (_, ring), number in zip(self.names, self.places, self.numbers(), strict=True)
        )
        return WebPuzzle(rings=self.rings, spokes=self.spokes, hub=self.hub, knots=knots)

    def moved(self, island: int, dice: Dice) -> Self | None:
        """Trade a "?" between this knot and another."""
        hidden = self.hidden
        others = [knot for knot in range(self.shape.size) if (knot in hidden) != (island in hidden)]
        if not others:
            return None
        twin = self.twin()
        twin.hidden = hidden ^ {island, dice.pick(others)}
        return twin
