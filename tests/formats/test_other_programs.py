import re

import pytest

from hashi_tutor.formats import parse
from tests.formats.boards import HALF_PLAYED, marks_on_board, numbers, refusal

ISLANDS = [(0, 0, 4), (2, 0, 4), (4, 0, 1), (0, 2, 3), (2, 2, 3), (4, 2, 1)]


def listed(shape):
    return "".join(shape.format(*island) + "\n" for island in ISLANDS)


JANKO = (
    "begin\npuzzle hashi\nrows 3\ncols 5\ndepth 2\n"
    "problem\n4 - 4 - 1\n- - - - -\n3 - 3 - 1\nsolution\n- 2 - 1 -\nend"
)
BGS = (
    "# saved\nFIELD\n5 x 3 | 6\n\nISLANDS\n"
    + listed("( {}, {} | {} )")
    + "BRIDGES\n( 0, 1 | true )\n( 1, 4 | false )"
)
XML = (
    '<?xml version="1.0"?>\n<Puzzle Width="5" Height="3">\n'
    + listed('<Island X="{}" Y="{}" Number="{}" />')
    + "</Puzzle>"
)
PENCILBOX = "3\n5\n4 . 4 . 1\n. . . . .\n3 . 3 . 1\n0 8 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n"
FILES = {
    "janko": (JANKO, ""),
    "xy": ("# 5:3 (xy)\n" + listed("{},{},{}"), ""),
    "erthium": ("5;;3;;403000403000101;;4-43-20-14-33-10-1101", ""),
    "bgs": (BGS, HALF_PLAYED),
    "prolog": ("% mine\n" + listed("island({}, {}, {})."), ""),
    "conceptis": (XML, ""),
    "pencilbox": (PENCILBOX, HALF_PLAYED),
}


@pytest.mark.parametrize("name", FILES)
def test_each_is_detected_and_can_be_named(name):
    text, marks = FILES[name]
    assert marks_on_board(text) == marks_on_board(text, format=name) == marks


def test_prolog_facts_that_may_count_from_one():
    text = "island(1,1,1). island(1,3,1)."
    assert re.search("--format prolog-xy.*--format prolog-rows", refusal(text))
    assert list(numbers(parse(text, format="prolog-xy"))) == ["B2", "B4"]
    assert list(numbers(parse(text, format="prolog-rows"))) == ["A1", "C1"]


def test_pencilbox_with_no_water():
    assert parse("2\n2\n2 2 \n2 2 \n0 0 \n0 0 \n") == parse("2\n2\n2 2\n2 2") == parse("22\n22")


def test_a_pencilbox_nine_is_unknown():
    assert numbers(parse("1\n3\n9 . 1\n0 0 0\n")) == {"A1": None, "C1": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (JANKO.replace("4 - 4", "a - a"), "line 7, column 1: .*cipher variant"),
        (JANKO.replace("rows 3", "rows 4"), "the settings give 4 rows"),
        ("# 5:3 (xy)\n5,0,1\n", "line 2: .*outside the 5x3 board"),
        ("# 5:3 (xy)\n1,0\n", "line 2, column 1: expected an island"),
        ("5;;3;;40300", "5 cells, but a 5x3 board has 15"),
        (BGS.replace("| 6", "| 7"), "line 3: the field has 7 islands"),
        (BGS.replace("( 1, 4 |", "( 1, 9 |"), "no island 9"),
        (BGS.replace("( 1, 4 |", "( 1, 3 |"), "not neighbours"),
        ("island(0,0,1).\nisland(0,x,1).", "line 2, column 1: expected a fact"),
        (XML.replace('X="2"', 'X="two"'), "expected a number for x, not 'two'"),
        (XML[:-3], "not valid XML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a/>', "DOCTYPE"),
        (PENCILBOX.replace("0 8", "0 12"), "line 6, column 3: 12 is not a count"),
    ],
)
def test_refusals(text, message):
    assert re.search(message, refusal(text))
