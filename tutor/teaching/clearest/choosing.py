"""Which move to make when the easy ones have run dry."""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.ladder import RANK, RULES, WHAT_IF
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.observations import observation
from hashi_tutor.rules.search import what_if
from hashi_tutor.teaching.clearest.load import LIGHT, load
from hashi_tutor.teaching.unlocking import most_unlocking, outcome

# The later rounds of what-ifs have chains too long to be light.
_ROUNDS = 3


class Chooser:
    def __init__(self, search: what_if.Search) -> None:
        self.search = search
        self.easy = [rule for rule in search.rules if rule.level == "easy"]

    def after(self, position: Position, move: Deduction) -> Position:
        """Where the easy moves next run dry."""
        return outcome(position, move.changes, self.easy)

    def best(self, position: Position) -> Deduction | None:
        """Of the easiest rule with a light move, the one that unlocks most. Failing any, the lightest."""
        heavy: list[Deduction] = []
        for moves in self._offers(position):
            if light := [move for move in moves if load(position, move) <= LIGHT]:
                return self._most_unlocking(position, light)
            heavy += moves
        if not heavy:
            return what_if.flattest(position, self.search, what_if.depth_allowed(self.search.rules))
        least = min(load(position, move) for move in heavy)
        return self._most_unlocking(position, [move for move in heavy if load(position, move) == least])

    def again(self, position: Position, move: Deduction) -> Deduction | None:
        """A move of another position, if its rule finds it here too, and no heavier."""
        find = RULES[move.rule].find
        if find is None:
            return what_if.again(move, position, self.search)
        wanted = {(link, bool(fewest)) for link, fewest, _ in move.changes}
        alike = [
            each
            for each in _observations(position, find(position, move.focus))
            if any((link, bool(fewest)) in wanted for link, fewest, _ in each.changes)
        ]
        return min(alike, key=lambda each: load(position, each), default=None)

    def _offers(self, position: Position) -> Iterator[list[Deduction]]:
        """The moves of each rule in turn, and then those of each round of what-ifs."""
        unfinished = position.unfinished()
        for rule in self.search.rules:
            if rule.find and rule.level != "easy":
                check_time(self.search.deadline)
                yield _observations(position, rule.find(position, unfinished))
        for harder, limit in what_if.ROUNDS[:_ROUNDS] if WHAT_IF in self.search.rules else ():
            yield list(what_if.every(position, self.search, harder, limit))

    def _most_unlocking(self, position: Position, moves: list[Deduction]) -> Deduction:
        """Of those that unlock as much, the plainest."""
        moves.sort(key=lambda move: (RANK[move.rule], move.length(), len(move.cases), load(position, move)))
        return most_unlocking(position, moves, self.easy)


def _observations(position: Position, found: Iterable[Deduction]) -> list[Deduction]:
    moves = [move for move in found if position.narrows(move.changes)]
    return [observation(position, move, moves) for move in moves]
