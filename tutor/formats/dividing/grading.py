"""Whether some rows are a puzzle by themselves. The solver is loaded only for those that may be."""

from time import monotonic

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Options, could_be_solved, draft_of
from hashi_tutor.formats.reading import read_puzzle
from hashi_tutor.records.puzzle import Puzzle

BROKEN, SOLVABLE, SOUND = range(3)
_SECONDS_FOR_A_VERDICT = 3


def grade(rows: str, options: Options) -> int:
    try:
        puzzle, _ = read_puzzle(rows, options.format or None, options.max_bridges)
    except InputError:
        return BROKEN
    if isinstance(puzzle, Puzzle) and could_be_solved(draft_of(puzzle).islands, puzzle.max_bridges):
        return _count_solutions(puzzle)
    return BROKEN


def _count_solutions(puzzle: Puzzle) -> int:
    from hashi_tutor.rules.model.clock import OutOfTimeError
    from hashi_tutor.rules.model.position import Position
    from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
    from hashi_tutor.teaching.verdicts.sat import two_solutions

    position = Position(IndexedPuzzle(puzzle).board)
    try:
        solutions = two_solutions(position, monotonic() + _SECONDS_FOR_A_VERDICT)
    except OutOfTimeError:
        return SOLVABLE
    return (BROKEN, SOUND, SOLVABLE)[len(solutions)]
