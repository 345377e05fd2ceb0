"""A process that runs one job after another. Jobs come on standard input and answers leave by output."""

import pickle
import struct
import sys
from collections.abc import Callable
from typing import Literal

from hashi_tutor.errors import HashiError

Job = Callable[[], bytes]
# An answer, the message of a refusal, or the name of a fault in the tutor itself.
Outcome = tuple[Literal["done"], bytes] | tuple[Literal["refused", "failed"], str]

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
    from hashi_tutor.page import hints, puzzles
    from hashi_tutor.page.questions import HintQuestion

    question = HintQuestion.model_validate({"puzzle": "1.1"})
    puzzles.position(question)
    hints.advice(question, 1)


def _run(content: bytes) -> Outcome:
    try:
        job: Job = pickle.loads(content)
        return "done", job()
    except HashiError as error:
        return "refused", str(error)
    except Exception as error:
        return "failed", repr(error)


if __name__ == "__main__":
    main()
