import pytest

from hashi_tutor import Island, Puzzle
from hashi_tutor.generator.stored import turned
from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.scenes.places import places
from hashi_tutor.words.facts import Facts
from hashi_tutor.words.places import grid_way, web_way
from tests.rules.random_boards import random_grid, random_web


def full(width, height):
    islands = [Island(at=cell_name(x, y), number=None) for y in range(height) for x in range(width)]
    return Facts(Puzzle(width=width, height=height, islands=tuple(islands)))


@pytest.mark.parametrize(
    ("at", "words"),
    [
        ("A1", "in the top left corner"),
        ("I9", "in the bottom right corner"),
        ("B1", "on the top edge"),
        ("I5", "on the right edge"),
        ("C3", "near the top left"),
        ("E7", "near the bottom"),
        ("B5", "on the left"),
        ("D6", "in the middle"),
    ],
)
def test_places_on_a_grid(at, words):
    assert full(9, 9).place(at) == words


def test_a_single_row_has_no_corners():
    assert [full(5, 1).place(at) for at in ("A1", "C1", "E1")] == [
        "on the left edge",
        "in the middle",
        "on the right edge",
    ]


@pytest.mark.parametrize(
    ("islands", "words"),
    [
        ("A1 D4", "in the top left"),
        ("D4 F6", "in the middle"),
        ("A9 I7", "along the bottom"),
        ("G1 I9", "down the right-hand side"),
        ("A1 I4", "in the top half"),
        ("A1 B1 C1 D1 I9", "in the top left"),
        ("A1 B1 C1 I9", "across the board"),
        ("", "across the board"),
    ],
)
def test_areas_on_a_grid(islands, words):
    assert full(9, 9).area(islands.split()) == words


def test_every_side_that_is_named_is_the_side_that_the_island_is_on():
    for seed in range(20):
        puzzle = turned(random_grid(seed, size=6 + seed % 7), seed)
        board, middle = Facts(puzzle), (puzzle.width - 1) / 2
        for at in board.number:
            x, y = named_cell(at)
            sides = {"left": x <= middle, "right": x >= middle, "top": y <= middle, "bottom": y >= middle}
            for words in (board.place(at), board.area([at])):
                assert all(is_on for side, is_on in sides.items() if side in words)
            assert ("corner" in board.place(at)) == ({x, y} <= {0, puzzle.width - 1})
        for a, b in puzzle.pairs():
            is_across = named_cell(a)[1] == named_cell(b)[1]
            assert (grid_way(a, b).word, grid_way(b, a).word) == (
                ("right", "left") if is_across else ("down", "up")
            )


@pytest.mark.parametrize("spokes", [3, 5, 8, 16])
def test_a_web_is_described_as_it_is_drawn(spokes):
    web = random_web(spokes, rings=3, spokes=spokes, hub=True)
    board, points = Facts(web), places(web)
    assert board.place("Hub") == "at the centre"
    assert (board.place("A1"), board.place("A3")) == (
        "at the top of the inner ring",
        "at the top of the outer ring",
    )
    for at, (x, y) in points.items():
        sides = {"left": x <= 0, "right": x >= 0, "top": y <= 0, "bottom": y >= 0}
        for words in (board.place(at), board.area([at])):
            assert all(is_on for side, is_on in sides.items() if side in words)
    for a, b in (pair[::way] for pair in web.pairs() for way in (1, -1)):
        start, end = complex(*points[a]), complex(*points[b])
        if abs(abs(start) - abs(end)) > 0.01:
            assert web_way(a, b).word == ("inward" if abs(end) < abs(start) else "outward")
        else:
            assert web_way(a, b).word == ("clockwise" if (end / start).imag > 0 else "anticlockwise")
