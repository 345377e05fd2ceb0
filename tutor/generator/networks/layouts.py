"""Networks on a setter's layout, whose islands, given numbers and marks never change."""

from collections.abc import Sequence
from typing import Self

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.network import Network, some_bridges
from hashi_tutor.records.puzzle import AnyPuzzle, Island, WebPuzzle
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.checker import networks
from hashi_tutor.teaching.verdicts.sat import Solver

# The share of links that start out of use, where they can.
_UNUSED = 0.25
# The most further changes that may be made to put one right.
_KNOCK_ON = 16


class LayoutNetwork(Network):
    def __init__(self, layout: AnyPuzzle, dice: Dice, deadline: float) -> None:
        """The layout must have a solution."""
        self._indexed = indexed = IndexedPuzzle(layout)
        self._marks = Position(indexed.board, indexed.bounds(layout.links))
        super().__init__(indexed.board, indexed.places, _some_solution(self._marks, dice, deadline))

    def puzzle(self) -> AnyPuzzle:
        layout, numbers = self._indexed.puzzle, dict(zip(self._indexed.names, self.numbers(), strict=True))
        if isinstance(layout, WebPuzzle):
            # An outer knot counts its thread to the frame.
            numbers = {at: (number or 0) + layout.is_outer(at) for at, number in numbers.items()}
        islands = tuple(Island(at=island.at, number=numbers[island.at]) for island in layout.islands)
        field = "knots" if isinstance(layout, WebPuzzle) else "islands"
        return layout.model_copy(update={field: islands, "drill": None}).with_links(())

    def moved(self, island: int, dice: Dice) -> Self | None:
        return None

    def firm_up(self, island: int, dice: Dice) -> bool:
        link, _ = dice.pick(self.shape.around[island])
        return self._change(link, self.bridges[link] + 1, dice)

    def rewire(self, island: int, dice: Dice) -> bool:
        link, _ = dice.pick(self.shape.around[island])
        wanted = 0 if dice.chance(_UNUSED) else some_bridges(self.shape.cap, dice)
        return wanted != self.bridges[link] and self._change(link, wanted, dice)

    def _change(self, link: int, count: int, dice: Dice) -> bool:
        """Give a link so many bridges, and then mend one fault after another. No link changes twice."""
        bridges, settled = self.bridges[:], dict[int, None]()
        ways: list[tuple[int, int]] | None = [(link, count)]
        low, high = self._marks.low, self._marks.high
        for _ in range(_KNOCK_ON):
            ways = [(at, n) for at, n in ways or () if at not in settled and low[at] <= n <= high[at]]
            if not ways:
                return False
            link, count = dice.pick(ways)
            bridges[link], settled[link] = count, None
            if (ways := self._mends(bridges, list(settled))) is None:
                self.bridges = bridges
                return True
        return False

    def _mends(self, bridges: list[int], changed: Sequence[int]) -> list[tuple[int, int]] | None:
        """The changes that would help with the first fault, or None if there is no fault."""
        shape = self.shape
        for link in changed:
            if bridges[link] and (crossed := [(each, 0) for each in shape.crossing[link] if bridges[each]]):
                return crossed[:1]
            for island in shape.ends[link]:
                links, given = [each for each, _ in shape.around[island]], shape.numbers[island]
                if given is not None and (short := given - sum(bridges[each] for each in links)):
                    nearest = [(each, min(max(bridges[each] + short, 0), shape.cap)) for each in links]
                    return [(each, count) for each, count in nearest if count != bridges[each]]
        if len(parts := networks(shape, bridges)) == 1:
            return None
        part = min(map(set, parts), key=len)
        return [(link, 1) for link, (a, b) in enumerate(shape.ends) if (a in part) != (b in part)]


def _some_solution(marks: Position, dice: Dice, deadline: float) -> list[int]:
    """The dice settle link after link. SAT only says what can be, so its own choices never show."""
    board, bounds = marks.board, marks.bounds()
    with Solver(board, deadline) as solver:
        bridges = next(solver.solutions(bounds))
        for link in dice.shuffled(range(len(bounds))):
            wanted = 0 if dice.chance(_UNUSED) else some_bridges(board.cap, dice)
            for count in sorted(range(marks.low[link], marks.high[link] + 1), key=lambda n: abs(n - wanted)):
                bounds[link] = link, count, count
                if found := bridges if bridges[link] == count else next(solver.solutions(bounds), None):
                    bridges = found
                    break
    return bridges
