"""Reads the files in cases/: one for each named rule, and one of contradictions.

A blank line ends a case. The first case of a rule is also the board in its docstring.

    # A title
    2 - 3 . 1                        The board, as it would be typed
    cap: 3                           Optional: the most bridges on a link
    marks: A1xA3                     Optional: marks that a drawing cannot show
    look: C1                         Optional: the only islands that the rule is shown
    finds: A1-C1 >= 1, A1-A3 = 0     A line for each conclusion, or `finds: nothing`
"""

from pathlib import Path
from typing import NamedTuple

from hashi_tutor.formats import add_marks, parse
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle

FOLDER = Path(__file__).parent / "cases"


class Example(NamedTuple):
    title: str
    rows: list[str]
    indexed: IndexedPuzzle
    look: list[int]
    finds: set[frozenset[str]]

    @property
    def bounds(self):
        return self.indexed.bounds(self.indexed.puzzle.links)

    def position(self):
        return Position(self.indexed.board, self.bounds)


def read_examples(name):
    return [_example(text) for text in (FOLDER / f"{name}.txt").read_text("utf-8").strip().split("\n\n")]


def conclusions(indexed, deductions):
    """Deductions in the form of `Example.finds`."""
    return {
        frozenset(
            [_change(indexed, *change) for change in step.changes] or [_dead_end(indexed, step.dead_end)]
        )
        for step in deductions
    }


def _example(text):
    title, *lines = text.split("\n")
    rows = [line for line in lines if ": " not in line]
    settings = {"cap": [], "marks": [], "look": [], "finds": []}
    for line in lines[len(rows) :]:
        key, value = line.split(": ")
        settings[key].append(value)
    assert settings["finds"], f"{title} does not say what is found"
    puzzle = parse("\n".join(rows), format="drawing", max_bridges=int(*settings["cap"] or [2]))
    indexed = IndexedPuzzle(add_marks(puzzle, " ".join(settings["marks"])))
    look = [indexed.names.index(name) for name in " ".join(settings["look"]).split() or indexed.names]
    finds = {frozenset(line.split(", ")) for line in settings["finds"] if line != "nothing"}
    return Example(title.removeprefix("# "), rows, indexed, look, finds)


def _change(indexed, link, fewest, most):
    name = "-".join(indexed.ends(link))
    if fewest == most:
        return f"{name} = {most}"
    if not fewest:
        return f"{name} <= {most}"
    return f"{name} >= {fewest}" if most == indexed.board.cap else f"{name} {fewest}..{most}"


def _dead_end(indexed, dead_end):
    if dead_end.tally:
        islands = [dead_end.tally.island]
    else:
        islands = dead_end.group or [end for link in dead_end.links for end in indexed.board.ends[link]]
    return f"{dead_end.kind} at {' '.join(indexed.named(islands))}"
