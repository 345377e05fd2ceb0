"""A whole picture as shapes: a scene, or the sample of one mark for a key."""

from functools import lru_cache

from hashi_tutor.records.puzzle import Puzzle, WebPuzzle
from hashi_tutor.scenes.layout import Plan, plan_board
from hashi_tutor.scenes.legend import SAMPLES, Sample
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Scene, Spot
from hashi_tutor.scenes.shapes import grids, webs
from hashi_tutor.scenes.shapes.marks import layers, shapes_of
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.scenes.shapes.shape import Drawing, Rect, Shape, line
from hashi_tutor.scenes.style import Style

# In pixels at scale 1.
_SAMPLE_UNIT = 34
_SAMPLE_SIZE = 60, 48


def drawing(what: Scene | Sample, style: Style) -> Drawing:
    if isinstance(what, Sample):
        return _sample(what, style.scale)
    return planned(
        what, plan_board(what.puzzle, what.view, style.scale, style.coordinates), style.coordinates
    )


def planned(scene: Scene, plan: Plan, with_coordinates: bool) -> Drawing:
    puzzle = scene.puzzle
    if isinstance(puzzle, WebPuzzle):
        names = list(webs.names(plan, puzzle)) if with_coordinates else []
        shade, under, islands, over = layers(plan, scene.spots, scene.spans, names)
        lower = [*webs.frame(plan, puzzle), *shapes_of(shade), *webs.threads(plan, puzzle), *shapes_of(under)]
        return Drawing(plan.size, [*lower, *names, *shapes_of(islands, over)])
    below, above = _surroundings(plan, puzzle, with_coordinates)
    return Drawing(plan.size, below + shapes_of(*layers(plan, scene.spots, scene.spans)) + above, len(below))


@lru_cache(2)
def _surroundings(plan: Plan, grid: Puzzle, with_coordinates: bool) -> tuple[list[Shape], list[Shape]]:
    """What goes below the marks, and what above. Around a crop, the margins must cut the marks off."""
    assert plan.view
    water, margins = list(grids.water(plan, plan.view)), list(grids.margins(plan, plan.view, grid))
    margins += grids.coordinates(plan, plan.view) if with_coordinates else ()
    return (water, margins) if plan.locator else (water + margins, [])


def _sample(sample: Sample, scale: float) -> Drawing:
    """An island in the middle, or a link that runs from edge to edge."""
    marked, unit = SAMPLES[sample.mark], round(_SAMPLE_UNIT * scale)
    width, height = size = round(_SAMPLE_SIZE[0] * scale), round(_SAMPLE_SIZE[1] * scale)
    x, y = width // 2, height // 2
    # Leave room for a tag.
    if isinstance(marked, Spot):
        x, y = (x - round(0.45 * unit), y + unit // 5) if marked.label else (x, y)
    elif marked.limit or marked.label:
        y += round(0.4 * unit)
    centres: dict[str, Point] = {"left": (-unit // 4, y), "middle": (x, y), "right": (width + unit // 4, y)}
    numbers = {"middle": "3"} if isinstance(marked, Spot) else {}
    plan = Plan(size, unit, unit, scale, 0.4 * unit, (x, y), centres, numbers, (0, 0, *size))
    if isinstance(marked, Spot):
        return Drawing(size, shapes_of(*layers(plan, [marked], [])))
    shapes = shapes_of(*layers(plan, [], [marked]))
    if sample.web or sample.mark == "possible-thread":
        shapes.insert(0, line((0, y), (width, y), MEASURES.hairline * unit, "faint"))
    if sample.mark == "frame-thread":
        shapes.append(
            Rect(round(width - MEASURES.frame * unit), height // 5, width, height - height // 5, "quiet")
        )
    return Drawing(size, shapes)
