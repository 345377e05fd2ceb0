"""Worker processes for a batch.

The standard pools hang or give up when a worker dies. Here each holds one item, so only that one is lost.
"""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from hashi_tutor.errors import HashiError

_Item = TypeVar("_Item")
_Value = TypeVar("_Value")

# How many answers may wait behind a slow one.
_MOST_AHEAD = 256


def in_workers(
    function: Callable[[_Item], _Value],
    items: Iterable[_Item],
    count: int,
    lost: Callable[[_Item], _Value] | None,
) -> Iterator[_Value]:
    """The function's values in order, from up to this many processes."""
    waiting = enumerate(items)
    workers: dict[Connection, Process] = {}
    busy: dict[Connection, tuple[int, _Item]] = {}
    answers: dict[int, _Value | Exception] = {}
    due = 0
    try:
        while True:
            while len(busy) < count and len(answers) < _MOST_AHEAD and (task := next(waiting, None)):
                line = next((line for line in workers if line not in busy), None) or _start(function, workers)
                busy[line] = task
                with suppress(OSError):  # A dead worker is found out below.
                    line.send(task[1])
            if due in answers:
                if isinstance(answer := answers.pop(due), Exception):
                    raise answer
                yield answer
                due += 1
            elif not busy:
                return
            else:
                ready = wait(list(busy))
                for line in [line for line in busy if line in ready]:
                    index, item = busy.pop(line)
                    try:
                        answers[index] = line.recv()
                    except (EOFError, OSError):
                        _stop(workers.pop(line))
                        answers[index] = lost(item) if lost else HashiError("a worker process was killed")
    finally:
        for process in workers.values():
            _stop(process)


def _start(function: Callable[[_Item], _Value], workers: dict[Connection, Process]) -> Connection:
    ours, theirs = Pipe()
    process = Process(target=_work, args=(function, theirs), daemon=True)
    # Ctrl-C reaches every process, and the parent alone answers it. A child inherits the mask from birth.
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if os.name == "posix" else None
    try:
        process.start()
        workers[ours] = process
    finally:
        theirs.close()
        if usual is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)
    return ours


def _stop(process: Process) -> None:
    process.kill()
    process.join()


def _work(function: Callable[[_Item], _Value], line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = parent_process()
    with suppress(EOFError, OSError):
        while parent and line in wait([line, parent.sentinel]):
            item = line.recv()
            try:
                line.send(function(item))
            except Exception as error:
                line.send(error)
