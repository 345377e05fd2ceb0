"""Processor time, which a busy machine disturbs less than it does the clock on the wall."""

import os
import subprocess
import sys
import tempfile
from time import process_time
from typing import NamedTuple


class Finished(NamedTuple):
    seconds: float
    status: int
    output: str


def run(*command, given=""):
    """A whole process, with its children."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+", encoding="utf-8") as sink:
        source.write(given)
        source.seek(0)
        process = subprocess.Popen(
            list(map(str, command)), stdin=source, stdout=sink, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        sink.seek(0)
        return Finished(usage.ru_utime + usage.ru_stime, process.returncode, sink.read())


def peak_megabytes(*command):
    """A child starts with its parent's peak, so a small Python stands between us and the command."""
    launcher = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(run(sys.executable, "-c", launcher, *command).output) / 1024


def timed(function, *arguments, **options):
    started = process_time()
    result = function(*arguments, **options)
    return process_time() - started, result
