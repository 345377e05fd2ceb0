"""Running the command: in this process for speed, or as a real one where its streams matter."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from hashi_tutor.cli import main

COMMAND = [sys.executable, "-m", "hashi_tutor"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, given=""):
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    stdin = io.TextIOWrapper(io.BytesIO(given.encode()))
    status = 0
    with (
        patch.object(sys, "argv", ["hashi-tutor", *map(str, arguments)]),
        patch.object(sys, "stdin", stdin),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as ending:
            status = ending.code or 0
    return Ran(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def start(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        start_new_session=True,
    )
