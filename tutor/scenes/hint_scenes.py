"""The scenes for a hint and for a puzzle's solutions."""

from collections.abc import Sequence

from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Hint, Solution, differences
from hashi_tutor.records.step import picture_of
from hashi_tutor.scenes import framing
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.voice import Voice

__all__ = ["StepScenes", "hint_panels", "solution_panels"]

_MOST_PANELS = 6


def hint_panels(hint: Hint, fuller: Hint | None = None) -> list[Scene]:
    """What the hint's level allows. A level 3 record holds no steps, so those come from a `fuller` one."""
    told = fuller if fuller and hint.level == 3 else hint
    position = StepScenes(hint.puzzle)
    if told.moves and hint.level == 4:
        return [_every_move(position, hint)]
    if told.status == "hint" and told.steps and not told.moves:
        return _argument(position, told, conclude=hint.level == 4)
    # Level 3 shows what goes wrong, and only level 4 which marks are to blame.
    is_argued = told.steps and (told is not hint or len(told.wrong) == 1)
    builder = position.consequences(told.steps) if is_argued else position.builder()
    for link in hint.wrong:
        builder.span(link.a, link.b, fault=True)
    if not told.wrong:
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


def _argument(position: StepScenes, hint: Hint, conclude: bool) -> list[Scene]:
    scenes: list[Scene] = []
    for step in hint.steps[:-1]:
        # A crossing needs no picture of its own: the next one shows the cross beside its bridge.
        if picture_of(step) != "crossing":
            scenes += position.panels(step)
        position.take(step)
    return [*scenes, *position.panels(hint.steps[-1], conclude)][-_MOST_PANELS:]


def _every_move(position: StepScenes, hint: Hint) -> Scene:
    builder = position.builder()
    for link in hint.draw:
        span = builder.span(link.a, link.b)
        span["new"] = link.min - span.get("known", 0)
    builder.focus(hint.look)
    return builder.scene()
