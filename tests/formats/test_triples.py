"""Rows of three numbers are a list of islands, or a board three cells wide."""

import re

import pytest

from hashi_tutor.formats import parse
from tests.formats.boards import BOARD, numbers, refusal

TRIPLES = [(0, 0, 4), (2, 0, 4), (4, 0, 1), (0, 2, 3), (2, 2, 3), (4, 2, 1)]


def listing(pattern):
    return "\n".join(pattern.format(x=x, y=y, n=n) for x, y, n in TRIPLES)


@pytest.mark.parametrize(
    "text",
    [
        "x,y,value\n" + listing("{x},{y},{n}"),
        '"Row";"Col";"Clue"\n' + listing("{y};{x};{n}"),
        "y x n\n" + listing("{y} {x} {n}  # one"),
        "x\ty\tn\n5\t3\t6\n" + listing("{x}\t{y}\t{n}"),
    ],
)
def test_a_heading_says_which_column_is_which(text):
    assert parse(text) == BOARD


@pytest.mark.parametrize(
    "text",
    [
        listing("{x},{y},{n}"),
        "Monday\n" + listing("{x} {y} {n}"),
        listing("({x}, {y}, {n})"),
        f"islands = {TRIPLES}",
        f"islands = np.array({TRIPLES})",
        str([list(triple) for triple in TRIPLES]),
    ],
)
def test_without_a_heading_each_reading_is_named_and_can_be_chosen(text):
    by_x, by_row, as_grid = re.findall(r"--format ([\w-]+)", refusal(text))
    assert parse(text, format=by_x) == BOARD
    assert numbers(parse(text, format=by_row))["A5"] == 1
    assert parse(text, format=as_grid).height == 6


def test_a_long_list_is_not_taken_for_a_tall_board():
    text = "\n".join(f"{x},{y},2" for x in range(0, 60, 2) for y in range(0, 60, 2))
    assert "--format x-y" in refusal(text)
    assert len(parse(text, format="x-y").islands) == 900


def test_a_size_line_holds_places_that_count_from_one():
    assert numbers(parse("3 3 2\n1 1 1\n3 1 1", format="x-y")) == {"A1": 1, "C1": 1}


def test_a_narrow_board_is_still_a_board():
    assert parse("2,0,2\n0,0,0\n3,0,3\n0,0,0\n1,0,1").width == 3


@pytest.mark.parametrize("row", ["2,0", "2,0,4,1", "2,o,4", "2,0,4.5", "-2,0,4"])
def test_a_spoilt_entry_is_refused(row):
    assert refusal(f"x,y,n\n0,0,4\n{row}\n4,0,1").startswith("line 3, column 1: expected an island")
