"""One small puzzle that the tests write in every format, and ways to look at a result."""

import pytest
from hypothesis import strategies as st

from hashi_tutor.errors import InputError
from hashi_tutor.formats import parse, write_marks
from hashi_tutor.records.cells import cell_name
from hashi_tutor.records.puzzle import Island, Link, Puzzle, WebPuzzle

NUMBERS = {"A1": 4, "C1": 4, "E1": 1, "A3": 3, "C3": 3, "E3": 1}
BOARD = Puzzle(width=5, height=3, islands=[Island(at=at, number=number) for at, number in NUMBERS.items()])
HALF_PLAYED = "A1=C1 C1-C3"
SOLVED = "A1=C1 A1=A3 C1-E1 C1-C3 A3-C3 C3-E3"


def numbers(puzzle):
    return {island.at: island.number for island in puzzle.islands}


def marks_on_board(content, **options):
    """The marks in something that must hold BOARD."""
    puzzle = parse(content, **options)
    assert puzzle.with_links([]) == BOARD
    return write_marks(puzzle)


def refusal(content, **options):
    with pytest.raises(InputError) as caught:
        parse(content, **options)
    return str(caught.value)


@st.composite
def grids(draw, *, caps=(1, 2, 3, 4), marked=True):
    """Any grid, with touching islands, "?", 0, and marks that may cross."""
    width, height = draw(st.integers(1, 6) | st.just(28)), draw(st.integers(1, 5) | st.just(11))
    cap = draw(st.sampled_from(caps))
    cells = draw(st.sets(st.tuples(st.integers(0, height - 1), st.integers(0, width - 1)), min_size=1))
    number = st.integers(1, 4 * cap) | st.sampled_from([None, 0, 1, 2])
    islands = [Island(at=cell_name(column, row), number=draw(number)) for row, column in sorted(cells)]
    puzzle = Puzzle(width=width, height=height, max_bridges=cap, islands=islands)
    return _with_any_marks(draw, puzzle) if marked else puzzle


@st.composite
def webs(draw):
    rings, spokes, hub = draw(st.integers(1, 3)), draw(st.sampled_from([3, 5, 16])), draw(st.booleans())
    names = ["Hub"] * hub + [cell_name(spoke, ring) for ring in range(rings) for spoke in range(spokes)]
    knots = [Island(at=name, number=draw(st.sampled_from([None, 1, 2, 4]))) for name in names]
    return _with_any_marks(draw, WebPuzzle(rings=rings, spokes=spokes, hub=hub, knots=knots))


def _with_any_marks(draw, puzzle):
    cap = puzzle.max_bridges
    bounds = [None, (0, 0), *((count, cap) for count in range(1, cap + 1))]
    bounds = bounds if draw(st.booleans()) else [bound for bound in bounds if bound != (0, 0)]
    chosen = ((pair, draw(st.sampled_from(bounds))) for pair in puzzle.pairs())
    return puzzle.with_links(Link(a=a, b=b, min=bound[0], max=bound[1]) for (a, b), bound in chosen if bound)
