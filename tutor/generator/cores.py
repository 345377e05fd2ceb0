"""Building a puzzle around a stored core, for the what-ifs, which are too rare for a search to be sure of.

Islands are added one by one, and each is kept only if routine rules still leave just the same links open.
"""

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.grids import GridNetwork
from hashi_tutor.generator.plot import Plot, Span
from hashi_tutor.generator.stored import lesson_boards, turned
from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.records.puzzle import Island, Puzzle
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search.sweep import sweep
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.sat import two_solutions

# The most rows, and the most columns, of extra water that are let into the stored board.
_STRETCH = 3
# How often each cell is offered an island.
_PASSES = 6


def cores_that_fit(rule_id: str, width: int, height: int) -> list[Puzzle]:
    """The rule's lesson boards, in each turn that such a grid has room for."""
    cores = [turned(_spread(board), way) for board in lesson_boards(rule_id) for way in range(8)]
    return [core for core in cores if core.width <= width and core.height <= height]


def build_around(
    core: Puzzle, width: int, height: int, islands: int, dice: Dice, deadline: float
) -> GridNetwork:
    """A network with as near to so many islands as there is room for, which reaches every edge."""
    while True:
        plot = _grown(_laid_out(core, width, height, dice, deadline), islands, dice, deadline)
        if not plot.bare_edges():
            return GridNetwork(plot)


def _spread(board: Puzzle) -> Puzzle:
    """The puzzle without its marks, and with water between its rows and columns if any islands touch."""
    numbers = {named_cell(island.at): island.number for island in board.islands}
    pitch = 1 + any((x + 1, y) in numbers or (x, y + 1) in numbers for x, y in numbers)
    return Puzzle(
        width=pitch * (board.width - 1) + 1,
        height=pitch * (board.height - 1) + 1,
        islands=tuple(Island(at=cell_name(pitch * x, pitch * y), number=n) for (x, y), n in numbers.items()),
    )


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
    stretch = spare if spare <= _STRETCH else dice.below(_STRETCH)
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
