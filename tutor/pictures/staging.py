"""The scenes for a hint and for a puzzle's solutions."""

from collections.abc import Sequence

from hashi_tutor.pictures import framing
from hashi_tutor.pictures.scene import Scene
from hashi_tutor.pictures.stage import Stage
from hashi_tutor.puzzle import AnyPuzzle
from hashi_tutor.results import Hint, Solution, differences
from hashi_tutor.words.voice import Voice

__all__ = ["Stage", "hint_panels", "solution_panels"]

_MOST_PANELS = 6


def hint_panels(hint: Hint, fuller: Hint | None = None) -> list[Scene]:
    """What the hint's level allows. A level 3 record holds no steps, so those come from a `fuller` one."""
    told = fuller if fuller and hint.level == 3 else hint
    stage = Stage(hint.puzzle)
    if told.moves and hint.level == 4:
        return [_every_move(stage, hint)]
    if told.status == "hint" and told.steps and not told.moves:
        return _argument(stage, told, conclude=hint.level == 4)
    sketch = stage.consequences(told.steps) if told.steps and len(told.wrong) == 1 else stage.sketch()
    for link in told.wrong:
        sketch.span(link.a, link.b, fault=True)
    if not told.wrong:
        sketch.focus(hint.look)
    return [sketch.scene(framing.view_of(hint.puzzle, sketch.action))]


def solution_panels(
    puzzle: AnyPuzzle, solutions: Sequence[Solution], voice: Voice | None = None
) -> list[Scene]:
    """One solution, or two with their differences marked."""
    voice = voice or Voice(puzzle)
    differing = differences(solutions)
    scenes = []
    for index, solution in enumerate(solutions):
        sketch = Stage(puzzle.with_links(solution), voice).sketch()
        for a, b in differing:
            sketch.span(a, b, differs=True)
        for span in sketch.spans.values():
            span.pop("limit", None)
        sketch.caption = voice.say("captions", "solution", index + 1) if differing else ""
        scene = sketch.scene(framing.view_of(puzzle, sketch.action) if framing.is_large(puzzle) else None)
        # With every island finished, greying them all would say nothing.
        scenes.append(scene.model_copy(update={"spots": ()}))
    return scenes


def _argument(stage: Stage, hint: Hint, conclude: bool) -> list[Scene]:
    scenes: list[Scene] = []
    for step in hint.steps[:-1]:
        # A crossing needs no picture of its own: the next one shows the cross beside its bridge.
        if step.because.islands or step.because.connected:
            scenes += stage.panels(step)
        stage.take(step)
    return [*scenes, *stage.panels(hint.steps[-1], conclude)][-_MOST_PANELS:]


def _every_move(stage: Stage, hint: Hint) -> Scene:
    sketch = stage.sketch()
    for link in hint.draw:
        span = sketch.span(link.a, link.b)
        span["new"] = link.min - span.get("known", 0)
    sketch.focus(hint.look)
    return sketch.scene()
