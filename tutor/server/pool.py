"""Worker processes. The engine and the SAT solver hold the GIL, and only a process can be stopped."""

import asyncio
import os

from anyio import BrokenWorkerProcess, CancelScope, CapacityLimiter, move_on_after, to_process

from hashi_tutor.page.dispatch import Job, warm_up
from hashi_tutor.server.failures import RefusalError

# How many seconds a job waits for a worker when all are busy.
_PATIENCE = 5.0
_WARMING_SECONDS = 120


class Pool:
    """Each job has a process to itself, so a quick one never queues behind a slow one."""

    def __init__(self, size: int, patience: float = _PATIENCE) -> None:
        self._places = asyncio.Semaphore(size)
        self._patience = patience
        self._running: set[CancelScope] = set()
        self._closed = False
        # This keeps the user's own files, in the folder where they started us, from shadowing a module.
        os.environ["PYTHONSAFEPATH"] = "1"

    @property
    def busy(self) -> int:
        return len(self._running)

    async def warm(self) -> None:
        """A page asks for two things at once as it opens."""
        await asyncio.gather(
            *(self._on_a_worker(warm_up, _WARMING_SECONDS) for _ in range(2)), return_exceptions=True
        )

    async def run(self, job: Job, seconds: float) -> bytes:
        """The job's answer. If it overruns or is cancelled, its process is killed."""
        try:
            async with asyncio.timeout(self._patience):
                await self._places.acquire()
        except TimeoutError:
            raise RefusalError(503, "the tutor is busy with other puzzles; try again in a moment") from None
        try:
            return await self._on_a_worker(job, seconds)
        finally:
            self._places.release()

    def close(self) -> None:
        """Idle workers end with the event loop."""
        self._closed = True
        for scope in self._running:
            scope.cancel()

    async def _on_a_worker(self, job: Job, seconds: float) -> bytes:
        with move_on_after(0 if self._closed else seconds) as scope:
            self._running.add(scope)
            try:
                return await to_process.run_sync(job, cancellable=True, limiter=CapacityLimiter(1))
            except BrokenWorkerProcess:
                raise RefusalError(503, "a worker died; try again") from None
            except KeyboardInterrupt:
                # Ctrl-C reaches the workers too, and comes back as the job's own error.
                raise RefusalError(503, "the tutor is shutting down") from None
            finally:
                self._running.remove(scope)
        if self._closed:
            raise RefusalError(503, "the tutor is shutting down")
        raise RefusalError(504, f"the work was stopped after {seconds:.0f} seconds")
