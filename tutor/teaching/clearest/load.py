"""How much a step asks a reader to hold in mind."""

from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position

# A step that touches no more unfinished islands than this is light.
LIGHT = 6


def load(position: Position, step: Deduction) -> int:
    """The unfinished islands that it touches. Finished ones are taken in at a glance."""
    need = position.need
    return sum([need[island] > 0 for island in _touched(position, step)])


def _touched(position: Position, step: Deduction) -> set[int]:
    ends = position.board.ends
    islands = {*step.islands, *step.group}
    for cited in (*step.lows, *step.highs, *step.changes):
        islands.update(ends[cited[0]])
    for dead_end in (step.dead_end, *(case.dead_end for case in step.cases)):
        islands.update(dead_end.group if dead_end else ())
    return islands.union(*(_touched(position, link) for link in step.chain))
