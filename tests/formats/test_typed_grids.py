import re

import pytest

from hashi_tutor.formats import parse, write_marks
from tests.formats.boards import BOARD, HALF_PLAYED, SOLVED, marks_on_board, numbers, refusal

DOTS = "4.4.1\n.....\n3.3.1\n"
GRIDS = {
    "dots": DOTS,
    "spaced dots": "4 . 4 . 1\n. . . . .\n3 . 3 . 1",
    "zeros": "40401\n00000\n30301",
    "slashes": "40401/00000/30301",
    "dashes": "4-4-1\n-----\n3-3-1",
    "spaced dashes": "3 5\n4 - 4 - 1\n- - - - -\n3 - 3 - 1",
    "underscores": "4_4_1\n_____\n3_3_1",
    "full width": "４・４・１\n・・・・・\n３・３・１",
    "commas": "4, 0,4,0, 1\n0,0,0,0,0\n3,0,3,0,1",
    "final commas": "4,0,4,0,1,\n0,0,0,0,0,\n3,0,3,0,1,",
    "semicolons": "4;;4;;1\n;;;;\n3;;3;;1",
    "separator line": "sep=;\n4;;4;;1\n;;;;\n3;;3;;1",
    "tabs": "4\t\t4\t\t1\n\t\t\t\t\n3\t\t3\t\t1",
    "bars": "4|0|4|0|1\n0|0|0|0|0\n3|0|3|0|1",
    "markdown table": "|4| |4| |1|\n|--|--|--|--|--|\n| | | | | |\n|3| |3| |1|",
    "empty heading": "| | | | | |\n|--|--|--|--|--|\n|4|.|4|.|1|\n|.|.|.|.|.|\n|3|.|3|.|1|",
    "ruled table": "+--+--+\n|4| |4| |1|\n+--+--+\n| | | | | |\n+--+--+\n|3| |3| |1|\n+--+--+",
    "short markdown rule": "|4| |4| |1|\n|-|-|-|-|-|\n| | | | | |\n|3| |3| |1|",
    "aligned markdown": "|4| |4| |1|\n|:-:|:-|-:|:-:|:-:|\n| | | | | |\n|3| |3| |1|",
    "dashes in a table": "|4|-|4|-|1|\n|-|-|-|-|-|\n|3|-|3|-|1|",
    "narrow rules": "+-+-+-+-+-+\n|4| |4| |1|\n+-+-+-+-+-+\n| | | | | |\n|3| |3| |1|\n+-+-+-+-+-+",
    "box table": "┌─┬─┬─┬─┬─┐\n│4│ │4│ │1│\n├─┼─┼─┼─┼─┤\n│ │ │ │ │ │\n│3│ │3│ │1│\n└─┴─┴─┴─┴─┘",
    "stars under a title": "Hashi\n*****\n" + DOTS,
    "yaml": "grid: [[4,0,4,0,1],[0,0,0,0,0],[3,0,3,0,1]]",
    "prolog matrix": "puzzle([[4,0,4,0,1],[0,0,0,0,0],[3,0,3,0,1]]).",
    "quoted rows": '"4.4.1",\n".....",\n"3.3.1"',
    "ended rows": "4 0 4 0 1;\n0 0 0 0 0;\n3 0 3 0 1;",
    "exponents": "4.0e+00 0.0e+00 4.0e+00 0.0e+00 1.0e+00\n0 0 0 0 0\n3E+00 0 3 0 1",
    "tildes": "4~4~1\n~~~~~\n3~3~1",
    "padded size": "3,5,,,\n4,0,4,0,1\n0,0,0,0,0\n3,0,3,0,1",
    "size over spaces": "3 5\n4 4 1\n\n3 3 1",
    "date": "2024-01-02\n" + DOTS,
    "markup title": "<b>Monday</b>\n" + DOTS,
    "janko's word as a title": "problem\n" + DOTS,
    "quoted cells": '"4","","4","","1"\n"","","","",""\n"3","","3","","1"',
    "decimals": "4.0,0.0,4.0,0.0,1.0\n0.0,0.0,0.0,0.0,0.0\n3.0,0.0,3.0,0.0,1.0",
    "spreadsheet margins": "Monday,,,,,\n,,,,,\n,4,0,4,0,1\n,0,0,0,0,0\n,3,0,3,0,1\n,,,,,",
    "spreadsheet labels": ",A,B,C,D,E\n1,4,,4,,1\n2,,,,,\n3,3,,3,,1",
    "data frame": ",0,1,2,3,4\n0,4,0,4,0,1\n1,0,0,0,0,0\n2,3,0,3,0,1",
    "typed labels": "  A B C D E\n1 4 0 4 0 1\n2 0 0 0 0 0\n3 3 0 3 0 1",
    "packed labels": "  ABCDE\n1 4.4.1\n2 .....\n3 3.3.1",
    "space as water": "4 4 1\n     \n3 3 1",
    "trimmed space as water": "4 4 1\n\n3 3 1\n\n",
    "rows first": "3 5\n" + DOTS,
    "width first": "5x3\n" + DOTS,
    "comma size": "3,5\n40401\n00000\n30301",
    "has": "5 3 6\r\n 4  0  4  0  1 \r\n 0  0  0  0  0 \r\n 3  0  3  0  1 ",
    "stars": "#1\n#Easy : 03 * 04\n3\n5\n4 * 4 * 1\n* * * * *\n3 * 3 * 1\n+\n",
    "plain": "# 5:3 (plain)\n4 4 1\n\n3 3 1",
    "comments": "# one\n\n4.4.1  # top row\n// two\n.....\n3.3.1\n# 3",
    "title": "Puzzle 12 (easy)\n----------------\n\n" + DOTS + "\nGood luck!",
    "short title": "No. 5\n" + DOTS,
    "source above": "# https://example.org/puzzle/7\n" + DOTS,
    "indented": "    4.4.1\n    .....\n    3.3.1",
    "tab indented": "\t4.4.1\n\t.....\n\t3.3.1",
    "double spaced": "4.4.1\n\n.....\n\n3.3.1",
    "fence": "I am stuck on 1 of these:\n```text\n4 4 1\n\n3 3 1\n```\n2 days now",
    "quoted in a reply": "> 4.4.1\n> .....\n> 3.3.1",
    "frame": "+-----+\n|4 4 1|\n|     |\n|3 3 1|\n+-----+",
    "ellipsis": "4.4.1\n…..\n3.3.1",
    "python": "grid = [\n    [4, 0, 4, 0, 1],  # top\n    [0, 0, 0, 0, 0],\n    [3, 0, 3, 0, 1],\n]",
    "nones": "[[4, None, 4, None, 1], [None, None, None, None, None], [3, None, 3, None, 1]]",
    "numpy": "array([[4., 0., 4., 0., 1.],\n [0., 0., 0., 0., 0.],\n [3., 0., 3., 0., 1.]], dtype=int)",
    "printed numpy": "[[4 0 4 0 1]\n [0 0 0 0 0]\n [3 0 3 0 1]]",
    "c": "int board[3][5] = {{4,0,4,0,1},{0,0,0,0,0},{3,0,3,0,1}};",
    "matlab": "[4 0 4 0 1; 0 0 0 0 0; 3 0 3 0 1]",
    "a list a line": "[4, 0, 4, 0, 1]\n[0, 0, 0, 0, 0]\n[3, 0, 3, 0, 1]",
    "colons": "3:5\n4:0:4:0:1\n0:0:0:0:0\n3:0:3:0:1",
    "minus one": "4 -1 4 -1 1\n-1 -1 -1 -1 -1\n3 -1 3 -1 1",
    "minus one in a matrix": "[[4,-1,4,-1,1],[-1,-1,-1,-1,-1],[3,-1,3,-1,1]]",
    "hashes": "# Monday\n4#4#1\n#####\n3#3#1",
    "spaced hashes": "4 # 4 # 1\n# # # # #\n3 # 3 # 1",
    "xs": "5x3\n4x4x1\nxxxxx\n3x3x1",
    "os": "4 o 4 o 1\no o o o o\n3 o 3 o 1",
    **{date: f"{date}\n{DOTS}" for date in ("Dec 25", "3 FEB", "25.12.2026", "25.12.26", "12/25", "2026")},
    "backticks": "`4 4 1`  \n`     `  \n`3 3 1`",
    "hashes in backticks": "`4#4#1`\n`#####`\n`3#3#1`",
    "trimmed tabs": "4\t\t4\t\t1\n\n3\t\t3\t\t1",
    "java": "int[][] g = new int[][] {\n new int[] {4,0,4,0,1},\n {0,0,0,0,0},\n {3,0,3,0,1}\n};",
    "java strings": 'String[] g = {\n"4.4.1",\n".....",\n"3.3.1"\n};',
    "html": "<html><p>Monday</p>\n<TABLE><tr><td>4<td>&nbsp;<td><b>4</b><td><td>1</tr>\n<tr>"
    + "<td></td>" * 5
    + "<tr><td>3<td><td>3<td><td>1</table></html>",
    "strings": "['4.4.1',\n '.....',\n '3.3.1']",
}
DRAWINGS = {
    "half": ("4=4.1\n..|..\n3.3.1", HALF_PLAYED),
    "quotes": ('4=4-1\n".|..\n3-3-1', SOLVED),
    "spaces": ("4=4-1\nH |\n3-3-1", SOLVED),
    "box": ("4═4─1\n║ │  \n3─3─1", SOLVED),
    "tokens": ("4 = 4 - 1\n$ 0 | 0 0\n3 - 3 - 1", SOLVED),
    "tokens on space": ("4 = 4 - 1\n‖   |\n3 - 3 - 1", SOLVED),
    "lists": ('["4", "=", "4", "-", "1"]\n["$", "0", "|", "0", "0"]\n["3", "-", "3", "-", "1"]', SOLVED),
    "stretched": ("4===4---1\nH . | . .\n3---3---1", SOLVED),
    "brackets": ("(4)===(4)---(1)\n H     |\n H     |\n H     |\n(3)---(3)---(1)", SOLVED),
    "cross": ("4.4.1\n....x\n3.3.1", "E1xE3"),
    "dashes on dots": ("4-4.1\n.....\n3.3.1", "A1-C1"),
    "dashes on space": ("4-4 1\n     \n3 3 1", "A1-C1"),
}


