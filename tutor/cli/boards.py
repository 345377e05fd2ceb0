"""Boards as the terminal shows them."""

from collections.abc import Iterator, Sequence

from hashi_tutor import formats
from hashi_tutor.cli import terminal
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Solution, differences
from hashi_tutor.words.voice import Voice


def drawn_solutions(puzzle: AnyPuzzle, solutions: Sequence[Solution]) -> Iterator[str]:
    yield from (drawn_board(puzzle, solution) for solution in solutions)
    if differing := differences(solutions):
        yield terminal.prose(Voice(puzzle).say("verdicts", "differences", differing))


def drawn_board(puzzle: AnyPuzzle, bridges: Solution) -> str:
    drawn = [link.model_copy(update={"max": puzzle.max_bridges}) for link in bridges]
    return formats.draw_text(puzzle.with_links(drawn), unicode=terminal.has_unicode())
