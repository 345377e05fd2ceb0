"""As a real process, it ends cleanly whatever becomes of its terminal."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hashi_tutor import HashiError
from hashi_tutor.cli import terminal
from hashi_tutor.cli.workers import in_workers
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


def test_a_closed_pipe_as_windows_reports_it(tmp_path, monkeypatch):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "pipe").open("wb")) as pipe, monkeypatch.context() as patch:
        for name, value in {"stdout": pipe, "stderr": io.StringIO(), "platform": "win32"}.items():
            patch.setattr(sys, name, value)
        terminal.prepare()
        with pytest.raises(SystemExit, match="141"):
            terminal.show("text")


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c(jobs):
    process = start("solve", "--json", "--jobs", jobs, *[SAMPLE] * 2000)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [("solve", SAMPLE), ("--help",), ("rate", "--help"), ()])
def test_a_full_disk(arguments):
    with Path("/dev/full").open("w") as full:
        process = start(*arguments, stdout=full)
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


@posix
def test_ctrl_c_while_modules_load():
    code = """
import os, signal, sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == "pydantic":
            os.kill(os.getpid(), signal.SIGINT)
sys.meta_path.insert(0, Interrupter())
from hashi_tutor.cli import main
main()
"""
    done = subprocess.run([sys.executable, "-c", code, "solve", SAMPLE], capture_output=True)
    assert (done.stderr, done.returncode) == (b"", 130)


def die_at_three(number):
    if number == 3:
        os._exit(9)
    return number * 10


def test_a_dead_worker_costs_one_item():
    assert list(in_workers(die_at_three, range(7), 2, lambda number: -number)) == [0, 10, 20, -3, 40, 50, 60]
    with pytest.raises(HashiError, match="killed"):
        list(in_workers(die_at_three, range(7), 2, None))


def test_an_error_in_a_worker_is_raised_in_its_turn():
    values = in_workers(int, ["1", "2", "three"], 2, None)
    assert (next(values), next(values)) == (1, 2)
    with pytest.raises(ValueError, match="three"):
        next(values)


def test_csv_is_utf8_whatever_the_console(tmp_path):
    path = tmp_path / "橋.txt"
    path.write_text("1.1")
    assert str(path) in start("rate", "--csv", path, PYTHONIOENCODING="cp1252").communicate()[0].decode()
