"""The stops on the way through a puzzle: the places where the easy rules run dry."""

from itertools import compress
from typing import NamedTuple

from hashi_tutor.generator.networks.network import Network
from hashi_tutor.generator.target import Target
from hashi_tutor.rules.ladder import LADDER, RULES, WHAT_IF, Rule
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import what_if
from hashi_tutor.rules.search.sweep import sweep
from hashi_tutor.teaching.clearest.load import load
from hashi_tutor.teaching.unlocking import most_unlocking
from hashi_tutor.teaching.verdicts.sat import two_solutions

_EASY = [rule for rule in LADDER if rule.level == "easy"]


class Stop(NamedTuple):
    rule: Rule
    load: int
    # The share of the bridges that are drawn before it.
    drawn: float
    # Whether a bridge follows before the next stop. If not, it is likely to be a detour.
    pays: bool


class Route:
    """Several times quicker than a rating. It finds the same hardest rule, and about as many stops."""

    def __init__(self, network: Network, target: Target, deadline: float) -> None:
        self._network, self._target = network, target
        self._position = position = Position(network.board())
        position.deadline = deadline
        self._easy = _EASY[: target.hardest + 1]
        sweep(position, self._easy)
        self.stops: list[Stop] = []
        # The islands that are open at the first stop, where any change may make or break one.
        self.open = self._open_islands()
        while any(position.free) and (moves := self._named_moves() or self._what_ifs()):
            self._take(most_unlocking(position, moves, self._easy))
        # Those that the target's rules cannot finish.
        self.unsolved = self._open_islands()

    def _take(self, move: Deduction) -> None:
        position = self._position
        weight, drawn = load(position, move), sum(position.low)
        for change in move.changes:
            position.narrow(*change)
        sweep(position, self._easy)
        share = drawn / sum(self._network.bridges)
        self.stops.append(Stop(RULES[move.rule], weight, share, sum(position.low) > drawn))

    def _named_moves(self) -> list[Deduction]:
        """Those of the easiest rule that has any."""
        position, unfinished = self._position, self._position.unfinished()
        for rule in self._target.rules[len(_EASY) :]:
            found = rule.find(position, unfinished) if rule.find else ()
            if moves := [move for move in found if position.narrows(move.changes)]:
                return moves
        return []

    def _what_ifs(self) -> list[Deduction]:
        position, rules, bridges = self._position, self._target.rules, self._network.bridges
        if WHAT_IF not in rules:
            return []
        # Most boards that get this far have a second solution, which SAT is far quicker to see.
        is_first = all(stop.rule != WHAT_IF for stop in self.stops)
        if is_first and len(two_solutions(position, position.deadline)) > 1:
            return []
        move = what_if.find(
            position, what_if.Search(rules, position.deadline, what_if.Envelope(bridges, bridges))
        )
        return [move] if move else []

    def _open_islands(self) -> list[int]:
        position = self._position
        return sorted({end for ends in compress(position.board.ends, position.free) for end in ends})
