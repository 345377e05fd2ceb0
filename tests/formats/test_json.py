import json
import re

import pytest

from hashi_tutor.formats import add_marks, parse, write_marks
from tests.formats.boards import BOARD, HALF_PLAYED, marks_on_board, numbers, refusal

NATIVE = BOARD.model_dump(mode="json")
MATRIX = [[4, 0, 4, 0, 1], [0, 0, 0, 0, 0], [3, 0, 3, 0, 1]]
TRIPLES = [(x, y, number) for y, row in enumerate(MATRIX) for x, number in enumerate(row) if number]
LISTED = [{"x": x, "y": y, "value": number} for x, y, number in TRIPLES]
WEB = {"kind": "web", "hub": 2, "numbers": [[2, "?", 1], [1, 2, None]]}


@pytest.mark.parametrize(
    "value",
    [
        NATIVE,
        {name: NATIVE[name] for name in ("width", "height", "islands")},
        NATIVE | {"title": "Monday", "width": 5.0},
        {"format": 1, "source": "a.txt", "puzzle": NATIVE, "verdict": "unique", "solutions": [[]]},
        {"format": 1, "source": "-", "puzzle": NATIVE, "status": "hint", "rule": None, "error": None},
        NATIVE | {"remarks": "not a misspelling of marks"},
        [NATIVE],
        MATRIX,
        {"grid": MATRIX},
        {"clueRows": MATRIX},
        {"puzzle": "5x3:4a4a1e3a3a1", "solution": [[1]]},
        {"puzzle": "Monday", "layout": MATRIX},
        {"islands": MATRIX},
        {"givens": ["4.4.1", ".....", "3.3.1"]},
        {"puzzle": MATRIX, "solution": [[1]]},
        {"puzzles": [{"id": 1, "board": MATRIX}]},
        {"rows": 3, "cols": 5, "cells": [cell for row in MATRIX for cell in row]},
        {"rows": ["4.4.1", ".....", "3.3.1"]},
        {"puzzle": "5x3:4a4a1e3a3a1"},
        LISTED,
        {"width": 5, "height": 3, "islands": LISTED},
        {
            "Size": {"Width": 5, "Height": 3},
            "Islands": [{"Row": y, "Col": x, "Count": n} for x, y, n in TRIPLES],
        },
        {"width": 5, "height": 3, "islands": [{"x": x + 1, "y": y + 1, "n": n} for x, y, n in TRIPLES]},
    ],
)
def test_shapes(value):
    assert parse(json.dumps(value, indent=1)) == BOARD


def test_comments_and_final_commas():
    assert parse("// mine\n" + json.dumps(NATIVE)[:-1] + ", /* end */ }") == BOARD


def test_marks_as_links_or_words():
    assert marks_on_board(add_marks(BOARD, HALF_PLAYED).model_dump_json()) == HALF_PLAYED
    assert marks_on_board(json.dumps(NATIVE | {"marks": HALF_PLAYED})) == HALF_PLAYED


def test_another_cap_keeps_open_links_open():
    text = add_marks(BOARD, "A1-C1 C1-C3:0..1").model_dump_json()
    assert write_marks(parse(text, max_bridges=3)) == "A1-C1 C1-C3:0..1"


@pytest.mark.parametrize(
    "value",
    [
        [{"x": x, "y": y, "value": n} for y, row in enumerate(MATRIX) for x, n in enumerate(row)],
        [island | {"bridges": []} for island in LISTED],
        {"board": {"width": 5, "height": 3, "cells": MATRIX}},
        {"board": {"theme": "dark"}, "grid": MATRIX},
        {"width": 5, "height": 3, "grid": "404010000030301"},
        {"width": 5, "height": 3, "grid": ["4 4 1", "", "3 3 1"]},
    ],
)
def test_cell_lists_and_flat_boards(value):
    assert parse(json.dumps(value)) == BOARD


def test_a_cap_beside_a_wrapped_board():
    assert parse(json.dumps({"maxBridges": 3, "puzzles": [{"grid": MATRIX}]})).max_bridges == 3


