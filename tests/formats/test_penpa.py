import base64
import zlib

import pytest

from hashi_tutor.formats import parse
from tests.formats.boards import BOARD, NUMBERS, marks_on_board, numbers, refusal


def point(name, columns=5, shift=0):
    return (int(name[1]) + 1 + shift) * (columns + 4) + "ABCDE".index(name[0]) + 2 + shift


def link(question=None, answer="", *, header="square,5,3,38,0,1,1", margins="[0,0,0,0]", mode="#m=edit"):
    islands = ",".join(f'"{point(at)}":["{number}",6,"1"]' for at, number in NUMBERS.items())
    lines = [f"{header},228,152,31,31,0,0,0,0,Title: PuzZzZle%2C 1,Author: Ann", margins, "{z9:zQ}"]
    lines += [
        f"{{zR:{{z_:[]}},{question or f'zN:{{{islands}}}'}}}",
        answer and f"{{zL:{{{answer}}}}}",
        "[20,1]",
    ]
    return packed("\n".join(lines).encode(), mode)


def packed(content, mode="#m=edit"):
    data = base64.b64encode(zlib.compress(content, wbits=-15)).decode()
    return f"https://example.org/penpa-edit/{mode}&p={data}"


def line(a, b, style):
    return f'"{point(a)},{point(b)}":{style}'


@pytest.mark.parametrize(
    "text", [link(), link(mode="?m=solve") + "&a=AAAA", f"Try ({link()}).", f"{link()[:90]}\n{link()[90:]}"]
)
def test_a_link(text):
    puzzle = parse(text)
    assert (puzzle, puzzle.title, puzzle.author) == (BOARD, "Puzzle, 1", "Ann")


def test_lines_and_crosses():
    lower_edge = 2 * 9 * 7 + point("E1")
    marks = [line("A1", "B1", 30), line("B1", "C1", 30), line("C1", "C2", 3), line("C2", "C3", 3)]
    assert marks_on_board(link(answer=",".join([*marks, f'"{lower_edge}":98']))) == "A1=C1 C1-C3 E1xE3"


def test_unknown_islands():
    labels = f'zN:{{"{point("A1")}":[" ",6,"1"],"{point("C1")}":["?",1,"1"],"{point("E1")}":["",1,"1"]}}'
    circles = f'zY:{{"{point("A3")}":[2,"circle_L",1]}}'
    assert numbers(parse(link(f"{labels},{circles}"))) == {"A1": None, "C1": None, "A3": None}


def test_margins_are_left_out():
    islands = ",".join(f'"{point(at, 6, 1)}":[{number},6,"1"]' for at, number in NUMBERS.items())
    assert parse(link(f"zN:{{{islands}}}", header="square,6,4,38,0,1,1", margins="[1,0,1,0]")) == BOARD


def test_a_board_is_read_as_it_is_shown():
    assert parse(link(header="square,5,3,38,90,1,1")) == parse("3.4\n...\n3.4\n...\n1.1")
    assert parse(link(header="square,5,3,38,0,-1,1")) == parse("1.4.4\n.....\n1.3.3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (link()[:-12], "was it cut short?"),
        (link(header="hex,5,3,38,0,1,1"), "not a square grid"),
        (link(header="square,999,3,38,0,1,1"), "past the limit"),
        (link(f'zN:{{"{point("B1")}":["A",6,"1"]}}'), "'A' at B1 is not the number of an island"),
        (link("zN:7"), "does not hold a board"),
        (link(answer=line("A1", "B1", 3)), "is not the same all the way"),
        (link(answer=line("A1", "B2", 3)), "is slanted"),
        (packed(b"0" * 6_000_000), "unpacks past the limit"),
    ],
    ids=lambda text: text[-20:],
)
def test_refusals(text, message):
    assert message in refusal(text)
