"""An argument as a reader steps through it: a chapter for each step, and in it a frame for each link."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import Level
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.voice import Voice


class Frame(NamedTuple):
    # "7", or "7.2" for the second link in the chain of step 7.
    label: str
    heading: str
    # None for a contradiction.
    rule: str | None
    level: Level | None
    # The supposition of each what-if that the step is part of.
    within: tuple[str, ...]
    text: str
    scenes: list[Scene]
    # Which scene to show first.
    opens_at: int = 0


def chapters(
    puzzle: AnyPuzzle, steps: Sequence[Step], wanted: range, voice: Voice | None = None
) -> list[list[Frame]]:
    """The steps at these indices, played out from the puzzle's marks."""
    voice = voice or Voice(puzzle)
    position = StepScenes(puzzle, voice)
    found = []
    for index, step in enumerate(steps[: wanted.stop]):
        if index in wanted:
            found.append(list(frames(position, voice, step, str(index + 1))))
        position.take(step)
    return found


def last_scenes(walkthrough: Walkthrough, voice: Voice | None = None) -> list[Scene]:
    """The solution, or two, unless the argument stopped short of them."""
    if walkthrough.solutions and not walkthrough.stopped:
        return solution_panels(walkthrough.puzzle, walkthrough.solutions, voice)
    position = StepScenes(walkthrough.puzzle, voice)
    for step in walkthrough.steps:
        if not step.changes:
            return position.panels(step)
        position.take(step)
    return [position.plain()]


def frames(
    position: StepScenes, voice: Voice, step: Step, label: str, within: tuple[str, ...] = ()
) -> Iterator[Frame]:
    rule, level = (step.rule, step.level) if step.changes else (None, None)
    whole = Frame(label, voice.title(step), rule, level, within, voice.text(step), position.panels(step))
    if not step.chain:
        yield whole
        return
    inner, supposition = position.inside(step), voice.supposition(step)
    yield whole._replace(text=supposition, scenes=[position.supposing(step)])
    for number, link in enumerate(step.chain, 1):
        yield from frames(inner, voice, link, f"{label}.{number}", (*within, supposition))
        inner.take(link)
    # The chain has just been seen, so the outcome comes first and the summary stays a click away.
    yield whole._replace(opens_at=-1)
