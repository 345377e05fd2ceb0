"""Which of a player's marks to take back, and the argument against each."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.puzzle import Move, Puzzle
from hashi_tutor.results import Mistake
from hashi_tutor.rules.clock import OutOfTimeError
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.position import Bound, Position
from hashi_tutor.steps import Step, length
from hashi_tutor.teaching.chart import Chart
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.refuting import refute
from hashi_tutor.teaching.sat import Solver
from hashi_tutor.words.voice import Voice

# Later mistakes mostly follow from the first, and a player can take in only so many arguments at once.
MOST_ARGUED = 5


class Blame(NamedTuple):
    wrong: list[Bound]
    first_move: Move | None


class Diagnosis(NamedTuple):
    # From all the marks to a contradiction.
    steps: tuple[Step, ...]
    mistakes: tuple[Mistake, ...]


def blame(chart: Chart, solver: Solver, solution: Sequence[int]) -> Blame:
    """The fewest marks to take back. Among equals, those that include a saved game's first wrong move."""
    marks = chart.bounds(chart.puzzle.links)
    wrong = solver.fewest_to_drop(marks, solution)
    moves = chart.puzzle.moves if isinstance(chart.puzzle, Puzzle) else ()
    played = chart.bounds(move.link for move in moves)
    sound = bisect_left(
        range(len(moves)), True, key=lambda last: not any(solver.solutions(played[: last + 1]))
    )
    if sound == len(moves):
        return Blame(wrong, None)
    link = played[sound][0]
    others = solver.fewest_to_drop([mark for mark in marks if mark[0] != link], solution)
    if len(others) < len(wrong):
        wrong = [*others, *(mark for mark in marks if mark[0] == link)]
    return Blame(wrong, moves[sound])


def diagnose(chart: Chart, voice: Voice, blamed: Blame, deadline: float) -> Diagnosis:
    """No solution keeps any one wrong mark together with the sound ones, so each has its own argument."""
    puzzle, wrong = chart.puzzle, blamed.wrong
    marks = dict(zip(chart.bounds(puzzle.links), puzzle.links, strict=True))
    sound = [mark for mark in marks if mark not in wrong]
    first = chart.index(blamed.first_move.link) if blamed.first_move else None

    def argue(bounds: Sequence[Bound]) -> tuple[Step, ...]:
        try:
            argument = refute(Position(chart.board, bounds), LADDER, deadline)
        except OutOfTimeError:
            return ()
        return Recorder(chart, voice, bounds).record(argument)

    steps = argue(list(marks))
    leaned_on = {chart.index(link) for step in steps for link in step.because.links}
    in_order = sorted(
        wrong, key=lambda mark: (mark[0] != first, mark[0] not in leaned_on, chart.link_order[mark[0]])
    )
    mistakes = [
        Mistake(
            link=marks[mark],
            steps=steps if len(wrong) == 1 else argue([*sound, mark]) if rank < MOST_ARGUED else (),
        )
        for rank, mark in enumerate(in_order)
    ]
    if first is None:
        mistakes.sort(key=lambda mistake: (not mistake.steps, sum(map(length, mistake.steps))))
    return Diagnosis(steps, tuple(mistakes))
