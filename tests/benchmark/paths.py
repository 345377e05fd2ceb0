"""How light the clearest path and its hints are, beside the easiest, and what they cost."""

from statistics import median

from hashi_tutor import Link, hint, solve
from hashi_tutor.records.step import mentioned
from tests.benchmark.clocks import timed

HEAVY = 8


def measure(puzzles):
    solved = {}
    for path in ("easiest", "clearest"):
        times, solved[path] = zip(*(timed(solve, puzzle, path=path) for puzzle in puzzles), strict=True)
        small = [each for each in solved[path] if each.puzzle.width * each.puzzle.height <= 289]
        loads = [found for each in small if (found := list(_loads(each.puzzle, each.steps)))]
        yield (
            f"{path}: solved in {sum(times):.1f} s; of {len(loads)} of up to 289 cells with a harder step, "
            f"{sum(max(each) > HEAVY for each in loads)} have one with a load over {HEAVY}; "
            f"{sum(map(len, loads))} such steps"
        )
    stalls = [
        position for each in solved["easiest"] if each.rating.level == "hard" for position in _stalls(each)
    ]
    for path in solved if stalls else ():
        times, hints = zip(*(timed(hint, position, path=path) for position in stalls), strict=True)
        heavy = sum(max(_loads(each.puzzle, each.steps), default=0) > HEAVY for each in hints)
        yield (
            f"{path}: {len(stalls)} hints where hard puzzles stall, median {1000 * median(times):.1f} ms; "
            f"{heavy / len(stalls):.1%} have a load over {HEAVY}"
        )


def _loads(puzzle, steps):
    """The unfinished islands that each step above easy touches."""
    needs = {island.at: island.number or 99 for island in puzzle.islands}
    built = [(link, link.min) for link in puzzle.links]
    for step in steps:
        for link, more in built:
            needs[link.a] -= more
            needs[link.b] -= more
        if step.level != "easy":
            yield sum(needs[at] > 0 for at in mentioned(step))
        built = [(now, now.min - was.min) for was, now in zip(step.before, step.changes, strict=True)]


def _stalls(walkthrough):
    """The bridges before each step above easy, with no crosses."""
    puzzle, drawn, found = walkthrough.puzzle, {}, {}
    for step in walkthrough.steps:
        if step.level != "easy":
            found[tuple(drawn.values())] = None
        for link in (link for link in step.changes if link.min):
            drawn[link.a, link.b] = Link(a=link.a, b=link.b, min=link.min, max=puzzle.max_bridges)
    return map(puzzle.with_links, found)
