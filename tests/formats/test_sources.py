import io
import subprocess
import sys

import pytest

from hashi_tutor.errors import InputError
from hashi_tutor.formats import is_inline, load, read_content, read_stream
from tests.formats.boards import BOARD, refusal


def test_load_and_stream(tmp_path):
    path = tmp_path / "puzzle.json"  # the name says nothing of the format
    path.write_text("5x3:4a4a1e3a3a1")
    assert load(path) == BOARD
    assert read_stream(io.BytesIO(b"1.1")) == b"1.1"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent", "no such file"),
        ("", "a folder"),
        ("x" * 5000, "cannot be read"),
        ("a\0b", "name of a file"),
    ],
    ids=["absent", "folder", "long", "null"],
)
def test_paths_that_cannot_be_read(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        read_content(tmp_path / name)


def test_content_is_never_taken_as_a_path(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text("1.1")
    assert "no puzzle was found" in refusal(str(path))


def test_bad_options():
    assert "choose from" in refusal("1.1", format="yaml")
    assert "from 1 to 4" in refusal("1.1", max_bridges=0)


@pytest.mark.parametrize(
    "argument",
    [
        "https://puzz.link/p?hashi/3/1/1g1",
        "pzv.jp/p.html?hashi/3/1/1g1",
        "pzprxs.vercel.app/p?hashi/3/1/1g1",
        "hashi/3/1/1g1",
        "pzprv3/hashikake/1/3/1 . 1",
        "5x3m2:4a4a1e3a3a1",
        "7x7m2#12345",
        "sgtpuzzles:bridges:3:1a1f",
        "[[1, 0, 1]]",
        "1.1\n...",
        "4.4.1/...../3.3.1",
    ],
)
def test_inline_puzzles(argument):
    assert is_inline(argument)


@pytest.mark.parametrize(
    "argument",
    [
        "-",
        ".",
        "../..",
        "a.txt",
        "7x7",
        "001",
        "10/11",
        "hashi/easy",
        "hashi/7/7/a.txt",
        r"C:\a.txt",
        "12:30.txt",
    ],
)
def test_paths(argument):
    assert not is_inline(argument)


def test_plain_text_needs_neither_the_solver_nor_the_decoder():
    code = "import sys, hashi_tutor as h; h.parse('Monday\\n1.1\\n...'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"pydantic", "pysat", "chardet", "PIL", "jinja2"} & set(loaded.split()) == {"pydantic"}
