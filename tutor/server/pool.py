"""Worker processes. The engine and the SAT solver hold the GIL, and only a process can be stopped."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from hashi_tutor.page.dispatch import Job
from hashi_tutor.server.failures import RefusalError
from hashi_tutor.server.worker import LENGTH, Outcome, packed

# How many idle workers are kept, and how many seconds a job waits for one when all are busy.
_SPARES = 3
_PATIENCE = 5.0


class Pool:
    """Each job has a process to itself, so a quick one never queues behind a slow one."""

    def __init__(self, size: int, patience: float = _PATIENCE) -> None:
        self._places = asyncio.Semaphore(size)
        self._patience = patience
        self._idle: list[Process] = []
        self._busy: set[Process] = set()
        self._closed = False

    @property
    def busy(self) -> int:
        return len(self._busy)

    async def warm(self) -> None:
        """A page asks for two things at once as it opens."""
        self._idle += [await _start(), await _start()]

    async def run(self, job: Job, seconds: float) -> bytes:
        """The job's answer. If it overruns or is cancelled, its process is killed."""
        try:
            async with asyncio.timeout(self._patience):
                await self._places.acquire()
        except TimeoutError:
            raise RefusalError(503, "the tutor is busy with other puzzles; try again in a moment") from None
        try:
            outcome = await self._on_a_worker(job, seconds)
        finally:
            self._places.release()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def close(self) -> None:
        self._closed = True
        idle, self._idle = self._idle, []
        # A busy worker's own job sees it die, and clears up after it.
        for worker in self._busy:
            _kill(worker)
        await asyncio.gather(*map(_stop, idle), *(worker.wait() for worker in self._busy))

    async def _on_a_worker(self, job: Job, seconds: float) -> Outcome:
        self._idle = [worker for worker in self._idle if worker.returncode is None]
        worker = self._idle.pop() if self._idle else await _start()
        self._busy.add(worker)
        outcome = None
        try:
            if not self._closed:
                async with asyncio.timeout(seconds):
                    outcome = await _ask(worker, job)
        except TimeoutError:
            raise RefusalError(504, f"the work was stopped after {seconds:.0f} seconds") from None
        finally:
            if outcome is not None and len(self._idle) < _SPARES and not self._closed:
                self._idle.append(worker)
            else:
                await _stop(worker)
            self._busy.remove(worker)
        if outcome is None:
            raise RefusalError(
                503, "the tutor is shutting down" if self._closed else "a worker died; try again"
            )
        return outcome


async def _start() -> Process:
    # Ctrl-C is for the server alone, which then stops its workers.
    flags = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    # -P keeps the user's own files, in the folder where they started us, from shadowing a module.
    command = sys.executable, "-P", "-m", "hashi_tutor.server.worker"
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, start_new_session=True, creationflags=flags
    )


async def _ask(worker: Process, job: Job) -> Outcome | None:
    assert worker.stdin and worker.stdout
    try:
        worker.stdin.write(packed(job))
        await worker.stdin.drain()
        (length,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
        outcome: Outcome = pickle.loads(await worker.stdout.readexactly(length))
    except (asyncio.IncompleteReadError, ConnectionError):
        return None
    return outcome


async def _stop(worker: Process) -> None:
    _kill(worker)
    # Half an answer left in the pipe would keep it from closing.
    await worker.communicate()


def _kill(worker: Process) -> None:
    # `worker.kill` would reap a process that has just died, and asyncio would then complain of it.
    if worker.returncode is None:
        with suppress(OSError):
            os.kill(worker.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