@pytest.mark.parametrize("name", GRIDS)
def test_grids_as_people_type_them(name):
    assert parse(GRIDS[name]) == BOARD


@pytest.mark.parametrize("name", DRAWINGS)
def test_drawings(name):
    text, marks = DRAWINGS[name]
    assert marks_on_board(text) == marks


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert parse(("Café\n" + DOTS).replace("\n", line_end).encode(encoding)) == BOARD


def test_shift_jis():
    assert parse(GRIDS["full width"].encode("cp932")) == BOARD


def test_where_space_is_water_indentation_and_blank_lines_count():
    assert numbers(parse("\n  2 2\n\n 1  1")) == {"C2": 2, "E2": 2, "B4": 1, "E4": 1}


def test_a_row_of_separators_is_water():
    assert numbers(parse("Monday\n,,,\n,2,,1\n,,,\n,1,,\n,,,")) == {"B2": 2, "D2": 1, "B4": 1}


def test_a_size_as_long_as_a_row_is_a_size():
    assert parse("4x10\n1..1\n" + "....\n" * 9).height == 10


def test_a_sparse_top_row_of_tabs_is_not_a_size():
    assert numbers(parse("\t3\t\t3\n1\t\t\t\n")) == {"B1": 3, "D1": 3, "A2": 1}


