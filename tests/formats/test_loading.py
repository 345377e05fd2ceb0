"""What `parse` and `load` take besides text, and what their errors offer."""

import pickle
import warnings
from pathlib import Path

import numpy as np
import pytest

from hashi_tutor import load, load_all, parse
from hashi_tutor.errors import InputError
from hashi_tutor.formats import OptionError, add_marks, share_link, split_entries
from hashi_tutor.records.scan import Doubt, Scan
from tests.formats import test_typed_grids
from tests.formats.boards import BOARD, HALF_PLAYED, marks_on_board, refusal
from tests.formats.test_json import MATRIX, NATIVE, WEB
from tests.vision.drawn import POSITION, drawn, encoded


@pytest.mark.parametrize(
    "rows",
    [
        ["4.4.1", ".....", "3.3.1"],
        ("4 4 1\n", "\n", "3 3 1\n"),
        MATRIX,
        [[cell or None for cell in row] for row in MATRIX],
        [list(row) for row in ("4.4.1", ".....", "3.3.1")],
        np.array(MATRIX),
        list(np.array(MATRIX)),
        NATIVE,
        bytearray(b"5x3:4a4a1e3a3a1"),
    ],
)
def test_rows(rows):
    assert parse(rows) == BOARD


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: parse(None), "a list of rows, not NoneType"),
        (lambda: parse(Path("a.txt")), "load takes a path"),
        (lambda: parse(BOARD), "not Puzzle"),
        (lambda: parse([1, 0, 1]), "one is int"),
        (lambda: parse([]), "empty"),
        (lambda: parse("1.1", max_bridges="3"), "not '3'"),
        (lambda: load(b"1.1"), "load takes a path, not bytes"),
        (lambda: load_all(None), "load takes a path"),
        (lambda: add_marks("1.1", "A1-C1"), "not str"),
        (lambda: add_marks(BOARD, ["A1-C1"]), "not list"),
    ],
)
def test_wrong_types(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_picture_is_told_by_its_content(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_bytes(content := encoded(drawn(POSITION)))
    with warnings.catch_warnings(action="ignore"):
        assert [parse(content), load(path), *load_all(path)] == [POSITION] * 3
        assert parse(content, max_bridges=3).max_bridges == 3
    assert split_entries(content)[0].read().scan.puzzle == POSITION
    assert "limit of 25 MB" in refusal(content + bytes(25 * 2**20))


def test_a_doubtful_picture_warns(monkeypatch):
    unsure = Doubt(at=("A1",), why="it may be 8"), Doubt(at=("A1", "C1"), why="it is faint")
    seen = Scan(puzzle=BOARD, unsure=unsure, spots=(), picture_width=1, picture_height=1)
    monkeypatch.setattr("hashi_tutor.formats.entries._scans", lambda *_, **__: [seen])
    with pytest.warns(UserWarning, match="A1: it may be 8; A1-C1: it is faint") as caught:
        assert parse(b"\x89PNG\r\n\x1a\n") == BOARD
    assert caught[0].filename == __file__


def test_only_a_typed_grid_is_said_to_be_typed():
    texts = "1.1\n...", "Monday\n[[1, 0, 1]]", "5x3:4a4a1e3a3a1"
    assert [split_entries(text)[0].read().typed for text in texts] == [True, True, False]


@pytest.mark.parametrize("around", ["{}", "I am stuck on {}.", "Look:\n<{}>\nthanks", "[my game]({})"])
@pytest.mark.parametrize("site", ["http://127.0.0.1:8000/", "https://example.org/hashi/index.html"])
def test_an_address_of_the_page(around, site):
    link = share_link(add_marks(BOARD, HALF_PLAYED), site)
    assert link == f"{site}#p=5x3m2:4a4a1e3a3a1&m=A1=C1%20C1-C3"
    assert marks_on_board(around.format(link)) == marks_on_board(f"{link}&learn=leftover") == HALF_PLAYED


def test_an_address_holds_any_board():
    for puzzle in (add_marks(parse(WEB), "Hub-A1"), parse("?2\n.?"), parse("99\n99", max_bridges=4)):
        link = share_link(puzzle, "https://example.org/")
        assert parse(link) == puzzle and not link.endswith(".")
    assert "in this link, the game ID stops" in refusal("https://example.org/#p=13x13m2:2a2")


@pytest.mark.parametrize(
    "text",
    [
        "1.9",
        "4 4 1\n3 3 1",
        "Monday\n1.1\n...\n\nTuesday\n9.1\n...",
        '{"grid": "1.9"}',
        '{"grid": [[1, "-", 1]]}',
        "['9.1', '...']",
        "0,0,1\n2,0,2\n2,2,1",
        "island(1,1,1). island(1,3,1).",
        "4.5",
        "12345\n4.4.1\n.....\n3.3.1",
    ],
)
def test_each_remedy_cures_its_error(text):
    with pytest.raises(OptionError) as caught:
        split_entries(text)[-1].read()
    error = pickle.loads(pickle.dumps(caught.value))
    assert "--" not in error.cause and str(error).startswith(error.cause)
    assert error.remedies
    for option, value, _ in error.remedies:
        assert f"--{option.replace('_', '-')} {value}" in str(error)
        split_entries(text, **{option: value})[-1].read()


def test_no_other_error_names_a_flag():
    cases = test_typed_grids.test_refusals_name_the_place_and_the_cause.pytestmark[0].args[1]
    for text in (*(text for text, _ in cases), "7x7m2#12345", '{"grid": [[1]], "edges": [1]}'):
        with pytest.raises(InputError) as caught:
            parse(text)
        assert " --" not in caught.value.cause
