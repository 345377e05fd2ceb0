"""Which of a player's marks to take back, and the argument against each."""

from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.puzzle import Puzzle
from hashi_tutor.results import Mistake
from hashi_tutor.rules.clock import OutOfTimeError
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.position import Bound, Position
from hashi_tutor.steps import Step, length
from hashi_tutor.teaching.chart import Chart
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.refuting import refute
from hashi_tutor.words.voice import Voice

# Later mistakes mostly follow from the first, and a player can take in only so many arguments at once.
MOST_ARGUED = 5


class Diagnosis(NamedTuple):
    # From all the marks to a contradiction.
    steps: tuple[Step, ...]
    mistakes: tuple[Mistake, ...]


def diagnose(chart: Chart, voice: Voice, wrong: Sequence[Bound], deadline: float) -> Diagnosis:
    """No solution keeps any one wrong mark together with the sound ones, so each has its own argument."""
    puzzle = chart.puzzle
    marks = dict(zip(chart.bounds(puzzle.links), puzzle.links, strict=True))
    sound = [mark for mark in marks if mark not in wrong]
    moves = (
        {chart.index(move.link): move.number for move in puzzle.moves} if isinstance(puzzle, Puzzle) else {}
    )

    def argue(bounds: Sequence[Bound]) -> tuple[Step, ...]:
        try:
            argument = refute(Position(chart.board, bounds), LADDER, deadline)
        except OutOfTimeError:
            return ()
        return Recorder(chart, voice, bounds).record(argument)

    steps = argue(list(marks))
    leaned_on = {chart.index(link) for step in steps for link in step.because.links}
    in_order = sorted(
        wrong, key=lambda mark: (moves.get(mark[0], 0), mark[0] not in leaned_on, chart.link_order[mark[0]])
    )
    mistakes = [
        Mistake(
            link=marks[mark],
            steps=steps if len(wrong) == 1 else argue([*sound, mark]) if rank < MOST_ARGUED else (),
            move=moves.get(mark[0]),
        )
        for rank, mark in enumerate(in_order)
    ]
    if not moves:
        mistakes.sort(key=lambda mistake: (not mistake.steps, sum(map(length, mistake.steps))))
    return Diagnosis(steps, tuple(mistakes))