def test_a_size_is_shorter_than_padded_rows():
    assert numbers(parse("3 4\n2 2 \n    \n2  1")) == {"A1": 2, "C1": 2, "A3": 2, "D3": 1}


@pytest.mark.parametrize(
    "rows",
    [
        ["2?", "1."],
        ["431", "2..", "11."],
        ["2-4-12", "------", "2-3--1"],
        ["2      ", "   2  2", "3      ", " 1     ", "      3", " 3 5 2 ", "2   2 3"],
    ],
)
def test_a_row_that_looks_like_a_size_a_number_or_a_sign_is_kept(rows):
    puzzle = parse("\n".join(rows))
    assert (puzzle.width, puzzle.height) == (len(rows[0]), len(rows))
    assert len(puzzle.islands) == len(re.findall("[1-9?]", "".join(rows)))


def test_a_size_restores_trimmed_water():
    puzzle = parse("# 4:6 (plain)\n1 1\n")
    assert (puzzle.width, puzzle.height) == (4, 6)


def test_unknown_and_touching_islands():
    assert numbers(parse("?2.\n.1.")) == {"A1": None, "B1": 2, "B2": 1}


def test_letters_and_triple_bridges():
    puzzle = parse("6E6\n# #\n6Ea", max_bridges=3)
    assert numbers(puzzle)["C3"] == 10
    assert write_marks(puzzle) == "A1-C1:3 A1-A3:3 C1-C3:3 A3-C3:3"


