"""Every command takes a picture, and says when it may have misread one."""

import json

import pytest
from PIL import Image, ImageDraw

from hashi_tutor import add_marks, load, load_all, parse, scan
from tests.cli.running import run
from tests.vision.drawn import POSITION, PUZZLE, drawn, encoded, side_by_side

SOUND, MISPRINTED = "4.4..1\n......\n3.3..1", "4.4..2\n......\n3.3..1"


@pytest.fixture
def picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def picture(rows, marks="A1=C1"):
        (tmp_path / "shot.dat").write_bytes(encoded(drawn(add_marks(parse(rows), marks), water="#ffeecc")))
        return "shot.dat"

    return picture


def test_a_hint_is_marked_on_their_picture_and_on_the_board_in_the_terminal(picture):
    ran = run("hint", picture(SOUND), "-o", "hint.png")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.count("(") >= 1
    assert (255, 238, 204) in {colour for _, colour in Image.open("hint.png").getcolors(1 << 20)}
    assert json.loads(run("hint", "shot.dat", "--json").out)["unsure"] == []


@pytest.mark.parametrize("rows", [MISPRINTED, "3.3\n...\n...\n3.3"])
@pytest.mark.parametrize(
    "call",
    ["hint", "check", "solve", "rate", "stats", "convert --to json", "draw -o board.svg", "explain -o post"],
)
def test_every_command_tells_of_a_reading_with_no_single_solution(picture, rows, call):
    ran = run(*call.split(), picture(rows))
    assert "may have been misread" in ran.err
    assert "solution" in ran.err
    assert "\n1  " in ran.err


@pytest.mark.parametrize(("wrong", "hedges"), [("E7=G7", False), ("C3xC5", True)])
def test_a_hint_hedges_only_where_a_doubt_touches_its_argument(wrong, hedges, tmp_path):
    board = drawn(add_marks(PUZZLE, wrong))
    ImageDraw.Draw(board).circle((3 * 38.4, 5 * 38.4), 11, "black")  # a blot on C5
    (shot := tmp_path / "shot.png").write_bytes(encoded(board))
    told = json.loads(run("hint", shot, "--json").out)
    assert (told["status"], told["unsure"][0]["at"]) == ("mistake", ["C5"])
    assert ("misread" in told["text"]) == hedges


def test_set_mends_a_reading(picture):
    assert json.loads(run("check", picture(MISPRINTED), "--json").out)["unsure"]
    ran = run("hint", "shot.dat", "--set", "F1=1")
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize("call", ["scan --json", "hint --json", "check --json", "convert --to json"])
def test_numbers_says_that_the_islands_count_down(call, tmp_path):
    (shot := tmp_path / "shot.png").write_bytes(
        encoded(drawn(add_marks(parse("2.4.3..\n.......\n....3.2"), "A1-C1"), counts_down=True))
    )
    record = json.loads(run(*call.split(), shot, "--numbers", "missing").out)
    assert record.get("puzzle", record)["islands"][0] == {"at": "A1", "number": 2}
    assert "--numbers missing settles it" in run(*call.replace("--json", "").split(), shot).err


def test_each_board_of_a_worksheet_has_its_number(tmp_path):
    (sheet := tmp_path / "sheet.png").write_bytes(encoded(side_by_side(POSITION, PUZZLE)))
    for command in "scan", "check":
        sources = [json.loads(line)["source"] for line in run(command, sheet, "--json").out.splitlines()]
        assert sources == [f"{sheet}#1", f"{sheet}#2"]
        assert json.loads(run(command, f"{sheet}#2", "--json").out)["puzzle"]["links"] == []
        assert run(command, f"{sheet}#3").status == 2
    assert (load_all(sheet), load(f"{sheet}#2")) == ([POSITION, PUZZLE], PUZZLE)
    assert [doubt.code for doubt in scan(sheet).unsure] == ["other-boards"]
