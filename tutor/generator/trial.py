"""A trial solve, which says how far a network is from its target and where the trouble lies."""

from itertools import compress, count

from hashi_tutor.generator.networks.network import Network
from hashi_tutor.generator.target import Target
from hashi_tutor.rules.ladder import RANK, WHAT_IF
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search.sweep import sweep
from hashi_tutor.rules.techniques import exact_fit, finished_island, parity, sealed_group
from hashi_tutor.teaching.engine import Engine, Turn
from hashi_tutor.teaching.verdicts.sat import Solver

# Steps below this one come at a glance, and say nothing about how hard a board is.
_FIRST_TELLING = RANK[exact_fit.ID]
# Looking for a near miss takes a pass over the whole board, so a large board gets only this many looks.
_MOST_LOOKS = 12
# How many islands stand for a gap.
_GAP_SIZE = 8


class Trial:
    def __init__(self, network: Network, target: Target, deadline: float) -> None:
        # Each time that the allowed rules gave out and had to be told a link, the open islands near it.
        self.gaps: list[tuple[int, ...]] = []
        # Whether a rule of the target was needed, and how many unspoken limits the position then had.
        self.reached = False
        self.limits = 0
        # From 0 to 1, how narrowly an easier move forestalled a move of the target.
        self.near_miss = 0.0
        # How hard the easier steps were, and the islands where the telling ones were taken.
        self.effort = 0.0
        self.sore: list[int] = []
        self._solution, self._target, self._deadline = network.bridges, target, deadline
        self._looks = _MOST_LOOKS
        self._position = Position(network.board())
        # The other rules see for themselves that a finished island takes no more.
        self._rules = rules = [rule for rule in target.rules if rule.id != finished_island.ID]
        self._engine = Engine(self._position, rules, network.places, deadline, cites=False, looks_ahead=False)

    def advance(self) -> bool:
        """Solve as far as the next gap. Returns whether there was one."""
        while True:
            while not self.reached and (turn := self._engine.next_turn()):
                self._take(turn)
            # Once the target has been needed, the order of the moves no longer matters.
            if self.reached:
                sweep(self._position, self._rules)
            if not any(self._position.free):
                return False
            if WHAT_IF not in self._target.rules or not self._suppose():
                self._peek()
                return True

    def _take(self, turn: Turn) -> None:
        check_time(self._deadline)
        rank = RANK[turn.deduction.rule]
        if rank >= self._target.easiest:
            self._reach()
        elif rank >= _FIRST_TELLING and not self.reached:
            self._weigh(turn, rank)
        self._engine.take(turn)

    def _reach(self) -> None:
        if not self.reached:
            self.reached, self.limits = True, unspoken_limits(self._position)

    def _weigh(self, turn: Turn, rank: int) -> None:
        position, wanted = self._position, self._target.easiest
        find = self._target.rules[wanted].find
        if find and self._looks:
            self._looks -= 1
            if any(find(position, position.unfinished())):
                self.near_miss = max(self.near_miss, (1 + 1 / turn.choices + rank / wanted) / 3)
                self.sore.append(turn.deduction.focus[0])
        if rank >= RANK[sealed_group.ID] and not self.gaps:
            # A step is hardest where it is the only move and much of the board is still open.
            still_open = sum(map(bool, position.free)) / len(position.free)
            self.effort += rank * rank * turn.deduction.length() * (1 + 4 * still_open / turn.choices)
            self.sore.append(turn.deduction.focus[0])

    def _suppose(self) -> bool:
        """Learn what all solutions share, as what-ifs would. Returns whether there was anything."""
        position = self._position
        # Only the envelope is used, and never the solver's own models, which vary with its version.
        with Solver(position.board, self._deadline) as solver:
            envelope = solver.envelope(position.bounds(), self._solution)
        news = [
            (link, fewest, most)
            for link, (fewest, most) in enumerate(zip(*envelope, strict=True))
            if fewest > position.low[link] or most < position.low[link] + position.free[link]
        ]
        if not news:
            return False
        self._reach()
        for bound in news:
            position.narrow(*bound)
        return True

    def _peek(self) -> None:
        """Give away one link in each open region. How often this is needed measures what is wrong."""
        position = self._position
        # Local rules can go on from each link at no cost, which spares the walk over a huge region.
        goes_on = self.reached and all(rule.local for rule in self._rules)
        seen: set[int] = set()
        for link in compress(count(), position.free):
            if (start := position.board.ends[link][0]) not in seen:
                region = parity.region(position, start, most=_GAP_SIZE if goes_on else position.board.size)
                self.gaps.append(region[:_GAP_SIZE])
                position.narrow(link, self._solution[link], self._solution[link])
                if goes_on:
                    sweep(position, self._rules)
                else:
                    seen.update(region)


def unspoken_limits(position: Position) -> int:
    """How many links are limited by more than a cross or an island's number. Only JSON can hold those."""
    need, cap = position.need, position.board.cap
    return sum(
        0 < high < cap and high - low < min(need[a], need[b])
        for low, high, (a, b) in zip(position.low, position.high, position.board.ends, strict=True)
    )
