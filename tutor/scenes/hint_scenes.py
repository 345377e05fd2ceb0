"""The scenes for a hint and for a puzzle's solutions."""

from collections.abc import Sequence

from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Hint, Mistake, Solution, differences
from hashi_tutor.records.step import Step, crux, picture_of
from hashi_tutor.scenes import framing
from hashi_tutor.scenes.scene import Scene, Span
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.voice import Voice

__all__ = ["StepScenes", "hint_panels", "solution_panels"]

_MOST_PANELS = 6
# Of a longer argument, only the place where it breaks down is shown.
_MOST_NUMBERED = 12


def hint_panels(hint: Hint, fuller: Hint | None = None) -> list[Scene]:
    """What the hint's level allows. A level 3 record holds no steps, so those come from a `fuller` one."""
    position = StepScenes(hint.puzzle)
    if hint.level == 4 and hint.moves:
        return [_every_move(position, hint)]
    if hint.told:
        return [_against(hint, mistake, blames=True) for mistake in hint.told[:_MOST_PANELS]]
    if hint.status == "hint" and hint.steps:
        return _argument(position, hint.steps)
    if fuller and hint.level == 3 and fuller.mistakes:
        return [_against(hint, fuller.mistakes[0], blames=False)]
    if fuller and hint.level == 3 and fuller.status == "hint" and not fuller.moves:
        return [_nudge(position, fuller)]
    steps = fuller.steps if fuller and fuller.status == "impossible" and hint.level == 3 else hint.steps
    builder = position.consequences(steps) if steps else position.builder()
    builder.focus(hint.look)
    return [builder.scene(framing.view_of(hint.puzzle, builder.action))]


def solution_panels(
    puzzle: AnyPuzzle, solutions: Sequence[Solution], voice: Voice | None = None
) -> list[Scene]:
    """One solution, or two with their differences marked."""
    voice = voice or Voice(puzzle)
    differing = differences(solutions)
    scenes = []
    for index, solution in enumerate(solutions):
        builder = StepScenes(puzzle.with_links(solution), voice).builder()
        for a, b in differing:
            builder.span(a, b, differs=True)
        for span in builder.spans.values():
            span.pop("limit", None)
        builder.caption = voice.say("captions", "solution", index + 1) if differing else ""
        scene = builder.scene(framing.view_of(puzzle, builder.action) if framing.is_large(puzzle) else None)
        # With every island finished, greying them all would say nothing.
        scenes.append(scene.model_copy(update={"spots": ()}))
    return scenes


def _argument(position: StepScenes, steps: Sequence[Step]) -> list[Scene]:
    scenes: list[Scene] = []
    for step in steps[:-1]:
        # A crossing needs no picture of its own: the next one shows the cross beside its bridge.
        if picture_of(step) != "crossing":
            scenes += position.answer(step)
        position.take(step)
    return [*scenes, *position.panels(steps[-1])][-_MOST_PANELS:]


def _nudge(position: StepScenes, fuller: Hint) -> Scene:
    """Nothing is marked on the links of the move, whatever the argument does there."""
    key = crux(fuller.steps)
    for step in fuller.steps[: fuller.steps.index(key)]:
        position.take(step)
    scene, move = position.nudge(key), {(link.a, link.b) for link in fuller.draw}
    spans = tuple(
        Span(a=span.a, b=span.b, known=span.known) if (span.a, span.b) in move else span
        for span in scene.spans
        if span.known or (span.a, span.b) not in move
    )
    return scene.model_copy(update={"spans": spans})


def _against(hint: Hint, mistake: Mistake, blames: bool) -> Scene:
    """What goes wrong, and only if it `blames`, which mark is the cause."""
    position = StepScenes(hint.argued_from(mistake))
    if 0 < len(mistake.steps) <= _MOST_NUMBERED:
        builder = position.consequences(mistake.steps)
    else:
        builder = position.builder()
        for last in mistake.steps[-1:]:
            builder.spot(last.focus[0], fault=True)
    for link in mistake.set_aside:
        span = builder.span(link.a, link.b, route=True)
        span["label"] = ",".join(filter(None, ["off", span.get("label")]))
    if blames:
        builder.span(mistake.link.a, mistake.link.b, fault=True)
    return builder.scene(framing.view_of(hint.puzzle, builder.action))


def _every_move(position: StepScenes, hint: Hint) -> Scene:
    builder = position.builder()
    for link in hint.draw:
        span = builder.span(link.a, link.b)
        span["new"] = link.min - span.get("known", 0)
    builder.focus(hint.look)
    return builder.scene()
