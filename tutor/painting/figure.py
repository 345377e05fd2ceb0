"""A figure: one board or several panels, each over its caption."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from hashi_tutor.errors import InputError
from hashi_tutor.painting.board import draw_board
from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.lettering import text, wrapped
from hashi_tutor.scenes.layout import FIGURE_WIDTH, Plan, plan_board
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import Style

MAX_PANELS = 6

# In pixels at scale 1.
_PANEL_GAP = 12
_CAPTION_SIZE = 16
_CAPTION_LEADING = 21
_MIN_CAPTION_WIDTH = 200
# Panels share a row only while their marks can stay this large.
_MIN_PANEL_UNIT = 26
# A chain's numbered tags need more.
_MIN_NUMBERED_UNIT = 30


def draw_figure(scenes: Sequence[Scene], style: Style) -> Image.Image:
    if not 1 <= len(scenes) <= MAX_PANELS:
        raise InputError(f"a figure has from 1 to {MAX_PANELS} panels, not {len(scenes)}")
    columns, plans = _arrange(scenes, style.scale)
    panels = [_draw_panel(scene, plan, style) for scene, plan in zip(scenes, plans, strict=True)]
    if len(panels) == 1:
        return panels[0]
    gap = round(_PANEL_GAP * style.scale)
    rows = [panels[start : start + columns] for start in range(0, len(panels), columns)]
    step = max(panel.width for panel in panels) + gap
    heights = [max(panel.height for panel in row) + gap for row in rows]
    figure = Image.new("RGB", (columns * step - gap, sum(heights) - gap), style.palette.paper)
    for index, row in enumerate(rows):
        indent = (columns - len(row)) * step // 2
        for column, panel in enumerate(row):
            figure.paste(
                panel, (indent + column * step + (step - gap - panel.width) // 2, sum(heights[:index]))
            )
    return figure


def _arrange(scenes: Sequence[Scene], scale: float) -> tuple[int, list[Plan]]:
    """The most panels to a row that stay legible, and the plan of each."""
    numbered = any(spot.label for scene in scenes for spot in scene.spots)
    least = _MIN_NUMBERED_UNIT if numbered else _MIN_PANEL_UNIT
    for most in range(min(3, len(scenes)), 1, -1):
        # Four panels make two rows of two, not three and one.
        columns = ceil(len(scenes) / ceil(len(scenes) / most))
        room = (FIGURE_WIDTH - (columns - 1) * _PANEL_GAP) // columns
        trials = (plan_board(scene.puzzle, scene.view, 1.0, room) for scene in scenes)
        if all(plan.unit >= least and plan.size[0] <= 1.1 * room for plan in trials):
            return columns, [plan_board(scene.puzzle, scene.view, scale, room) for scene in scenes]
    return 1, [plan_board(scene.puzzle, scene.view, scale) for scene in scenes]


def _draw_panel(scene: Scene, plan: Plan, style: Style) -> Image.Image:
    board = draw_board(scene, plan, style.palette)
    if not scene.caption.strip():
        return board
    size, leading = _CAPTION_SIZE * style.scale, round(_CAPTION_LEADING * style.scale)
    left, _, right, _ = plan.water
    # A caption is centred under the water, and widens the panel if the board is very narrow.
    measure = max(right - left, round(_MIN_CAPTION_WIDTH * style.scale))
    extra = measure - (right - left)
    lines = wrapped(scene.caption, size, measure - size / 2)
    canvas = Canvas.blank(
        (board.width + extra, board.height + leading * len(lines) + leading // 3), style.palette
    )
    canvas.image.paste(board, (extra // 2, 0))
    for index, line in enumerate(lines):
        at = left + measure / 2, board.height + (index + 0.5) * leading
        canvas.stamp(text(line, size), at, style.palette.ink)
    return canvas.image
