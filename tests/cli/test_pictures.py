"""Every command takes a picture, and says when it may have misread one."""

import json

import pytest
from PIL import Image

from hashi_tutor import add_marks, parse
from tests.cli.running import run
from tests.vision.drawn import drawn, encoded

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


def test_set_mends_a_reading(picture):
    assert json.loads(run("check", picture(MISPRINTED), "--json").out)["unsure"]
    ran = run("hint", "shot.dat", "--set", "F1=1")
    assert (ran.status, ran.err) == (0, "")
