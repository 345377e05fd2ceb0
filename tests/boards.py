"""Small puzzles of our own that many tests share."""

from pathlib import Path

from hashi_tutor import load, parse

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "docs" / "samples" / "harbour.txt"

HARBOUR = load(SAMPLE)
SMALL = parse("4.4.1\n.....\n3.3.1")
TWO_WAYS = parse("3.3\n...\n3.3")
ODD = parse("2.2\n...\n2.1")
RING = parse("2.2\n...\n2.2")


def with_drawn(puzzle, links):
    """The puzzle with these links marked in place of whatever it had on them."""
    marks = {frozenset((link.a, link.b)): link for link in (*puzzle.links, *links)}
    return puzzle.with_links(marks.values())


def every_step(steps):
    for step in steps:
        yield step
        yield from every_step(step.chain)
