"""Building a puzzle around a stored core. A nested what-if is far too rare for a search of seconds.

Islands are added one by one, and each is kept only if routine rules still leave just the same links open.
"""

from functools import cache
from importlib.resources import files

from hashi_tutor.formats import parse
from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.grids import GridNetwork
from hashi_tutor.generator.networks.plot import Plot, Span
from hashi_tutor.generator.stored import turned
from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search.sweep import sweep
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.sat import two_solutions

# The most rows, and the most columns, of extra water that are let into the stored board.
_STRETCH = 3
# How often each cell is offered an island.
_PASSES = 6
# A small board is built this many times, and the best-looking is taken.
_WORK = 4000


@cache
def stored_cores() -> list[Puzzle]:
    """Puzzles of 11x9 that need a nested what-if. No two have over half their numbered islands alike."""
    lines = (files("hashi_tutor.templates") / "cores.txt").read_text(encoding="utf-8").split()
    return [core for core in map(parse, lines) if isinstance(core, Puzzle)]


def fitting_turns(core: Puzzle, width: int, height: int) -> list[Puzzle]:
    turns = (turned(core, way) for way in range(8))
    return [each for each in turns if each.width <= width and each.height <= height]


def build_around(
    core: Puzzle, width: int, height: int, islands: int, dice: Dice, deadline: float
) -> GridNetwork:
    """A network with as near to so many islands as there is room for, which reaches every edge."""
    turns, built = fitting_turns(core, width, height), list[GridNetwork]()
    while len(built) <= _WORK // (width * height):
        plot = _grown(_laid_out(dice.pick(turns), width, height, dice, deadline), islands, dice, deadline)
        if not plot.bare_edges():
            built.append(GridNetwork(plot))
    return min(built, key=lambda network: network.plainness() - 0.5 * network.shape.size)


def _laid_out(core: Puzzle, width: int, height: int, dice: Dice, deadline: float) -> Plot:
    columns, rows = _spaced(core.width, width, dice), _spaced(core.height, height, dice)
    indexed = IndexedPuzzle(core)
    cells = [(columns[x], rows[y]) for x, y in map(named_cell, indexed.names)]
    (solution,) = two_solutions(Position(indexed.board), deadline)
    plot = Plot(width, height, core.max_bridges)
    plot.islands.update(cells)
    for (a, b), count in zip(indexed.board.ends, solution, strict=True):
        if count:
            plot.join(cells[a], cells[b], count)
    return plot


def _spaced(lines: int, side: int, dice: Dice) -> list[int]:
    """Where each row or column goes. A margin of one could hold no island, so it is taken up too."""
    spare = side - lines
    stretch = dice.pick([each for each in range(min(spare, _STRETCH) + 1) if spare - each != 1])
    margin = spare - stretch
    start = dice.pick([at for at in range(margin + 1) if 1 not in (at, margin - at)])
    wider = [dice.below(lines - 1) for _ in range(stretch)]
    return [start + line + sum(gap < line for gap in wider) for line in range(lines)]


def _grown(plot: Plot, islands: int, dice: Dice, deadline: float) -> Plot:
    core = _left_open(plot, deadline)
    cells = [(x, y) for y in range(plot.height) for x in range(plot.width)]
    for _ in range(_PASSES):
        bare = [cell for edge in plot.bare_edges() for cell in edge]
        for cell in dice.shuffled(bare) + dice.shuffled(cells):
            check_time(deadline)
            # The last few are held back for the edges.
            edges = plot.bare_edges() if len(plot.islands) >= islands - 4 else []
            if len(plot.islands) + len(edges) < islands or any(cell in edge for edge in edges):
                trial = plot.twin()
                if trial.settle(cell, dice) and _left_open(trial, deadline) == core:
                    plot = trial
    return plot


def _left_open(plot: Plot, deadline: float) -> dict[Span, int]:
    network = GridNetwork(plot)
    position = Position(network.board())
    position.deadline = deadline
    sweep(position)
    ends, places = position.board.ends, network.places
    return {(places[a], places[b]): room for (a, b), room in zip(ends, position.free, strict=True) if room}