@pytest.mark.parametrize("board", ["2.1", "[[2, 0, 1]]", "# 3:1 (xy)\n0,0,2\n2,0,1", "hashi/3/1/2g1"])
def test_a_note_gives_the_cap(board):
    assert parse("# max-bridges: 3\n" + board).max_bridges == 3
    assert parse("# max-bridges: 3\n" + board, max_bridges=1).max_bridges == 1
    assert "not 5" in refusal("# max-bridges: 5\n" + board)


def test_a_ten_is_not_written_water():
    assert numbers(parse("4,,,\n,10,,\n,,,3", max_bridges=3)) == {"A1": 4, "B2": 10, "D3": 3}


@pytest.mark.parametrize("top", [" 21  ", "8  12"])
def test_a_padded_top_row_is_not_taken_for_a_size(top):
    assert "--format spaces" in refusal(top + "\n     \n 1  2")


def test_a_last_row_of_spaces_shows_which_side_is_the_height():
    puzzle = parse("4 5 3\n2  1\n    \n1   \n    \n    \n")
    assert (puzzle.width, puzzle.height, numbers(puzzle)) == (4, 5, {"A1": 2, "D1": 1, "A3": 1})


@pytest.mark.parametrize("text", ["1..2........1..2", str([1, 0, 0, 2, *[0] * 8, 1, 0, 0, 2])])
def test_one_row_that_could_be_a_square(text):
    [name] = re.findall(r"4x4 board on one line.*--format (\w+)", refusal(text))
    assert parse(text, format=name).width == 16


def test_a_single_bridge_means_at_least_one():
    [link] = parse("2-2.", max_bridges=3).links
    assert (link.min, link.max) == (1, 3)


