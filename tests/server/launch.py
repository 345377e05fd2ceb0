"""The real command, started on a free port."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

COMMAND = sys.executable, "-c", "from hashi_tutor.cli import main; main()", "serve"
# Long enough for a loaded machine. No test passes by being quick.
PATIENCE = 120


@contextmanager
def serving(*options):
    """The process and its address. It leads its own group, as it would under a terminal."""
    process = subprocess.Popen(
        [*COMMAND, "--port", "0", "--time-limit", "600", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        address = re.search(r"http://\S+", process.stdout.readline())
        assert address, process.stderr.read()
        yield process, address[0]
    finally:
        if process.poll() is None:
            press_ctrl_c(process)


def press_ctrl_c(process):
    """What it wrote to standard error. Its workers share that pipe, so this waits for them too."""
    os.killpg(process.pid, signal.SIGINT)
    try:
        return process.communicate(timeout=PATIENCE)[1]
    finally:
        process.kill()
