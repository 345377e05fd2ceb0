import textwrap

import pytest
from hypothesis import given, settings

from hashi_tutor.errors import OutputError
from hashi_tutor.formats import WRITE_FORMATS, add_marks, convert, draw_text, parse, write_marks
from tests.cli.running import run
from tests.formats.boards import BOARD, SOLVED, grids, marks_on_board, refusal, webs

WEB = parse('{"kind": "web", "hub": "?", "numbers": [[2, 2, 1]], "marks": "Hub-A1 B1xC1"}')
repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def unordered(puzzle):
    return puzzle.with_links([]), set(puzzle.links)


def test_a_drawing_is_compact_where_it_can_be():
    assert draw_text(add_marks(BOARD, SOLVED)).split("\n") == [
        "   A B C D E",
        "1  4===4---1",
        "2  H . | . .",
        "3  3---3---1",
    ]


def test_a_drawing_makes_room_for_crosses_and_touching_islands():
    puzzle = add_marks(parse("?a.\n2.1", max_bridges=3), "A1-B1:3 A1=A2 A2xC2")
    assert draw_text(puzzle, unicode=True).split("\n") == [
        "   A   B   C",
        "1  ?≡≡≡10  ·",
        "   ║",
        "2  2 × ·   1",
        "Up to 3 bridges on a link.",
    ]


def test_a_web_is_listed():
    assert draw_text(WEB).split("\n") == [
        "A web of 1 ring and 3 spokes",
        "Centre:  Hub(?)",
        "Ring 1:  A1(2) B1(2) C1(1)",
        "Threads: Hub-A1",
        "Crosses: B1xC1",
    ]


@repeatable
@given(grids() | webs())
def test_what_we_print_reads_back(puzzle):
    assert draw_text(puzzle).isascii()
    for text in (draw_text(puzzle), draw_text(puzzle, unicode=True).strip()):
        assert unordered(parse(text)) == unordered(puzzle)
    assert add_marks(puzzle.with_links([]), write_marks(puzzle)) == puzzle


@pytest.mark.parametrize(
    "source", ["a.txt", "<stdin>", "5x3m2:4a4a1e3a3a1", '{"width": 5', "pzprv3/hashi/3/5"]
)
@pytest.mark.parametrize("closing", ["", "\n\n4 steps, easy.", "\n4 steps: 3 easy, 1 hard.", "\nSolved."])
def test_a_drawing_is_found_among_the_words_of_a_solve(source, closing):
    steps = f"== {source}\n1. Full house. The 4 at A1 gets A1=C1.\n   (a) Suppose not.\n\n"
    for unicode in (False, True):
        assert (
            marks_on_board(steps + draw_text(add_marks(BOARD, SOLVED), unicode=unicode) + closing) == SOLVED
        )
    assert parse(steps + draw_text(WEB) + closing) == WEB


def test_cells_in_brackets_read_back():
    puzzle = add_marks(BOARD, "A1=C1-C3xE3")
    text = draw_text(puzzle, marked=["A1", "B2", "C2"])
    assert all(cell in text for cell in ("(4)", "(.)", "(|)"))
    assert parse(text) == puzzle


@pytest.mark.parametrize("margin", ["    ", "\t", "> "])
def test_a_drawing_may_be_indented_or_quoted(margin):
    assert marks_on_board(textwrap.indent(draw_text(add_marks(BOARD, SOLVED)), margin)) == SOLVED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{draw_text(BOARD)}\n\n{draw_text(BOARD)}", "line 6: this holds 2 puzzles"),
        (draw_text(BOARD).replace("3  3", "4  3"), "line 4, column 1: expected row 3"),
        (draw_text(BOARD)[:-2], "line 4, column 12: this row has no cell"),
        (draw_text(BOARD).replace("4 . 1", " 4. 1"), "line 2, column 8"),
        (draw_text(BOARD).replace("2  . .", "2  one"), "line 3"),
        (draw_text(WEB).replace("B1(2)", "B1(x)"), "line 3, column 16: 'B1(x)' is not a knot"),
    ],
)
def test_a_damaged_drawing_is_refused(text, message):
    assert message in refusal(text)


@repeatable
@given(grids() | grids(caps=[2]) | grids(caps=[2], marked=False) | webs())
def test_a_conversion_reads_back_or_names_a_format_that_does(puzzle):
    for to in WRITE_FORMATS:
        try:
            text = convert(puzzle, to)
        except OutputError as error:
            assert to not in ("json", "text")
            assert "--to json or --to text" in str(error)
        else:
            assert unordered(parse(text)) == unordered(parse(text, format=to)) == unordered(puzzle)


def test_text_is_a_plain_grid_where_that_says_everything():
    assert convert(BOARD, "text") == "4.4.1\n.....\n3.3.1"


def test_limits_that_the_numbers_imply_are_not_a_loss():
    marks = add_marks(BOARD, SOLVED).links
    solution = BOARD.with_links(link.model_copy(update={"max": link.min}) for link in marks)
    assert marks_on_board(convert(solution, "pzprv3")) == SOLVED


@pytest.mark.parametrize(
    ("puzzle", "to", "message"),
    [
        (add_marks(BOARD, "A1-C1"), "tatham", "drawn bridges.*--to pzprv3"),
        (add_marks(BOARD, "A1xC1"), "puzzlink", "crosses; use --to json"),
        (add_marks(BOARD, "A1-C1:0..1"), "text", "share at most 1; use --to json$"),
        (parse("?.1\n...\n..."), "tatham", r'"\?" islands.*--to puzzlink'),
        (parse("11.\n...\n..."), "tatham", "islands that touch"),
        (parse("1.1"), "tatham", "shorter than 3"),
        (parse("1..\n...\n..."), "tatham", "a lone island"),
        (parse("3x3m3:3a3f"), "pzprv3", "a cap of 3.*--to tatham"),
        (WEB, "puzzlink", "a web"),
        (BOARD, "yaml", "choose from json"),
    ],
)
def test_nothing_is_dropped(puzzle, to, message):
    with pytest.raises(OutputError, match=message):
        convert(puzzle, to)


@pytest.mark.parametrize(("flags", "helps"), [(["--bridges", "A1-C1"], True), (["--set", "A1=?"], False)])
def test_the_command_offers_to_leave_marks_out_where_they_are_the_trouble(flags, helps):
    ran = run("convert", convert(BOARD, "tatham"), "--to", "tatham", *flags)
    assert (ran.status, "--no-marks" in ran.err) == (2, helps)