def test_a_web_by_rings():
    web = parse(json.dumps(WEB))
    assert (web.rings, web.spokes, web.hub) == (2, 3, True)
    assert numbers(web) == {"Hub": 2, "A1": 2, "B1": None, "C1": 1, "A2": 1, "B2": 2, "C2": None}


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (NATIVE | {"format": 2}, "format 2.*reads format 1"),
        ({"format": 2, "puzzle": NATIVE}, "format 2"),
        ({"format": "2", "puzzle": NATIVE}, "format 2"),
        (NATIVE | {"width": float("nan")}, "width: expected a whole number, not NaN"),
        ({"format": 1, "source": "a", "error": "no such file"}, "only an error"),
        (NATIVE | {"kind": "torus"}, 'kind: expected "grid" or "web"'),
        (NATIVE | {"width": 4}, "^the island E1 is outside the 4x3 board"),
        (NATIVE | {"height": None}, "height: expected a whole number, not null"),
        (NATIVE | {"islands": [{"at": "A1"}]}, r"islands\[0\].number is missing"),
        (NATIVE | {"islands": [{"at": "A1", "number": True}]}, r"islands\[0\].number: expected a whole"),
        (NATIVE | {"islands": [{"at": "A1", "number": 9}]}, "--max-bridges 3"),
        (NATIVE | {"links": [{"a": "A1", "b": "C1", "min": 3, "max": 3}]}, "--max-bridges 3"),
        (NATIVE | {"links": [{"a": "A1", "b": "C3", "min": 1, "max": 2}]}, "not neighbours"),
        (NATIVE | {"max_bridges": 0}, "max_bridges: expected a whole number from 1 to 4"),
        ({"kind": "grid", "max-bridges": 3}, 'did you mean "max_bridges"'),
        (NATIVE | {"bridges": [["A1", "C1"]]}, 'marks go in "links"'),
        ({"puzzles": [NATIVE, NATIVE]}, "holds 2 puzzles"),
        ({"start": MATRIX, "end": MATRIX}, '"start" and "end" could each be the board'),
        ({"grid": 5}, "^grid: expected a matrix"),
        ([{"x": 0, "y": 0, "colour": "red"}], 'expected "value" too'),
        ({"name": "x"}, "holds no puzzle"),
        ({"size": 3, "islands": LISTED}, "x=4, y=0 is outside the 3x3 board"),
        ({"islands": LISTED + LISTED[:1]}, "A1 is given twice"),
        ({"islands": [{"x": 0, "y": 0.5, "value": 1}]}, r"islands\[0\].y: expected a whole number"),
        ({"islands": [{"x": 0, "y": 0, "value": 1, "count": 2}]}, "either could be meant"),
        ({"islands": TRIPLES}, "could be x, y or row, column"),
        ({"islands": LISTED, "bridges": [[0, 1]]}, "use --bridges"),
        ({"width": 4, "height": 3, "grid": MATRIX}, "5 wide and 3 high"),
        ({"width": 5, "height": 4, "grid": ["4.4.1", ".....", "3.3.1"]}, "5 wide and 3 high"),
        ({"puzzle": {"grid": MATRIX}, "bridges": [[0, 1]]}, "use --bridges"),
        ([{"x": 0, "y": 0, "value": 1, "bridges": [1]}], "use --bridges"),
        ([{"x": 0, "y": 0, "target": 4, "bridges": 0}], "either could be meant"),
        ({"grid": [[1, 0], [0, "z"]]}, r"grid\[1\]\[1\]: 'z' is not an island"),
        (WEB | {"numbers": [[1, 1, 1], [1, 1]]}, r"numbers\[1\] has a length of 2"),
        (WEB | {"numbers": [[0, 1, 1]]}, "outer knot A1 cannot be 0"),
        (WEB | {"hub": True}, "give the number of the hub"),
        (WEB | {"max_bridges": 2}, "single threads"),
    ],
)
def test_refusals(value, message):
    assert re.search(message, refusal(json.dumps(value)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"width": 5,\n "height" 3}', "line 2, column 11: this is not valid JSON"),
        ('{"width": 5, "width": 6}', '"width" is given twice'),
        (BOARD.model_dump_json() + "\n" + BOARD.model_dump_json(), "line 2: this holds 2 puzzles"),
    ],
)
def test_faults_in_the_text(text, message):
    assert message in refusal(text)
