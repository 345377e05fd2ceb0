"""A trial solve, which says how far a network is from its target and where the trouble lies."""

from dataclasses import dataclass, field

from hashi_tutor.generator.network import Network
from hashi_tutor.generator.target import Target
from hashi_tutor.rules import finished_island, parity, what_if
from hashi_tutor.rules.ladder import NESTED_WHAT_IF, RANK, WHAT_IF
from hashi_tutor.rules.position import Position
from hashi_tutor.rules.pursuit import check_time
from hashi_tutor.teaching.engine import Engine, Turn
from hashi_tutor.teaching.sat import Solver

_FIRST_MEDIUM = RANK["connectivity-cut"]


@dataclass
class Trial:
    # Each time that the allowed rules gave out and had to be told a link, the islands still open near it.
    gaps: list[list[int]] = field(default_factory=list)
    # Whether a rule of the target was needed.
    reached: bool = False
    # How hard the other steps were, and the islands where the harder ones happened.
    effort: int = 0
    sore: list[int] = field(default_factory=list)
    # The "at most" marks that the numbers did not imply when a rule of the target was first needed.
    limits: int = 0


def try_out(network: Network, target: Target, deadline: float) -> Trial:
    return _Run(network, target, deadline).trial


class _Run:
    def __init__(self, network: Network, target: Target, deadline: float) -> None:
        self.trial = Trial()
        self._target, self._deadline = target, deadline
        self._position = position = Position(network.board())
        # The other rules see for themselves that a finished island takes no more.
        rules = [rule for rule in target.rules if rule.id != finished_island.ID]
        self._engine = engine = Engine(position, rules, network.places, deadline)
        while True:
            while turn := engine.next_turn():
                check_time(deadline)
                self._note(RANK[turn.deduction.rule], turn.deduction.focus[0])
                engine.take(turn)
            if not any(position.free):
                break
            if WHAT_IF not in target.rules or not self._suppose(network.bridges):
                self._peek(network.bridges)

    def _note(self, rank: int, island: int, length: int = 1) -> None:
        trial, easiest = self.trial, self._target.easiest
        if rank >= easiest:
            if not trial.reached:
                trial.reached, trial.limits = True, unspoken_limits(self._position)
        elif not trial.gaps and (rank >= _FIRST_MEDIUM or rank >= easiest - 2):
            trial.effort += length * rank * rank
            trial.sore.append(island)

    def _suppose(self, solution: list[int]) -> bool:
        """Learn what all solutions share, as what-ifs would. Returns whether there was anything."""
        position = self._position
        # Only the envelope is used, and never the solver's own models, which vary with its version.
        with Solver(position.board, self._deadline) as solver:
            envelope = solver.envelope(position.bounds(), solution)
        news = [
            (link, fewest, most)
            for link, (fewest, most) in enumerate(zip(*envelope, strict=True))
            if fewest > position.low[link] or most < position.low[link] + position.free[link]
        ]
        if not news:
            return False
        rule = self._target.rules[-1]
        if rule == NESTED_WHAT_IF and not self.trial.reached:
            search = what_if.Search(self._target.rules, self._deadline, envelope)
            if step := what_if.find(position, search):
                self._note(RANK[WHAT_IF.id], step.focus[0], step.length() ** 2 // 16)
                self._engine.take(Turn(step, choices=1))
                return True
        self._note(RANK[rule.id], position.board.ends[news[0][0]][0])
        for bound in news:
            position.narrow(*bound)
        return True

    def _peek(self, solution: list[int]) -> None:
        """Give away one link in each open region. How often this is needed measures what is wrong."""
        position = self._position
        seen: set[int] = set()
        told = []
        for link, free in enumerate(position.free):
            if free and (start := position.board.ends[link][0]) not in seen:
                region = parity.region(position, start)
                seen.update(region)
                self.trial.gaps.append(list(region[:8]))
                told.append(link)
        for link in told:
            position.narrow(link, solution[link], solution[link])


def unspoken_limits(position: Position) -> int:
    """How many links are limited by more than a cross or an island's number. Only JSON can hold those."""
    need, cap = position.need, position.board.cap
    return sum(
        0 < high < cap and high - low < min(need[a], need[b])
        for low, high, (a, b) in zip(position.low, position.high, position.board.ends, strict=True)
    )
