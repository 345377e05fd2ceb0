"""Boards as the terminal shows them."""

from collections.abc import Collection, Iterator, Sequence

from hashi_tutor import formats
from hashi_tutor.cli import terminal
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.records.results import Solution, differences
from hashi_tutor.words.voice import Voice

_LARGEST_SHOWN = 60


def drawn_solutions(puzzle: AnyPuzzle, solutions: Sequence[Solution]) -> Iterator[str]:
    yield from (drawn_board(puzzle, solution) for solution in solutions)
    if differing := differences(solutions):
        yield terminal.prose(Voice(puzzle).say("verdicts", "differences", differing))


def marked_board(puzzle: AnyPuzzle, marked: Collection[str]) -> str:
    """The position with these islands in brackets, or nothing for a board that no terminal could show."""
    if isinstance(puzzle, Puzzle) and max(puzzle.width, puzzle.height) > _LARGEST_SHOWN:
        return ""
    return formats.draw_text(puzzle, unicode=terminal.has_unicode(), marked=marked)


def drawn_board(puzzle: AnyPuzzle, bridges: Solution) -> str:
    drawn = [link.model_copy(update={"max": puzzle.max_bridges}) for link in bridges]
    return formats.draw_text(puzzle.with_links(drawn), unicode=terminal.has_unicode())
