"""The boards that lessons are written around."""

import re
from importlib.resources import files

from hashi_tutor.formats import add_marks, parse
from hashi_tutor.generator.drills import closed
from hashi_tutor.generator.target import CLOSING_RULES
from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.records.geometry import reading_order
from hashi_tutor.records.puzzle import Island, Link, Puzzle
from hashi_tutor.teaching.options import named_rule


def lesson_boards(rule_id: str) -> tuple[Puzzle, Puzzle]:
    """A worked example and an exercise. Each has one solution, and this rule is its next step."""
    path = files("hashi_tutor.templates") / "lessons" / "boards" / f"{named_rule(rule_id).id}.txt"
    # Each starts with a comment, or as `generate --drill` prints it.
    _, *blocks = re.split(r"^(?=#|==|\{)", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    example, exercise = (_read(block, rule_id) for block in blocks)
    return example, exercise


def turned(puzzle: Puzzle, way: int) -> Puzzle:
    """One of the position's eight turns and mirror images."""
    width, height = (puzzle.height, puzzle.width) if way & 4 else (puzzle.width, puzzle.height)

    def place(name: str) -> tuple[int, int]:
        x, y = named_cell(name)
        if way & 4:
            x, y = y, x
        return width - 1 - x if way & 1 else x, height - 1 - y if way & 2 else y

    islands = sorted(puzzle.islands, key=lambda island: reading_order(place(island.at)))
    marks = [(sorted((place(link.a), place(link.b))), link) for link in puzzle.links]
    marks.sort(key=lambda mark: [*map(reading_order, mark[0])])
    return Puzzle(
        width=width,
        height=height,
        max_bridges=puzzle.max_bridges,
        islands=tuple(Island(at=cell_name(*place(island.at)), number=island.number) for island in islands),
        links=tuple(
            Link(a=cell_name(*a), b=cell_name(*b), min=link.min, max=link.max) for (a, b), link in marks
        ),
    )


def _read(block: str, rule_id: str) -> Puzzle:
    """A heading, a board, and then perhaps "marks:" and the marks."""
    board, _, marks = re.sub(r"^(#|==).*\n", "", block).partition("marks:")
    puzzle = add_marks(parse(board), marks)
    # A drawing cannot say that a finished island's single bridge stays single.
    puzzle = puzzle if rule_id in CLOSING_RULES else closed(puzzle)
    assert isinstance(puzzle, Puzzle)
    return puzzle.model_copy(update={"title": None})
