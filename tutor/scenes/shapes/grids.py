"""What lies under and around the marks on a grid: water, grid lines, coordinates and the locator."""

from collections.abc import Iterator

from hashi_tutor.records.cells import column_name
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.scene import View
from hashi_tutor.scenes.shapes.shape import Rect, Shape, Text, line, text_width


def water(plan: Plan, view: View) -> Iterator[Shape]:
    left, top, right, bottom = plan.water
    yield Rect(*plan.water, "water")
    for column in range(view.left, view.right + 1):
        x, _ = plan.point((column, 0))
        yield line((x, top), (x, bottom), plan.scale, "grid")
    for row in range(view.top, view.bottom + 1):
        _, y = plan.point((0, row))
        yield line((left, y), (right, y), plan.scale, "grid")


def margins(plan: Plan, view: View, grid: Puzzle) -> Iterator[Shape]:
    left, top, right, bottom = plan.water
    if plan.locator:
        # They overhang the picture, or a viewer that smooths its edge would let the marks show there.
        near, far = -4, max(plan.size) + 4
        yield from (Rect(near, near, far, top, "paper"), Rect(near, bottom, far, far, "paper"))
        yield from (Rect(near, near, left, far, "paper"), Rect(right, near, far, far, "paper"))
        yield from _locator(plan, view, grid)
    # The board's own edges are ruled. Where it goes on beyond the view, the rule is broken.
    for start, end, is_real in (
        ((left, top), (right, top), view.top == 0),
        ((left, bottom), (right, bottom), view.bottom == grid.height - 1),
        ((left, top), (left, bottom), view.left == 0),
        ((right, top), (right, bottom), view.right == grid.width - 1),
    ):
        weight = 2 if is_real and plan.locator else 1
        yield line(start, end, weight * plan.scale, "faint", 0 if is_real else 9 * plan.scale)


def coordinates(plan: Plan, view: View) -> Iterator[Shape]:
    left, top, _, _ = plan.water
    size = min(max(15 * plan.scale, 0.36 * plan.pitch, plan.legible), 0.6 * plan.pitch, 22 * plan.scale)
    size = max(size, plan.smallest)
    for column in range(view.left, view.right + 1):
        name = column_name(column)
        # Names of two letters would run together over such narrow cells, so every other one is left out.
        if not (name[1:] and column % 2 == 0 and size > 0.65 * plan.pitch):
            yield Text((plan.point((column, 0))[0], top - 0.75 * size), name, size, "soft_ink")
    for row in range(view.top, view.bottom + 1):
        half = text_width(str(row + 1), size) / 2
        yield Text(
            (max(half, left - 0.35 * size - half), plan.point((0, row))[1]), str(row + 1), size, "soft_ink"
        )


def _locator(plan: Plan, view: View, grid: Puzzle) -> Iterator[Shape]:
    """The whole board in small, with the part in view darker."""
    assert plan.locator
    left, top, right, bottom = plan.locator
    across, down = (right - left) / grid.width, (bottom - top) / grid.height
    x, y = left + int(view.left * across), top + int(view.top * down)
    far_x, far_y = left + round((view.right + 1) * across), top + round((view.bottom + 1) * down)
    yield Rect(left, top, right, bottom, "finished")
    yield Rect(x, y, max(far_x, x + 2), max(far_y, y + 2), "quiet")
