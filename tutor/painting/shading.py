"""The soft blob under a group of islands."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFilter

from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.links import bridge_count, half_width
from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.scene import Span, Spot

_RADIUS = 0.7
_SOFTNESS = 0.13


def paint_shading(canvas: Canvas, plan: Plan, spots: Sequence[Spot], spans: Sequence[Span]) -> None:
    group = {spot.at for spot in spots if spot.shaded}
    if not group:
        return
    unit = plan.unit
    mask = Image.new("L", plan.size)
    draw = ImageDraw.Draw(mask)
    radius = _RADIUS * unit
    for name in group & plan.numbers.keys():
        x, y = plan.centres[name]
        draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), 255)
    for span in spans:
        if span.a in group and span.b in group and (bridge_count(span) or span.route) and plan.shows(span):
            width = round(2 * half_width(span, unit) + 0.5 * unit)
            draw.line((plan.centres[span.a], plan.centres[span.b]), 255, width)
    if not (bounds := mask.getbbox()):
        return
    left, top, right, bottom = bounds
    box = left - unit, top - unit, right + unit, bottom + unit
    # Blurring and then cutting at a level rounds every corner. Two levels make an edge and a fill.
    blurred = mask.crop(box).filter(ImageFilter.GaussianBlur(_SOFTNESS * unit))
    levels_per_pixel = 102 / (_SOFTNESS * unit)
    inner = min(200, 128 + levels_per_pixel * max(1, 0.03 * unit))
    for level, colour in ((128, canvas.palette.shade), (inner, canvas.palette.shade_wash)):
        cover = (0.5 + (value - level) / levels_per_pixel for value in range(256))
        canvas.image.paste(colour, box, blurred.point([round(255 * min(1, max(0, c))) for c in cover]))
