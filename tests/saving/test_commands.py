"""What the commands keep, whatever else has happened in their folder."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.boards import SAMPLE
from tests.cli.running import run

SMALL = "5x3m2:4a4a1e3a3a1"
KILLED = """
import os, pathlib
pathlib.Path.replace = lambda *_: os._exit(9)
from hashi_tutor.cli import main
main()
"""


def content(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_lesson_and_an_article_do_not_replace_each_other(tmp_path):
    assert run("explain", SMALL, "-o", tmp_path).status == 0
    before, ran = content(tmp_path), run("lesson", "full-house", "-o", tmp_path)
    assert (ran.status, content(tmp_path)) == (2, before)
    assert "is part of the article" in ran.err


@pytest.mark.parametrize(
    ("arguments", "edited"),
    [(("explain", "--images", "svg", "-o", "."), "index.md"), (("draw", "-o", "x.svg"), "x.svg")],
)
def test_gits_line_ends_are_no_edit(tmp_path, monkeypatch, arguments, edited):
    monkeypatch.chdir(tmp_path)
    run(*arguments, SMALL)
    for path, text in content(tmp_path).items():
        path.write_bytes(text.replace(b"\n", b"\r\n"))
    assert run(*arguments, SAMPLE).status == 0
    Path(edited).write_bytes(Path(edited).read_bytes().replace(b"\n", b" \r\n", 1))
    assert run(*arguments, SMALL).status == 2


def test_what_a_killed_run_left_goes_with_the_next(tmp_path):
    assert (
        subprocess.run([sys.executable, "-c", KILLED, "draw", SMALL, "-o", tmp_path / "x.png"]).returncode
        == 9
    )
    assert any(tmp_path.iterdir())
    (mine := tmp_path / ".hashi-tutor-partial-mine").mkdir()
    (mine / "notes.md").touch()
    assert run("draw", SMALL, "-o", tmp_path / "y.png").status == 0
    assert set(tmp_path.iterdir()) == {tmp_path / "y.png", mine}


def test_nothing_is_staged_by_tempfile(tmp_path, monkeypatch):
    """On Windows it keeps trying where it may not write, and what it makes is for the owner alone."""
    monkeypatch.setattr(tempfile, "mkdtemp", lambda *_, **__: pytest.fail("tempfile made the folder"))
    assert run("draw", SMALL, "-o", tmp_path / "x.png").status == 0


@pytest.mark.skipif(os.name != "posix", reason="moves the cache folder by POSIX's means")
def test_no_cache_folder_is_needed(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, os.devnull)
    assert run("draw", SMALL, "-o", tmp_path / "x.png").status == 0
    assert list(tmp_path.iterdir()) == [tmp_path / "x.png"]
