"""Slicing: a run of steps that remembers what each fact rests on, and gives back only what a goal needs."""

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position


class Trail:
    """A set of steps is a number with one bit a step, so the cost of an argument is its count of bits."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._steps: list[tuple[int, Deduction]] = []
        self._next_bit = 0
        # For each bound that a step has moved, that step and all that it rests on.
        self._behind_low: dict[int, int] = {}
        self._behind_high: dict[int, int] = {}

    def behind(self, deduction: Deduction) -> int:
        """The steps that a deduction from the present position rests on."""
        steps = 0
        behind_low, behind_high = self._behind_low, self._behind_high
        for link, _ in deduction.lows:
            if link in behind_low:
                steps |= behind_low[link]
        for link, _ in deduction.highs:
            if link in behind_high:
                steps |= behind_high[link]
        return steps

    def take(self, deduction: Deduction, behind: int) -> None:
        # A what-if takes a bit for each step of its chain too, so that it costs what it takes to read.
        length = deduction.length()
        own = ((1 << length) - 1) << self._next_bit
        self._next_bit += length
        self._steps.append((own, deduction))
        position = self.position
        for link, fewest, most in deduction.changes:
            if fewest > position.low[link]:
                self._behind_low[link] = behind | own
            if most < position.high[link]:
                self._behind_high[link] = behind | own
            position.narrow(link, fewest, most)

    def slice(self, goal: Deduction, behind: int) -> tuple[Deduction, ...]:
        """The steps that lead to the goal and then the goal, without crossings-off that nothing uses."""
        run = [goal]
        used = {link for link, _ in goal.highs}
        for own, step in reversed(self._steps):
            if own & behind:
                kept = tuple(change for change in step.changes if change[1] or change[0] in used)
                run.append(step._replace(changes=kept))
                used.update(link for link, _ in step.highs)
        return tuple(reversed(run))
