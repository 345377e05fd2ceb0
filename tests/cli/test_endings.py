"""As a real process, it ends cleanly whatever becomes of its terminal."""

import json
import os
import signal
from pathlib import Path

import pytest

from tests.boards import SAMPLE
from tests.cli.running import start

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def test_several_jobs_give_the_same_output_as_one():
    arguments = "rate", "--json", SAMPLE, "3x3m2:1a1f", "nowhere.txt", SAMPLE
    one, two = (start(*arguments, "--jobs", jobs).communicate() for jobs in (1, 2))
    assert one == two
    assert len(one[0].splitlines()) == 4


@posix
def test_a_closed_pipe():
    with start("solve", *[SAMPLE] * 200) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c(jobs):
    process = start("solve", "--json", "--jobs", jobs, *[SAMPLE] * 2000)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk():
    with Path("/dev/full").open("w") as full:
        process = start("solve", SAMPLE, stdout=full)
        error = process.communicate()[1]
    assert (error, process.returncode) == (
        b"hashi-tutor: the output cannot be written: No space left on device\n",
        2,
    )


def test_a_terminal_without_unicode(tmp_path):
    path = tmp_path / "橋.txt"
    path.write_text("3.3\n...\n3.3")
    text, error = start("check", path, path, PYTHONIOENCODING="ascii").communicate()
    assert b"A1-C1" in text
    assert b"3===3" in text
    assert not error
    record, _ = start("check", "--json", path, PYTHONIOENCODING="ascii").communicate()
    assert json.loads(record)["source"] == str(path)
