"""Text for a file: a plain grid of dots where that says everything, and a full drawing otherwise."""

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import DEFAULT_CAP, draft_of
from hashi_tutor.formats.drawing import draw_text
from hashi_tutor.formats.reading import parse
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle


def write(puzzle: AnyPuzzle) -> str:
    if isinstance(puzzle, Puzzle) and not puzzle.links and puzzle.max_bridges == DEFAULT_CAP:
        islands = draft_of(puzzle).islands
        labels = {cell: "?" if number is None else str(number) for cell, number in islands.items()}
        grid = "\n".join(
            "".join(labels.get((column, row), ".") for column in range(puzzle.width))
            for row in range(puzzle.height)
        )
        if _reads_back(grid, puzzle):
            return grid
    return draw_text(puzzle)


def _reads_back(grid: str, puzzle: Puzzle) -> bool:
    """A 0 would pass for water, and the top of a narrow board for a size line."""
    try:
        return set(parse(grid).islands) == set(puzzle.islands)
    except InputError:
        return False
