import re

import pytest

from hashi_tutor.formats import add_marks, convert, parse, write_marks
from tests.formats.boards import BOARD, marks_on_board, numbers, refusal

GAME_ID = "5x3m2:4a4a1e3a3a1"
PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html"


def save_file(*moves, undone=0, **changed):
    fields = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "GAME": "Bridges",
        "PARAMS": "7x7i30e10m4Ld0",
        "CPARAMS": "5x3i30e10m2d0",
        "DESC": "4a4a1e3a3a1",
        "NSTATES": str(len(moves) + 1),
        "STATEPOS": str(len(moves) + 1 - undone),
    } | changed
    records = [*fields.items(), *(move if isinstance(move, tuple) else ("MOVE", move) for move in moves)]
    return "".join(f"{key:8}:{len(value)}:{value}\r\n" for key, value in records)


@pytest.mark.parametrize(
    "text",
    [
        GAME_ID,
        "5x3:4a4a1bc3a3a1\n",
        "5x3i30e10m2d1:4a4a1e3a3a1",
        f"{PAGE}#{GAME_ID}",
        f"{PAGE}?utm_source=mail#5x3m2%3A4a4a1e3a3a1",
        f"sgtpuzzles:bridges:{GAME_ID}",
        f"Stuck since 12:30 on {GAME_ID}.",
    ],
)
def test_game_ids(text):
    assert parse(text) == BOARD


def test_a_square_with_a_cap_and_a_large_number():
    puzzle = parse("3m4:GaAf")
    assert (puzzle.height, puzzle.max_bridges, numbers(puzzle)) == (3, 4, {"A1": 16, "C1": 10})


def test_writing_splits_long_runs_of_water():
    assert convert(BOARD, "tatham") == GAME_ID
    assert convert(parse("10x3:1nn1"), "tatham") == "10x3m2:1zb1"


def test_a_save_file_stops_where_the_player_undid():
    text = save_file("L0,0,2,0,2", "N4,0,4,2", "L2,2,2,0,1", "L2,0,4,0,1", undone=1)
    assert marks_on_board(text) == "A1=C1 C1-C3 E1xE3"


def test_restart_erasing_toggling_and_locks():
    restart = ("RESTART", "4a4a1e3a3a1")
    moves = ["L0,0,0,2,2", restart, "L0,0,2,0,1", "L0,0,2,0,0", "N4,0,4,2", "N4,2,4,0", "L2,0,4,0,1", "M4,0"]
    assert marks_on_board(save_file(*moves)) == "C1-E1"


def test_solver_moves_have_several_parts():
    assert marks_on_board(save_file(("SOLVE", "S;L0,0,2,0,2;N4,0,4,2;M0,0"))) == "A1=C1 E1xE3"


def test_moves_are_those_whose_marks_still_stand():
    puzzle = parse(save_file("L0,0,2,0,1", "L2,0,4,0,1", "N4,0,4,2", "L0,0,2,0,2", "L2,0,4,0,0"))
    assert [(move.number, write_marks(BOARD.with_links([move.link]))) for move in puzzle.moves] == [
        (1, "A1-C1"),
        (3, "E1xE3"),
        (4, "A1=C1"),
    ]
    assert [move.number for move in add_marks(puzzle, "E1-E3").moves] == [1, 4]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("7x7m2#12345", "random seed.*Game > Specific.*sgt-bridges --generate 1 '7x7m2#12345'"),
        (f"{PAGE}#7x7m2%2312345", "random seed"),
        (PAGE, "holds no grid"),
        ("5x3m2L:4a4a1e3a3a1", "no-loops variant"),
        ("5x3Lm3:4a4a1e3a3a1", "no-loops variant"),
        ("5x3m2i5:4a4a1e3a3a1", "in that order"),
        ("5x3m5:4a4a1e3a3a1", "from 1 to 4"),
        ("5x3:4a4a1e3a3", "column 14: the game ID stops after 13 cells"),
        ("5x3:4a4a1e3a3a1a", "column 16: the game ID has too many cells"),
        ("5x3:4a0a1e3a3a1", "column 7: '0' cannot be"),
        ("5x3:4a9a1e3a3a1", "--max-bridges 3"),
        ("4a4a1e3a3a1", "with its size first.*--format packed"),
        (f"{GAME_ID}\n3x3:1a1f", "line 2: this holds 2 puzzles"),
        (save_file(GAME="Loopy"), "saved game of Loopy"),
        (save_file(CPARAMS="5x3m2L"), "line 4, column 12: this is the no-loops variant"),
        (save_file("L0,0,4,0,1"), "line 8, column 13: move 1, L0,0,4,0,1, does not join"),
        (save_file("L0,0,2,0,1;Q"), "line 8, column 24: 'Q' is not a move"),
        (save_file("L0,0,2,0,1")[:-4], "line 8.*damaged"),
        (save_file(STATEPOS="3"), "cut short"),
    ],
)
def test_refusals(text, message):
    assert re.search(message, refusal(text))


@pytest.mark.parametrize(
    ("moves", "marks"),
    [
        (("N0,0,2,0", "S;L0,0,2,0,2;N0,0,2,0"), "A1=C1"),
        (("N0,0,2,0", "L0,0,2,0,1"), "A1-C1"),
        (("N0,0,2,0", "L0,0,2,0,1", "L0,0,2,0,0"), "A1xC1"),
    ],
)
def test_a_bridge_and_a_cross_are_kept_apart(moves, marks):
    assert marks_on_board(save_file(*moves)) == marks
