"""A book's pictures. The layout is told their measures and chooses a size, and only then are they painted."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import TypedDict

from hashi_tutor.painting.press import PIXEL, SMALLEST_TYPE, to_press
from hashi_tutor.records.puzzle import Puzzle, WebPuzzle
from hashi_tutor.records.step import Step
from hashi_tutor.scenes import framing
from hashi_tutor.scenes.layout import plan_to_measure, spread_of, web_across
from hashi_tutor.scenes.legend import Sample
from hashi_tutor.scenes.scene import Scene, View
from hashi_tutor.scenes.scene_builder import SceneBuilder
from hashi_tutor.scenes.shapes.drawing import drawing, planned
from hashi_tutor.scenes.shapes.links import bridge_count
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.scenes.shapes.shape import Drawing, line
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.scenes.style import Style

# In pixels: the unit at which the smallest type fills an island, with one digit or two, or names a knot.
_UNIT, _TWO_DIGIT_UNIT, _NAMED_KNOT_UNIT = 16, 21, 22
# Islands that keep their size in cells this much narrower all but touch.
_SQUEEZE = 0.75
# The scale at which a sample's tag has the smallest type.
_SAMPLE_SCALE = 0.7
# In cells.
_LEAST_CROP = 5


class Measures(TypedDict):
    # In cells. Each side is longer by the `margin`, which holds the coordinates.
    width: float
    height: float
    # In points. In `snug` cells the numbers are as small as prints, and below `least` they do not fit.
    margin: float
    snug: float
    least: float
    caption: str


@dataclass(frozen=True)
class Figure:
    scene: Scene
    coordinates: bool = True

    @cached_property
    def measures(self) -> Measures:
        puzzle, caption = self.scene.puzzle, self.scene.caption
        if isinstance(puzzle, WebPuzzle):
            width = height = web_across(puzzle)
            snug = _NAMED_KNOT_UNIT if self.coordinates else _UNIT
            least = _UNIT - 1
        else:
            width, height = (side - 1 + 2 * MEASURES.shore for side in self._sides(puzzle))
            snug = ceil(self._unit() * spread_of(puzzle, self.scene.view))
            least = ceil(_SQUEEZE * snug)
        # Three pixels are for the far edge and for rounding.
        margin = (self._gutter() + 3) * PIXEL
        return Measures(
            width=width, height=height, margin=margin, snug=snug * PIXEL, least=least * PIXEL, caption=caption
        )

    def painted(self, cell: float) -> str:
        """As SVG, for cells this many points wide or wider."""
        puzzle, view, pitch = (
            self.scene.puzzle,
            self.scene.view,
            int(max(cell, self.measures["least"]) / PIXEL + 1e-6),
        )
        unit = (
            max(self._unit(), round(pitch / spread_of(puzzle, view))) if isinstance(puzzle, Puzzle) else pitch
        )
        plan = plan_to_measure(puzzle, view, pitch, unit, self._gutter(), SMALLEST_TYPE)
        size, shapes, below = planned(self.scene, plan, self.coordinates)
        # Between the two lines of a double bridge, a grid line would look like a third.
        doubles = (span for span in self.scene.spans if bridge_count(span) > 1 and plan.shows(span))
        clear = [line(plan.centres[span.a], plan.centres[span.b], 3, "paper") for span in doubles]
        return to_press(Drawing(size, [*shapes[:below], *clear, *shapes[below:]]))

    def _sides(self, grid: Puzzle) -> tuple[int, int]:
        view = self.scene.view
        return (view.right - view.left + 1, view.bottom - view.top + 1) if view else (grid.width, grid.height)

    def _unit(self) -> int:
        return _TWO_DIGIT_UNIT if any((each.number or 0) > 9 for each in self.scene.puzzle.islands) else _UNIT

    def _gutter(self) -> int:
        puzzle = self.scene.puzzle
        if not (self.coordinates and isinstance(puzzle, Puzzle)):
            return 1
        return 5 + max(9, 6 * len(str(puzzle.height)))


def sample(mark: str) -> dict[str, object]:
    """One mark for the key, and the width in points that it needs."""
    drawn = drawing(Sample(mark), Style("print", _SAMPLE_SCALE))
    return {"svg": to_press(drawn), "width": drawn.size[0] * PIXEL}


class CloseScenes(StepScenes):
    """Paper is dear, so a hint shows no more of the board than its argument touches."""

    def view_of(self, action: Collection[str], is_close: bool) -> View | None:
        if not (action and isinstance(self._puzzle, Puzzle)):
            return None
        return framing.around(self._puzzle, action, _LEAST_CROP, _LEAST_CROP)

    def consequences(self, steps: Sequence[Step]) -> SceneBuilder:
        """The links of a chain have no pictures of their own, so its one must hold all that they speak of."""
        builder = super().consequences(steps)
        for step in steps:
            builder.action.update(step.because.islands, *(case.dead_end.group for case in step.cases))
        return builder
