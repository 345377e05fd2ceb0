"""A setter's islands, numbers and bridges are kept."""

import pytest

from hashi_tutor import GenerationError, InputError, add_marks, check, fill_layout, parse, rate
from tests.cli.running import run

SQUARE = "?.?.?.?\n.......\n?.4.?.?\n.......\n?.?.?.2\n.......\n?.?.?.?"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_what_is_given_is_kept(level):
    layout = add_marks(parse(SQUARE), "A1=C1 E3xE5")
    puzzle = fill_layout(layout, level=level, seed=1)
    numbers = {island.at: island.number for island in puzzle.islands}
    assert list(numbers) == [island.at for island in layout.islands] and None not in numbers.values()
    assert (numbers["C3"], numbers["G5"], rate(puzzle).level) == (4, 2, level)
    (solution,) = check(puzzle).solutions
    bridges = {(link.a, link.b): link.min for link in solution}
    assert (bridges["A1", "C1"], bridges.get(("E3", "E5"), 0)) == (2, 0)


def test_a_web():
    layout = parse('{"kind": "web", "hub": "?", "numbers": [["?", "?", 2, "?"], ["?", 3, "?", "?"]]}')
    web = fill_layout(layout, level="easy")
    assert rate(web).level == "easy" and [web.knots[at].number for at in (3, 6)] == [2, 3]


def test_the_command_makes_different_puzzles_on_one_layout(tmp_path):
    (path := tmp_path / "square.txt").write_text(SQUARE)
    ran = run("generate", "--layout", path, "--level", "medium", "--seed", "1", "--count", "2", "--json")
    first, second = map(parse, ran.out.splitlines())
    assert first == fill_layout(parse(SQUARE), level="medium", seed=1) != second


@pytest.mark.parametrize(
    ("layout", "error", "words"),
    [
        ("?.?..\n....?\n?.?..", GenerationError, "E2 is cut off"),
        (".?.\n?.?\n.?.", GenerationError, "(B1 and B3|A2 and C2) are cut off"),
        ("5.?\n...\n?.?", GenerationError, "no solution keeps.*A1"),
        ("2.2\n...\n2.2", InputError, 'no "\\?" island'),
    ],
)
def test_a_layout_that_cannot_be_filled_says_why(layout, error, words):
    with pytest.raises(error, match=words):
        fill_layout(parse(layout))


def test_a_level_that_a_layout_cannot_hold_ends_the_search():
    with pytest.raises(GenerationError, match="no numbers that make this layout") as raised:
        fill_layout(parse("?.?.?.?.?.?"), level="hard")
    assert raised.value.code == "out-of-reach"
