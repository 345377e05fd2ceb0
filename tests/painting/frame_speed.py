"""Time a 17x17 frame against the plain way: drawing it afresh at 3x, reducing it and saving RGB.

Run it with `python -m tests.painting.frame_speed`.
"""

from collections.abc import Callable
from io import BytesIO
from statistics import median
from time import process_time
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from hashi_tutor.painting.pictures import picture
from hashi_tutor.records.cells import column_name
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import Style
from tests.scenes.boards import mid_solve

ZOOM = 3


class FrameTimes(NamedTuple):
    """Median seconds of processor time for one frame."""

    ours: float
    afresh: float


def frame_times(repeats: int = 20, lanczos: bool = True) -> FrameTimes:
    """Both draw one scene at one size, by turns, after a first frame that is not counted.

    So our stencils and empty board are ready, as they are for all but an article's first frames. The plain
    way is given its layout and fonts, and seeks no clear water for badges. Most of its time goes on
    shrinking with Lanczos, the usual choice; `lanczos=False` gives it Pillow's cheapest smooth filter.
    """
    scene, style = mid_solve(17, 17), Style()
    afresh = plain_drawer(scene, style, lanczos)
    rounds = [(_seconds(lambda: picture(scene, style, "png")), _seconds(afresh)) for _ in range(repeats + 1)]
    return FrameTimes(*map(median, zip(*rounds[1:], strict=True)))


def _seconds(work: Callable[[], bytes]) -> float:
    start = process_time()
    work()
    return process_time() - start


def plain_drawer(scene: Scene, style: Style, lanczos: bool) -> Callable[[], bytes]:
    plan, palette = plan_board(scene.puzzle, None, 1.0), style.palette
    unit = plan.unit * ZOOM
    centres = {name: (x * ZOOM, y * ZOOM) for name, (x, y) in plan.centres.items()}
    large, small = ImageFont.load_default(0.45 * unit), ImageFont.load_default(15 * ZOOM)
    finished = {spot.at for spot in scene.spots if spot.finished}

    def draw_frame() -> bytes:
        image = Image.new("RGB", (plan.size[0] * ZOOM, plan.size[1] * ZOOM), palette.paper)
        draw = ImageDraw.Draw(image)
        for index in range(17):
            at = plan.point((index, index))[0] * ZOOM
            draw.line((at, unit, at, image.height), palette.grid, ZOOM)
            draw.line((unit, at, image.width, at), palette.grid, ZOOM)
            draw.text((at, unit / 2), column_name(index), palette.quiet, small, "mm")
            draw.text((unit / 2, at), str(index + 1), palette.quiet, small, "mm")
        for span in scene.spans:
            (x0, y0), (x1, y1) = centres[span.a], centres[span.b]
            if span.limit == 0:
                x, y, reach = (x0 + x1) / 2, (y0 + y1) / 2, unit / 10
                for slant in (-reach, reach):
                    draw.line((x - reach, y - slant, x + reach, y + slant), palette.quiet, 2 * ZOOM)
            count = span.known + span.new
            for lane in range(count):
                shift = (lane - (count - 1) / 2) * unit / 5
                colour = palette.ink if lane < span.known else palette.new
                draw.line((x0 + shift, y0 + shift, x1 + shift, y1 + shift), colour, 2 * ZOOM)
        for name, (x, y) in centres.items():
            radius, fill = 0.36 * unit, palette.finished if name in finished else palette.island
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill, palette.ink, 2 * ZOOM)
            draw.text((x, y), plan.numbers[name], palette.ink, large, "mm")
        for spot in scene.spots:
            if spot.role != "plain":
                (x, y), radius = centres[spot.at], 0.49 * unit
                draw.ellipse((x - radius, y - radius, x + radius, y + radius), None, palette.cited, 2 * ZOOM)
        for span in scene.spans:
            if span.label:
                x, y = (sum(ends) / 2 for ends in zip(centres[span.a], centres[span.b], strict=True))
                draw.rectangle((x - unit / 5, y - unit / 5, x + unit / 5, y + unit / 5), palette.ink)
                draw.text((x, y), span.label, palette.paper, small, "mm")
        file = BytesIO()
        shrunk = image.resize(plan.size, Image.Resampling.LANCZOS) if lanczos else image.reduce(ZOOM)
        shrunk.save(file, "PNG")
        return file.getvalue()

    return draw_frame


if __name__ == "__main__":
    for name, with_lanczos in (("Lanczos", True), ("box filter", False)):
        ours, plain = frame_times(lanczos=with_lanczos)
        print(f"ours {ours * 1000:.1f} ms, afresh with {name} {plain * 1000:.1f} ms: {plain / ours:.1f}x")
