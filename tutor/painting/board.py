"""One scene as an image, layer by layer."""

from collections.abc import Sequence

from PIL import Image

from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.crosses import paint_cross, paint_trace
from hashi_tutor.painting.grid_backdrop import grid_backdrop
from hashi_tutor.painting.islands import paint_halo, paint_island
from hashi_tutor.painting.links import has_band, has_guide_line, paint_bands, paint_bridges, paint_guide_line
from hashi_tutor.painting.shading import paint_shading
from hashi_tutor.painting.tags import Lettering, paint_tags
from hashi_tutor.painting.web_backdrop import knot_labels, paint_frame, paint_threads
from hashi_tutor.records.puzzle import WebPuzzle
from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.scene import Scene, Span, Spot
from hashi_tutor.scenes.style import Palette


def draw_board(scene: Scene, plan: Plan, palette: Palette) -> Image.Image:
    if isinstance(scene.puzzle, WebPuzzle):
        canvas = Canvas.blank(plan.size, palette)
        paint_frame(canvas, plan, scene.puzzle)
        paint_shading(canvas, plan, scene.spots, scene.spans)
        paint_threads(canvas, plan, scene.puzzle)
        paint_marks(canvas, plan, scene.spots, scene.spans, knot_labels(plan, scene.puzzle))
        return canvas.image

    backdrop = grid_backdrop(plan, scene.puzzle.width, scene.puzzle.height, palette)
    canvas = Canvas(backdrop.copy(), palette)
    paint_shading(canvas, plan, scene.spots, scene.spans)
    paint_marks(canvas, plan, scene.spots, scene.spans)
    if plan.locator is None:
        return canvas.image
    # Whatever runs out of the view is cut off at the water's edge.
    trimmed = backdrop.copy()
    trimmed.paste(canvas.image.crop(plan.water), plan.water)
    return trimmed


def paint_marks(
    canvas: Canvas, plan: Plan, spots: Sequence[Spot], spans: Sequence[Span], names: Lettering = ()
) -> None:
    unit = plan.unit
    spot_at = {spot.at: spot for spot in spots if spot.at in plan.numbers}
    shown = [span for span in spans if plan.shows(span)]
    tracks = [(span, plan.track(span)) for span in shown]

    for span, track in tracks:
        if has_band(span):
            paint_bands(canvas, track, span, unit)
    for span, track in tracks:
        paint_trace(canvas, track, span, unit)
        if has_guide_line(span):
            paint_guide_line(canvas, track, span, unit, plan.seats(track)[0] if span.limit == 0 else None)
    for name, spot in spot_at.items():
        paint_halo(canvas, plan.centres[name], spot, unit)
    for lettering, at in names:
        canvas.stamp(lettering, at, canvas.palette.soft_ink)
    # Crosses go under bridges, so that however tight the cell, no bridge is broken.
    for span, track in tracks:
        if span.limit == 0:
            paint_cross(canvas, track.at(plan.seats(track)[0]), span, unit)
    for span, track in tracks:
        paint_bridges(canvas, track, span, unit)
    for name, number in plan.numbers.items():
        paint_island(canvas, plan.centres[name], number, spot_at.get(name), unit)
    paint_tags(canvas, plan, spot_at, shown, names)
