"""A process that runs one job after another. Jobs come on standard input and answers leave by output."""

import pickle
import struct
import sys

from hashi_tutor.errors import HashiError
from hashi_tutor.page.dispatch import Job, dispatch

# An answer, or the error to raise in its place.
Outcome = bytes | Exception

LENGTH = struct.Struct("!Q")


def packed(value: Job | Outcome) -> bytes:
    content = pickle.dumps(value)
    return LENGTH.pack(len(content)) + content


def main() -> None:
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    # A stray print would garble the answers.
    sys.stdout = sys.stderr
    _warm_up()
    # The input ends when the server does, however it went.
    while header := jobs.read(LENGTH.size):
        outcome = _run(jobs.read(*LENGTH.unpack(header)))
        try:
            answers.write(packed(outcome))
            answers.flush()
        except OSError:
            return


def _warm_up() -> None:
    """Load the engine and its wording before anyone is waiting."""
    for name in ("puzzles/position", "hints/advice"):
        dispatch(name, '{"puzzle": "1.1"}')


def _run(content: bytes) -> Outcome:
    try:
        job: Job = pickle.loads(content)
        return job()
    except HashiError as error:
        return error
    except Exception as error:
        return RuntimeError(repr(error))


if __name__ == "__main__":
    main()
