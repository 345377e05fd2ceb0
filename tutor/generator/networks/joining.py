"""Why no network can be drawn on a setter's layout."""

from hashi_tutor.errors import GenerationError
from hashi_tutor.generator.dice import Dice
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import time_left
from hashi_tutor.teaching.solving import solve
from hashi_tutor.teaching.verdicts.sat import two_solutions

_MOST_NAMED = 12
# How many networks are grown in search of the one that leaves out the fewest islands.
_ATTEMPTS = 30
# The most time for finding the reason in words.
_SECONDS = 5


def check_joinable(layout: AnyPuzzle, deadline: float) -> None:
    indexed = IndexedPuzzle(layout)
    board, marks = indexed.board, indexed.bounds(layout.links)
    if two_solutions(Position(board, marks), deadline):
        return
    bare = Position(board.varied([None] * board.size, board.cap), marks)
    if not two_solutions(bare, deadline) and (names := indexed.named(_cut_off(bare, deadline))):
        listed = [*names[:_MOST_NAMED], *[f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)]
        subject = f"{', '.join(listed[:-1])} and {listed[-1]} are" if listed[1:] else f"{listed[0]} is"
        raise GenerationError(
            f"the layout cannot be joined: {subject} cut off from the rest",
            code="no-solution",
            advice="add or move an island, so that a bridge can reach them and cross no other",
        )
    steps = solve(layout, time_limit=min(time_left(deadline), _SECONDS)).steps
    reason = f". {steps[-1].text}" if steps and not steps[-1].changes else ""
    raise GenerationError(f"no solution keeps the layout's numbers and bridges{reason}", code="no-solution")


def _cut_off(marks: Position, deadline: float) -> list[int]:
    """The islands that are left out of the largest network that can be grown from the drawn bridges."""
    board, dice, largest = marks.board, Dice("joining"), tuple[int, ...]()
    for _ in range(_ATTEMPTS):
        check_time(deadline)
        grown = marks.copy()
        # Links that cross none are safe to take first.
        for link in sorted(dice.shuffled(range(len(board.ends))), key=lambda at: bool(board.crossing[at])):
            a, b = board.ends[link]
            is_clear = not any(grown.low[crossed] for crossed in board.crossing[link])
            if grown.high[link] and is_clear and grown.group[a] != grown.group[b]:
                grown.narrow(link, 1, board.cap)
        largest = max(largest, *grown.members, key=len)
    return sorted(set(range(board.size)).difference(largest))
