"""The benchmark runs and counts. What it measures is no matter for a test."""

import shutil

from tests.benchmark.__main__ import main
from tests.boards import SAMPLE


def test_it_reports_puzzles_finished(tmp_path, capsys):
    shutil.copy(SAMPLE, tmp_path)
    (tmp_path / "two.txt").write_text("3.3\n...\n3.3")
    main([str(tmp_path), "--only", "commands", "--only", "peers"])
    report = capsys.readouterr().out
    assert "solve: 2 of 2 finished" in report
    assert "hashiwokakero: not run" in report
    assert "sgt-bridges: 1 of 2 finished" in report or "sgt-bridges: not installed" in report
