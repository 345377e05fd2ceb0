"""What a server is allowed to spend, and who may reach it."""

from dataclasses import dataclass

from hashi_tutor.errors import InputError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642
# Shorter than on the command line, as someone is waiting at a button.
DEFAULT_TIME_LIMIT = 20.0
MAX_TIME_LIMIT = 3600.0
# JSON is parsed in the process that answers everyone, so it is kept small.
MAX_JSON_BYTES = 1024 * 1024
# A file, or the pixels of a picture.
MAX_CONTENT_BYTES = 32 * 1024 * 1024


@dataclass(frozen=True)
class Settings:
    host: str = LOOPBACK
    port: int = DEFAULT_PORT
    time_limit: float = DEFAULT_TIME_LIMIT
    # How many requests are worked on at once.
    workers: int = 8

    def __post_init__(self) -> None:
        if not self.host.strip():
            raise InputError(f"the host is empty; give an address such as {LOOPBACK}")
        if not 0 <= self.port <= 65535:
            raise InputError(f"a port runs from 0 to 65535, not {self.port}")
        if not 0 < self.time_limit <= MAX_TIME_LIMIT:
            allowed = f"above 0 and at most {MAX_TIME_LIMIT:g} seconds"
            raise InputError(f"the time limit must be {allowed}, not {self.time_limit:g}")
