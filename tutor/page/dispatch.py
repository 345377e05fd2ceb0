"""The one way in for the page, whether it is served or runs the engine itself.

A job is a public function in this folder that takes a `Question` first and returns bytes, as a rule JSON.
It is called by the name "module/function", and its module is imported only then. It may also take:

    seconds   how long it may search
    record    the walkthrough of the question's position as JSON, solved only once for all jobs
    content   the file or the pixels that came with the question
"""

import json
import re
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from inspect import isfunction, signature
from operator import call

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from hashi_tutor.errors import HashiError, InputError
from hashi_tutor.page import records
from hashi_tutor.page.cache import Cache
from hashi_tutor.page.questions import PuzzleQuestion, Question, describe_fault

Job = Callable[[], bytes]

_walkthroughs = Cache()


class UnknownJobError(HashiError):
    """The page and the engine are from different builds, or the name is misspelt."""


def dispatch(
    name: str,
    body: str | bytes,
    content: bytes = b"",
    *,
    time_limit: float = 20.0,
    run: Callable[[Job], bytes] = call,
) -> bytes:
    """The job's answer to the JSON in `body`. A server's `run` sends the work to another process."""
    job, kind = _find(name)
    try:
        question = kind.model_validate_json(body)
    except ValidationError as error:
        raise InputError(describe_fault(error.errors()[0])) from None
    seconds, wanted = question.seconds(time_limit), signature(job).parameters
    extras: dict[str, object] = {"seconds": seconds, "content": content}
    if "record" in wanted and isinstance(question, PuzzleQuestion):
        position = question.model_dump_json(include=set(PuzzleQuestion.model_fields))
        extras["record"] = _walkthroughs.kept(
            position, partial(run, partial(records.solve, question, seconds))
        )
    return run(partial(job, question, **{key: extras[key] for key in extras if key in wanted}))


def warm_up() -> bytes:
    """Load the engine and its wording before anyone is waiting."""
    dispatch("puzzles/position", '{"puzzle": "1.1"}')
    return dispatch("hints/advice", '{"puzzle": "1.1"}')


def refusal(error: HashiError) -> bytes:
    """An error as the page takes it: the message, and whatever else it holds that a button could use."""
    # ASCII, as a message may quote half a surrogate pair.
    return json.dumps({**vars(error), "error": str(error)}, default=to_jsonable_python).encode()


def _find(name: str) -> tuple[Callable[..., bytes], type[Question]]:
    parts = re.fullmatch(r"([a-z][a-z_]*)/([a-z][a-z_]*)", name)
    if parts and find_spec(module := f"{__package__}.{parts[1]}"):
        job = getattr(import_module(module), parts[2], None)
        if isfunction(job) and job.__annotations__.get("return") is bytes:
            kind = next(iter(job.__annotations__.values()))
            if isinstance(kind, type) and issubclass(kind, Question):
                return job, kind
    raise UnknownJobError(f"the tutor has no job {name[:40]!r}; reload the page")
