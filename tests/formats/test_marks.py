import pytest

from hashi_tutor.errors import InputError
from hashi_tutor.formats import add_marks, parse, set_islands, write_marks
from tests.formats.boards import BOARD, numbers

WEB = parse('{"kind": "web", "hub": 1, "numbers": [[2, 2, 1], [1, 2, 2]]}')


def bounds(puzzle):
    return [(link.a, link.b, link.min, link.max) for link in puzzle.links]


def test_signs_in_any_case_and_order():
    assert bounds(add_marks(BOARD, "a1=c1, C3 - C1; e1xe3")) == [
        ("A1", "C1", 2, 2),
        ("C1", "C3", 1, 2),
        ("E1", "E3", 0, 0),
    ]


def test_counts_and_ranges():
    puzzle = add_marks(parse("4.4.1.1", max_bridges=4), "A1≡C1 C1-E1:4 E1-G1:1..2")
    assert bounds(puzzle) == [("A1", "C1", 3, 4), ("C1", "E1", 4, 4), ("E1", "G1", 1, 2)]
    assert write_marks(puzzle) == "A1-C1:3 C1-E1:4 E1-G1:1..2"


def test_a_mark_replaces_or_erases_the_one_on_its_link():
    assert write_marks(add_marks(add_marks(BOARD, "A1=C1 C1-C3 E1-E3"), "A1xC1 C1-C3:0")) == "A1xC1 E1-E3"


def test_column_x_is_not_a_cross():
    assert write_marks(add_marks(parse("." * 21 + "1.1"), "v1xx1")) == "V1xX1"


def test_knots():
    assert write_marks(add_marks(WEB, "hubxa1 c1-a1 b1-HUB")) == "HubxA1 A1-C1 Hub-B1"


@pytest.mark.parametrize(
    ("puzzle", "marks", "message"),
    [
        (BOARD, "A1C1", "'A1C1' is not a mark"),
        (BOARD, "A1-C1-", "is not a mark"),
        (BOARD, "A1-B1", "no island at B1"),
        (BOARD, "A1-E1", "not neighbours"),
        (BOARD, "A1-C1:3", "--max-bridges 3"),
        (BOARD, "A1=C1:1", "a count goes after a dash"),
        (BOARD, "A1-C1:2..1", "smaller count comes first"),
        (BOARD, "A1-C1 C1xA1", "disagrees"),
        (WEB, "A1=B1", "single threads"),
        (WEB, "A1-D1", "no knot at D1"),
    ],
)
def test_refusals(puzzle, marks, message):
    with pytest.raises(InputError, match=message):
        add_marks(puzzle, marks)


def test_paths():
    assert write_marks(add_marks(BOARD, "A1-A3-C3 c3=c1xE1-E3:0..1")) == "A1-A3 A3-C3 C1=C3 C1xE1 E1-E3:0..1"
    with pytest.raises(InputError, match="C1 and E3 are not neighbours"):
        add_marks(BOARD, "A1-C1-E3")


def test_setting_islands_keeps_the_marks_that_still_fit():
    changed = set_islands(add_marks(BOARD, "A1=C1-C3 C1-E1 A1-A3"), "c2=2, E1=. A1=?")
    assert numbers(changed) == {"A1": None, "C1": 4, "C2": 2, "A3": 3, "C3": 3, "E3": 1}
    assert write_marks(changed) == "A1=C1 A1-A3"
    assert numbers(set_islands(WEB, "hub=3"))["Hub"] == 3


@pytest.mark.parametrize(
    ("puzzle", "changes", "message"),
    [
        (BOARD, "C3", "is not a change"),
        (BOARD, "F1=2", "outside the 5x3 board"),
        (BOARD, "B2=.", "no island at B2 to remove"),
        (BOARD, "A1=9", "--max-bridges 3"),
        (BOARD, "A1=1 A1=2", "disagrees"),
        (WEB, "A1=.", "cannot be removed"),
    ],
)
def test_changes_that_are_refused(puzzle, changes, message):
    with pytest.raises(InputError, match=message):
        set_islands(puzzle, changes)
