"""An argument as the page steps through it: a chapter for each step, and in it a frame for each link."""

from collections.abc import Iterator, Sequence
from typing import Any

from hashi_tutor.page.panels import Panel, panels
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step
from hashi_tutor.scenes.hint_scenes import StepScenes, solution_panels
from hashi_tutor.scenes.scene_builder import SceneBuilder
from hashi_tutor.words.voice import Voice

Frame = dict[str, Any]


def chapters(puzzle: AnyPuzzle, steps: Sequence[Step], wanted: range) -> list[list[Frame]]:
    """The steps at these indices, played out from the puzzle's marks."""
    voice = Voice(puzzle)
    stage = StepScenes(puzzle, voice)
    found = []
    for index, step in enumerate(steps[: wanted.stop]):
        if index in wanted:
            found.append(list(_frames(stage, voice, step, str(index + 1), ())))
        stage.take(step)
    return found


def last_panels(walkthrough: Walkthrough) -> list[Panel]:
    """The solution, or two, unless the argument stopped short of them."""
    voice = Voice(walkthrough.puzzle)
    if walkthrough.solutions and not walkthrough.stopped:
        return panels(solution_panels(walkthrough.puzzle, walkthrough.solutions, voice), voice)
    stage = StepScenes(walkthrough.puzzle, voice)
    if walkthrough.steps and not walkthrough.steps[-1].changes:
        for step in walkthrough.steps[:-1]:
            stage.take(step)
        return panels(stage.panels(walkthrough.steps[-1]), voice)
    for step in walkthrough.steps:
        stage.take(step)
    return panels([stage.plain()], voice)


def _frames(
    stage: StepScenes, voice: Voice, step: Step, label: str, within: tuple[str, ...]
) -> Iterator[Frame]:
    """`within` holds the supposition of each what-if that the step is part of."""
    about = {
        "label": label,
        "heading": voice.heading(step),
        "rule": step.rule if step.changes else None,
        "level": step.level if step.changes else None,
        "within": within,
    }
    if not step.chain:
        yield {**about, "text": step.text, "panels": panels(stage.panels(step), voice)}
        return
    inner, supposition = stage.inside(step), voice.supposition(step)
    yield {**about, "text": supposition, "panels": panels([_supposing(inner, step).scene()], voice)}
    for number, link in enumerate(step.chain, 1):
        yield from _frames(inner, voice, link, f"{label}.{number}", (*within, supposition))
        inner.take(link)
    # The chain has just been seen, so the outcome comes first and the summary stays a click away.
    yield {**about, "text": step.text, "panels": panels(stage.panels(step), voice), "opens_at": -1}


def _supposing(inner: StepScenes, step: Step) -> SceneBuilder:
    builder = inner.builder()
    if (supposed := step.suppose) is not None:
        span = builder.span(supposed.a, supposed.b, label="if")
        if supposed.max < step.before[0].max:
            span.update(limit=supposed.max, limit_standing="supposed")
    return builder
