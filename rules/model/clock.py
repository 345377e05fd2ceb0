"""The time limit. It can end a search, and never steers one."""

import time


class OutOfTimeError(Exception):
    pass


def check_time(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise OutOfTimeError
