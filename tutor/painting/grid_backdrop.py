"""What lies under and around the marks on a grid: water, grid lines, coordinates and the locator."""

from functools import lru_cache

from PIL import Image

from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.lettering import text
from hashi_tutor.records.cells import column_name
from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.scene import View
from hashi_tutor.scenes.style import Palette


@lru_cache(1)
def grid_backdrop(plan: Plan, width: int, height: int, palette: Palette) -> Image.Image:
    """The empty board. One frame after another shares it, so paint on a copy."""
    assert plan.view
    canvas = Canvas.blank(plan.size, palette)
    _paint_water(canvas, plan, plan.view)
    _paint_edges(canvas, plan, plan.view, width, height)
    _paint_coordinates(canvas, plan, plan.view)
    if plan.locator:
        _paint_locator(canvas, plan, plan.view, width, height)
    return canvas.image


def _paint_water(canvas: Canvas, plan: Plan, view: View) -> None:
    left, top, right, bottom = plan.water
    canvas.fill(plan.water, canvas.palette.water)
    for column in range(view.left, view.right + 1):
        x, _ = plan.point((column, 0))
        canvas.line((x, top), (x, bottom), plan.scale, canvas.palette.grid)
    for row in range(view.top, view.bottom + 1):
        _, y = plan.point((0, row))
        canvas.line((left, y), (right, y), plan.scale, canvas.palette.grid)


def _paint_edges(canvas: Canvas, plan: Plan, view: View, width: int, height: int) -> None:
    """The board's own edges are ruled. Where it goes on beyond the view, the rule is broken."""
    left, top, right, bottom = plan.water
    for start, end, is_real in (
        ((left, top), (right, top), view.top == 0),
        ((left, bottom), (right, bottom), view.bottom == height - 1),
        ((left, top), (left, bottom), view.left == 0),
        ((right, top), (right, bottom), view.right == width - 1),
    ):
        if is_real:
            canvas.line(start, end, plan.scale * (2 if plan.locator else 1), canvas.palette.faint)
        else:
            canvas.dashes(start, end, plan.scale, 9 * plan.scale, canvas.palette.faint)


def _paint_coordinates(canvas: Canvas, plan: Plan, view: View) -> None:
    left, top, _, _ = plan.water
    size = min(15 * plan.scale, 0.56 * plan.pitch)
    colour = canvas.palette.soft_ink
    for column in range(view.left, view.right + 1):
        x, _ = plan.point((column, 0))
        canvas.stamp(text(column_name(column), size), (x, top - 0.85 * size), colour)
    for row in range(view.top, view.bottom + 1):
        _, y = plan.point((0, row))
        number = text(str(row + 1), size)
        canvas.stamp(number, (max(-number.left, left - 0.3 * size + number.left), y), colour)


def _paint_locator(canvas: Canvas, plan: Plan, view: View, width: int, height: int) -> None:
    assert plan.locator
    left, top, right, bottom = plan.locator
    across, down = (right - left) / width, (bottom - top) / height
    hairline = max(1, round(plan.scale))
    canvas.fill(plan.locator, canvas.palette.water)
    canvas.outline(plan.locator, hairline, canvas.palette.quiet)
    x, y = left + int(view.left * across), top + int(view.top * down)
    far_x, far_y = left + round((view.right + 1) * across), top + round((view.bottom + 1) * down)
    window = x, y, max(far_x, x + 2 * hairline), max(far_y, y + 2 * hairline)
    canvas.fill(window, canvas.palette.faint)
    canvas.outline(window, hairline, canvas.palette.ink)
