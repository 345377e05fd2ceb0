"""Which of a player's marks to take back, and the argument against each."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.records.puzzle import Move, Puzzle
from hashi_tutor.records.results import Mistake
from hashi_tutor.records.step import Step, length
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Bound, Position
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.verdicts.refuting import refute
from hashi_tutor.teaching.verdicts.sat import Solver
from hashi_tutor.words.voice import Voice

# Later mistakes mostly follow from the first, and a player can take in only so many arguments at once.
MOST_ARGUED = 5


class Blame(NamedTuple):
    wrong: list[Bound]
    first_move: Move | None
    # For some of the wrong marks' links, the part of the mark that may stay.
    kept: dict[int, Bound]


class Diagnosis(NamedTuple):
    # From all the marks to a contradiction.
    steps: tuple[Step, ...]
    mistakes: tuple[Mistake, ...]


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


def diagnose(indexed: IndexedPuzzle, voice: Voice, blamed: Blame, deadline: float) -> Diagnosis:
    """No solution keeps any one wrong mark together with the sound ones, so each has its own argument."""
    puzzle, wrong = indexed.puzzle, blamed.wrong
    marks = dict(zip(indexed.bounds(puzzle.links), puzzle.links, strict=True))
    sound = [mark for mark in marks if mark not in wrong]
    first = indexed.index(blamed.first_move.link) if blamed.first_move else None

    def argue(bounds: Sequence[Bound]) -> tuple[Step, ...]:
        try:
            argument = refute(Position(indexed.board, bounds), LADDER, deadline)
        except OutOfTimeError:
            return ()
        return Recorder(indexed, voice, bounds).record(argument)

    steps = argue(list(marks))
    leaned_on = {indexed.index(link) for step in steps for link in step.because.links}
    in_order = sorted(
        wrong, key=lambda mark: (mark[0] != first, mark[0] not in leaned_on, indexed.link_order[mark[0]])
    )
    mistakes = [
        Mistake(
            link=marks[mark],
            steps=steps if len(wrong) == 1 else argue([*sound, mark]) if rank < MOST_ARGUED else (),
            keep=indexed.link(*blamed.kept[mark[0]]) if mark[0] in blamed.kept else None,
        )
        for rank, mark in enumerate(in_order)
    ]
    if first is None:
        mistakes.sort(key=lambda mistake: (not mistake.steps, sum(map(length, mistake.steps))))
    return Diagnosis(steps, tuple(mistakes))
