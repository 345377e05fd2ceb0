"""The way from a step back to the position that it was taken in, for a notebook to draw."""

from collections.abc import Iterable
from typing import NamedTuple

from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.step import Step


class Origin(NamedTuple):
    """Where a step stands: on a puzzle, or just after another step, or just inside a what-if."""

    earlier: "Origin | AnyPuzzle"
    step: Step
    is_inside: bool = False


def place_steps(steps: Iterable[Step], origin: Origin | AnyPuzzle) -> None:
    """Give each step, and each in a chain, its origin."""
    for step in steps:
        object.__setattr__(step, "_origin", origin)
        if step.chain:
            # Without its chain, so that no step refers to itself and all are freed at once.
            place_steps(step.chain, Origin(origin, step.model_copy(update={"chain": ()}), is_inside=True))
        origin = Origin(origin, step)