def test_mistakes_are_marks_and_not_errors():
    assert write_marks(parse("..1..\n1=|=1\n..1..")) == "C1-C3 A2=E2"
    assert write_marks(parse(".1.\n1╪1\n.1.")) == "B1-B3 A2=C2"
    assert numbers(parse("8.1\n...")) == {"A1": 8, "C1": 1}


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("4 4 1\n3 3 1", {"separated": (3, 2, ""), "spaces": (5, 2, "")}),
        ("2 2\n1 0\n1 0", {"sized": (2, 2, ""), "separated": (2, 3, "")}),
        ("3 2 2\n1 0 1\n0 0 0", {"sized": (3, 2, ""), "separated": (3, 3, "")}),
        ("2 2\n1 1\n1 1", {"sized": (2, 2, ""), "separated": (2, 3, ""), "spaces": (3, 3, "")}),
        ("4 5\n\n2   1", {"sized": (5, 4, ""), "spaces": (5, 3, "")}),
        ("1-1", {"dashes": (3, 1, ""), "drawing": (3, 1, "A1-C1")}),
        ('[["1", "-", "1"]]', {"dashes": (3, 1, ""), "drawing": (3, 1, "A1-C1")}),
        ("2===3\n    |\n    1", {"spaces": (5, 3, "A1=E1 E1-E3"), "stretched": (3, 3, "A1=C1 C1-C3")}),
    ],
)
def test_each_reading_of_an_ambiguous_grid_is_named_and_can_be_chosen(text, readings):
    assert set(re.findall(r"--format (\w+)", refusal(text))) == set(readings)
    for name, expected in readings.items():
        puzzle = parse(text, format=name)
        assert (puzzle.width, puzzle.height, write_marks(puzzle)) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the input is empty"),
        ("just some words", "no puzzle was found"),
        ("...\n...", "no islands"),
        ("4.4.1\n....\n3.3.1", "line 2, column 4: row 2 has 4 cells, but row 1 has 5"),
        ("4.o.1\n.....\n3.3.1", "line 1, column 3: 'o' is not an island"),
        ("4.lo1\n.....\n3.3.1", "line 1: '4.lo1' has both words and the cells of a row"),
        ("4,0,four\n0,0,0\n3,0,3", "line 1: '4,0,four' has both"),
        ("4,0,4\n0,0,0\n3,0,three", "line 3: '3,0,three' has both"),
        ("```\n  4.4\n  .%.\n```", "line 3, column 4: '%' is not an island"),
        ("4, 0, 40\n0, 0, 0", "line 1, column 7: 40 is too large"),
        ("4 5\n" + DOTS, "line 1: the size line says 4 by 5, but the grid is 5 wide and 3 high"),
        ("5 3 7\n" + DOTS, "line 1: the size line says 7 islands, but the grid has 6"),
        ("4x5\n4 4 1\n\n3 3 1\n\n1 1 1 1", "line 1: the size line says 4 by 5"),
        ("NaN,,4,,1\n,,,,\n3,,3,,1", "line 1: 'NaN,,4,,1' has both"),
        ("#DIV/0!,0,4\n0,0,0\n3,0,3", "line 1: '#DIV/0!,0,4' has both"),
        ("4,,4,,1\n\n3,,3,,1", "line 2: a blank line breaks the grid"),
        ("Monday,,\n,,\n1,,1", "line 2: this empty row could be water.*--format separated"),
        ("<table><tr><td colspan=2>1<td>1</table>", "line 1, column 12: this cell spans others"),
        ("<table><tr><td>1<td>1\n<tr><td>1</table>", "line 2, column 5: row 2 has 1 cell"),
        ("<table><tr><td>1<td>1", "never closed"),
        ("1.1\n.\x01.", "line 2, column 2: this is not text"),
        (DOTS + "\n" + DOTS, "line 5: this holds 2 puzzles"),
        (DOTS + "Second one\n" + DOTS, "line 5: this holds 2 puzzles"),
        ("```\n1.1\n```\n```\n2.2\n```", "line 5: this holds 2 puzzles"),
        ("0,1,2,3\n1,0,0,1", "the first row counts up like labels"),
        ("12345\n" + DOTS, "the first row counts up like labels.*--format packed"),
        ("4 1 . 1\n3 . . .\n2 . . .\n1 1 . 1", "the first column counts down like labels"),
        ("  A B C\n3 1 . 1\n2 . . .\n1 1 . 1", "row 1 has 3 cells, but row 2 has 4"),
        ("[[1, 0, 1], [], [1, 0, 1]]", "row 2 has 0 cells, but row 1 has 3"),
        ("[[1,,1],[,,],[1,,1]]", "line 1, column 5: a cell is missing"),
        ("[1][ ][1]\n[ ][ ][ ]\n[1][ ][1]", "line 1, column 1: '\\[' is not an island"),
        ("2===2\n||\n2", "write two bridges down as H"),
        ("1+1\n+.+", "write water as . or 0"),
        ("1x1\nx.x", "if it is water, write . or 0"),
        ("4.:\n...", "Tatham's Copy"),
        ("2-.2", "line 1, column 3: the bridge between A1 and D1 has a gap"),
        ("2-=2.", "line 1, column 3: the number of bridges between A1 and D1 changes"),
        ("1.1\n|..", "line 2, column 1: the bridge '|' does not lie between two islands"),
        (".1.\n1x1\n.1.", "line 2, column 2: this cross could part B1 and B3, or A2 and C2"),
        ("1.9", "line 1, column 3: the 9 at C1 .* --max-bridges 3"),
        ("9.d", "the 13 at C1 .* --max-bridges 4"),
        ("3E3", "line 1, column 2: 3 bridges join A1 and C1.* --max-bridges 3"),
        ("[[1, 0, 1],\n [0, 0]]", "line 2, column 6: row 2 has 2 cells"),
        ("[[1, 0, 1],\n [0, 0, 0]", "line 1, column 1: this bracket is never closed"),
        ("[[1, 0, null]]", "line 1, column 9: .*null could be water or an unknown island"),
        ("[[1, 0, -1]]", "line 1, column 9: '-1' is not an island"),
        ("[[1, 0, 1]]\n[[2, 0, 2]]", "line 2: this holds 2 puzzles"),
        (b"%PDF-1.4", "this is a PDF"),
        (b"1.1\n.\x01.", "this is not plain text"),
    ],
)
def test_refusals_name_the_place_and_the_cause(text, message):
    assert re.search(message, refusal(text))
