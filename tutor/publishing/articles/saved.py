"""Reading a saved walkthrough back, and refusing one that could not be told."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from jinja2 import TemplateError
from pydantic import BaseModel, ValidationError

from hashi_tutor import formats
from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import plain_text
from hashi_tutor.limits import MAX_FILE_BYTES, MAX_WALKTHROUGH_BYTES
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.teaching.verdicts.replay import replay
from hashi_tutor.words.voice import Voice

_OUR_OPENING = re.compile(rb'\{\s*"format":\s*\d+,\s*"source":')
_NAME_FIELDS = frozenset(("a", "b", "at", "to", "islands", "focus", "group", "finished", "crossed", "links"))


def load_walkthrough(path: Path | str) -> Walkthrough:
    """The walkthrough in a file that `explain` or `solve --json` wrote."""
    if (walkthrough := find_walkthrough(Path(path))) is None:
        raise InputError("this is not a saved walkthrough")
    return walkthrough


def find_walkthrough(content: Path | str | bytes) -> Walkthrough | None:
    """None if the content is something else, such as a puzzle."""
    content = _read(content) if isinstance(content, Path) else content
    raw = content if isinstance(content, bytes) else content.encode(errors="replace")
    # Without its zero bytes, UTF-16 can be searched too.
    if b'"steps"' not in raw.replace(b"\0", b"") or not (text := plain_text(raw)).lstrip().startswith("{"):
        return None
    record = formats.load_json(text)
    if "steps" not in record or "verdict" not in record:
        return None
    formats.check_format(record)
    try:
        walkthrough = Walkthrough.model_validate(record)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise InputError(f"the walkthrough's {place} cannot be read: {first['msg']}") from None
    _check(walkthrough)
    return walkthrough


def _read(path: Path) -> bytes:
    """The walkthrough of a large board is far longer than any puzzle, so ours get a limit of their own."""
    try:
        if MAX_FILE_BYTES < path.stat().st_size <= MAX_WALKTHROUGH_BYTES:
            with path.open("rb") as stream:
                if _OUR_OPENING.match(opening := stream.read(64)):
                    return opening + stream.read(MAX_WALKTHROUGH_BYTES)
        # A pipe can be read only once, and is left for the puzzle readers.
        if path.exists() and not path.is_file():
            return b""
    except (OSError, ValueError):
        pass  # The usual reader says what is wrong.
    return formats.read_content(path)


def _check(walkthrough: Walkthrough) -> None:
    puzzle = walkthrough.puzzle
    names = {island.at for island in puzzle.islands}
    for field in ("steps", "solutions", "repairs"):
        if strays := set(_names(getattr(walkthrough, field))) - names:
            raise InputError(f"the walkthrough's {field} name {min(strays)!r}, which is not in its puzzle")
    if walkthrough.rating.hardest_rule not in (None, *RULES):
        raise InputError(
            f"the rating names {walkthrough.rating.hardest_rule!r}, which is no rule; upgrade hashi-tutor"
        )
    if walkthrough.rating.level and walkthrough.rating.score is None:
        raise InputError("the rating has a level but no score")
    if (rule := walkthrough.rating.hardest_rule) and walkthrough.rating.level != RULES[rule].level:
        raise InputError(f"the rating's level is not that of its hardest rule, {rule}")
    for solution in walkthrough.solutions:
        try:
            puzzle.with_links(solution)
        except ValidationError as error:
            raise InputError(f"a solution does not fit the puzzle: {error.errors()[0]['msg']}") from None
    _check_rules(walkthrough.steps, "")
    replay(walkthrough)
    voice = Voice(puzzle)
    _rehearse(walkthrough.steps, StepScenes(puzzle, voice), voice, "")


def _names(value: object, is_name: bool = False) -> Iterator[str]:
    if isinstance(value, BaseModel):
        for field, inner in value:
            yield from _names(inner, field in _NAME_FIELDS)
    elif isinstance(value, tuple):
        for inner in value:
            yield from _names(inner, is_name)
    elif is_name and isinstance(value, str):
        yield value


def _check_rules(steps: Sequence[Step], under: str) -> None:
    for number, step in enumerate(steps, 1):
        if step.rule not in RULES:
            raise InputError(
                f"step {under}{number} names {step.rule!r}, which is no rule; upgrade hashi-tutor"
            )
        if step.level != RULES[step.rule].level:
            raise InputError(f"step {under}{number} calls {step.rule} {step.level}, which it is not")
        _check_rules(step.chain, f"{under}{number}.")


def _rehearse(steps: Sequence[Step], stage: StepScenes, voice: Voice, under: str) -> None:
    """Each rule needs other fields, and its wording is the one place that knows which."""
    for number, step in enumerate(steps, 1):
        place = f"step {under}{number}"
        try:
            voice.text(step)
            voice.brief(step, 0)
            if step.chain:
                _rehearse(step.chain, stage.inside(step), voice, f"{under}{number}.")
            stage.take(step)
        except InputError:
            raise
        except (TemplateError, LookupError, TypeError, ValueError):
            raise InputError(f"{place} lacks something that a step of {step.rule} holds") from None
