"""Answers that are slow to make and are asked for again."""

from collections.abc import Callable, Hashable
from threading import Lock

_ROOM = 64 * 2**20


class Cache:
    """Holds up to `room` bytes. The answer unused for longest goes first."""

    def __init__(self, room: int = _ROOM) -> None:
        self._room = room
        self._answers: dict[Hashable, bytes] = {}
        self._lock = Lock()

    def kept(self, key: Hashable, make: Callable[[], bytes]) -> bytes:
        answer = self._answers.get(key) or make()
        with self._lock:
            # If two callers made it at once, both get the first, as a search that ran out of time varies.
            answer = self._answers[key] = self._answers.pop(key, answer)
            while len(self._answers) > 1 and sum(map(len, self._answers.values())) > self._room:
                del self._answers[next(iter(self._answers))]
        return answer
