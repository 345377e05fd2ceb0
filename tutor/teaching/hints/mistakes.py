"""Which of a player's marks to take back."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.records.puzzle import Move, Puzzle
from hashi_tutor.rules.model.position import Bound
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.sat import Solver


class Blame(NamedTuple):
    wrong: list[Bound]
    first_move: Move | None
    # For some of the wrong marks' links, the part of the mark that may stay.
    kept: dict[int, Bound]


def blame(indexed: IndexedPuzzle, solver: Solver, solution: Sequence[int]) -> Blame:
    """The fewest marks to take back. Among equals, those that include a saved game's first wrong move."""
    marks = indexed.bounds(indexed.puzzle.links)
    wrong = solver.fewest_to_drop(marks, solution)
    moves = indexed.puzzle.moves if isinstance(indexed.puzzle, Puzzle) else ()
    played = indexed.bounds(move.link for move in moves)
    sound = bisect_left(
        range(len(moves)), True, key=lambda last: not any(solver.solutions(played[: last + 1]))
    )
    if sound == len(moves):
        return Blame(wrong, None, _kept(indexed, solver, wrong))
    link = played[sound][0]
    others = solver.fewest_to_drop([mark for mark in marks if mark[0] != link], solution)
    if len(others) < len(wrong):
        wrong = [*others, *(mark for mark in marks if mark[0] == link)]
    return Blame(wrong, moves[sound], _kept(indexed, solver, wrong))


def _kept(indexed: IndexedPuzzle, solver: Solver, wrong: Sequence[Bound]) -> dict[int, Bound]:
    """As many of each wrong mark's bridges as one solution keeps, along with all else that stays."""
    sound = [mark for mark in indexed.bounds(indexed.puzzle.links) if mark not in wrong]
    cap, kept = indexed.board.cap, dict[int, Bound]()
    for link, low, high in wrong:
        # Where there is a limit, that alone may be what is wrong.
        for bridges in range(low - (high == cap), 0, -1):
            if any(solver.solutions([*sound, *kept.values(), (link, bridges, cap)])):
                kept[link] = link, bridges, cap
                break
    return kept
