"""A finished network on a fixed set of links, and the small changes that keep it in one piece."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from hashi_tutor.generator.dice import Dice
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.rules.model.board import Board

# The chance of one more bridge on a link. Three links in ten are double on published boards.
_ANOTHER = 0.33
# How often a change takes a link out of use, and how often it brings one in. Most links that are taken
# out must be replaced, so these two balance at about as many loops as published boards have.
_LIFT, _LAY = 0.3, 0.15
# On a huge board, a link stays if it would take a walk past this many islands to replace it.
_FARTHEST = 150


class Network:
    """The solution comes first. The puzzle's numbers are read off it, so there is always a solution."""

    def __init__(self, shape: Board, places: Sequence[tuple[float, float]], bridges: list[int]) -> None:
        self.shape = shape
        self.places = places
        self.bridges = bridges

    def numbers(self) -> Sequence[int | None]:
        return [sum([self.bridges[link] for link, _ in links]) for links in self.shape.around]

    def board(self) -> Board:
        return self.shape.varied(self.numbers(), self.shape.cap)

    def puzzle(self) -> AnyPuzzle:
        raise NotImplementedError

    def blemishes(self) -> int:
        """In how many ways it does not look like a published board."""
        return 0

    def plainness(self) -> float:
        """How far its looks fall short of the best. Unlike a blemish, some of this can be put up with."""
        return 0

    def evened(self, dice: Dice) -> Self | None:
        """A twin with an island moved into a hole, if there is one and that can be done."""
        return None

    def moved(self, island: int, dice: Dice) -> Self | None:
        """A twin that differs at this island by more than its bridges, if one can be had."""
        raise NotImplementedError

    def twin(self) -> Self:
        twin = copy(self)
        twin.bridges = self.bridges[:]
        return twin

    def rewire(self, island: int, dice: Dice) -> bool:
        """Try one change to the bridges at this island. Returns whether anything changed."""
        links = [link for link, _ in self.shape.around[island]]
        roll = dice.roll()
        if roll < _LAY:
            unused = [link for link in links if not self.bridges[link]]
            return bool(unused) and self.lay(dice.pick(unused), dice)
        link = dice.pick([link for link in links if self.bridges[link]])
        if roll < _LAY + _LIFT:
            return self.lift(link, dice)
        before, self.bridges[link] = self.bridges[link], some_bridges(self.shape.cap, dice)
        return before != self.bridges[link]

    def firm_up(self, island: int, dice: Dice) -> bool:
        """Move the island one bridge nearer to a full house, which the simplest rules can read."""
        links = [link for link, _ in self.shape.around[island] if self.bridges[link] < self.shape.cap]
        if not links:
            return False
        link = dice.pick(links)
        if not self.bridges[link]:
            return self.lay(link, dice)
        self.bridges[link] += 1
        return True

    def lay(self, link: int, dice: Dice) -> bool:
        """Bring a link into use, and find other ways for the bridges that it crosses."""
        before = self.bridges[:]
        self.bridges[link] = some_bridges(self.shape.cap, dice)
        if all(self.lift(crossed, dice) for crossed in self.shape.crossing[link] if self.bridges[crossed]):
            return True
        self.bridges = before
        return False

    def lift(self, link: int, dice: Dice, avoiding: int = -1) -> bool:
        """Take a link out of use. If that parts the network, join it elsewhere, but not at `avoiding`."""
        shape, bridges = self.shape, self.bridges
        count, bridges[link] = bridges[link], 0
        part = self._cut_off(*shape.ends[link])
        if part is None:
            bridges[link] = count
            return False
        if not part:
            return True
        ways = [
            way
            for island in part
            for way, other in shape.around[island]
            if other not in part and way != link and avoiding not in (island, other) and self.is_clear(way)
        ]
        bridges[min(dice.pick(ways), dice.pick(ways), key=self._length) if ways else link] = count
        return bool(ways)

    def add_loops(self, loops: int, dice: Dice) -> None:
        for link in dice.shuffled(range(len(self.bridges))):
            if loops > 0 and not self.bridges[link] and self.is_clear(link):
                self.bridges[link] = some_bridges(self.shape.cap, dice)
                loops -= 1

    def is_clear(self, link: int) -> bool:
        return not any(map(self.bridges.__getitem__, self.shape.crossing[link]))

    def _length(self, link: int) -> float:
        (x, y), (other_x, other_y) = (self.places[end] for end in self.shape.ends[link])
        return abs(x - other_x) + abs(y - other_y)

    def _cut_off(self, a: int, b: int) -> dict[int, None] | None:
        """The smaller part if no bridges join these two, or None if that is too far to look.

        Both grow in step, so the larger is never walked.
        """
        around, bridges = self.shape.around, self.bridges
        near, far = ({a: None}, [a]), ({b: None}, [b])
        for at in range(_FARTHEST):
            for (seen, queue), (others, _) in ((near, far), (far, near)):
                if at == len(queue):
                    return seen
                for link, other in around[queue[at]]:
                    if bridges[link] and other not in seen:
                        if other in others:
                            return {}
                        seen[other] = None
                        queue.append(other)
        return None


def some_bridges(cap: int, dice: Dice) -> int:
    count = 1
    while count < cap and dice.chance(_ANOTHER + 0.1 * (cap - 2)):
        count += 1
    return count
