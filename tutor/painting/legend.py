"""The picture key: which marks some scenes use, and a sample of each beside its caption."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Any

from PIL import Image

from hashi_tutor.errors import InputError
from hashi_tutor.painting.board import paint_marks
from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.indexed import indexed, png_bytes
from hashi_tutor.painting.lettering import text, text_width, wrapped
from hashi_tutor.painting.links import bridge_count, bridge_width, has_guide_line
from hashi_tutor.painting.shading import paint_shading
from hashi_tutor.painting.web_backdrop import FRAME_WIDTH, paint_possible_thread
from hashi_tutor.records.puzzle import WebPuzzle
from hashi_tutor.scenes.layout import FIGURE_WIDTH, Plan, plan_board
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Scene, Span, Spot
from hashi_tutor.scenes.style import Style


def _span(**marks: Any) -> Span:
    return Span(a="left", b="right", **marks)


def _spot(**marks: Any) -> Spot:
    return Spot(at="middle", **marks)


_SAMPLES: dict[str, Span | Spot] = {
    "possible-thread": _span(),
    "frame-thread": _span(),
    "known-bridge": _span(known=1),
    "new-bridge": _span(new=1),
    "supposed-bridge": _span(supposed=1),
    "known-cross": _span(limit=0),
    "new-cross": _span(limit=0, limit_standing="new"),
    "supposed-cross": _span(limit=0, limit_standing="supposed"),
    "known-limit": _span(limit=1),
    "new-limit": _span(limit=1, limit_standing="new"),
    "supposed-limit": _span(limit=1, limit_standing="supposed"),
    "route": _span(route=True),
    "cited-link": _span(known=1, cited=True),
    "cited-cross": _span(limit=0, cited=True),
    "focus-island": _spot(role="focus"),
    "cited-island": _spot(role="cited"),
    "finished-island": _spot(finished=True),
    "shaded-group": _spot(shaded=True),
    "badge": _span(new=1, label="1"),
    "if-tag": _span(supposed=1, label="if"),
    "then-tag": _span(supposed=1, label="then"),
    "need-tag": _spot(label="+1"),
    "fault-link": _span(known=1, fault=True),
    "fault-cross": _span(limit=0, fault=True),
    "fault-island": _spot(fault=True),
    "differs": _span(known=1, differs=True),
}
MARKS = tuple(_SAMPLES)

# In pixels at scale 1.
_UNIT = 36
_SAMPLE_WIDTH = 112
_ROW_HEIGHT = 54
_TEXT_SIZE = 15
_LEADING = 19
_PADDING = 10


def marks_used(scenes: Iterable[Scene]) -> list[str]:
    """The names of the marks that are in view in these scenes, in the order of `MARKS`."""
    used: set[str] = set()
    for scene in scenes:
        if isinstance(scene.puzzle, WebPuzzle):
            used.update(("possible-thread", "frame-thread"))
        plan = plan_board(scene.puzzle, scene.view, 1.0)
        used.update(mark for span in scene.spans if plan.shows(span) for mark in _span_marks(span))
        used.update(mark for spot in scene.spots if spot.at in plan.numbers for mark in _spot_marks(spot))
    return [mark for mark in MARKS if mark in used]


def _span_marks(span: Span) -> Iterator[str]:
    highlighted = "cross" if span.limit == 0 and not bridge_count(span) else "link"
    present = {
        "known-bridge": span.known,
        "new-bridge": span.new,
        "supposed-bridge": span.supposed,
        f"{span.limit_standing}-cross": span.limit == 0,
        f"{span.limit_standing}-limit": span.limit,
        "route": has_guide_line(span),
        f"cited-{highlighted}": span.cited,
        f"fault-{highlighted}": span.fault,
        "differs": span.differs,
        "badge": any(map(str.isdigit, span.label)),
        "if-tag": span.label.startswith("if"),
        "then-tag": span.label == "then",
    }
    return (mark for mark, is_there in present.items() if is_there)


def _spot_marks(spot: Spot) -> Iterator[str]:
    present = {
        f"{spot.role}-island": spot.role != "plain",
        "finished-island": spot.finished,
        "shaded-group": spot.shaded,
        "fault-island": spot.fault,
        "need-tag" if spot.label.startswith("+") else "badge": spot.label,
    }
    return (mark for mark, is_there in present.items() if is_there)


def legend_png(entries: Sequence[tuple[str, str]], style: Style, web: bool = False) -> bytes:
    """Each entry is a name from `MARKS` and its caption. They read down the columns."""
    if not entries:
        raise InputError("a legend needs at least one entry")
    for mark, _ in entries:
        if mark not in _SAMPLES:
            raise InputError(f"there is no mark {mark!r}; choose from {', '.join(MARKS)}")
    scale = style.scale
    widest = max(text_width(caption, _TEXT_SIZE) for _, caption in entries)
    beside_text = _SAMPLE_WIDTH + 3 * _PADDING
    # A caption may take two lines for the sake of a third column.
    most = 3 if widest <= 1.6 * (FIGURE_WIDTH // 3 - beside_text) else 2
    rows = ceil(len(entries) / most)
    columns = ceil(len(entries) / rows)
    measure = min(widest + 2, FIGURE_WIDTH // columns - beside_text)
    captions = [wrapped(caption, _TEXT_SIZE, measure) for _, caption in entries]
    width = int((beside_text + measure) * scale)
    height = round(max(_ROW_HEIGHT, _LEADING * max(map(len, captions)) + _PADDING) * scale)

    canvas = Canvas.blank((columns * width, rows * height), style.palette)
    for index, ((mark, _), lines) in enumerate(zip(entries, captions, strict=True)):
        left, middle = index // rows * width, index % rows * height + height // 2
        sample = _draw_sample(mark, style, web)
        canvas.image.paste(sample, (left, middle - sample.height // 2))
        for number, line in enumerate(lines):
            x = left + (_SAMPLE_WIDTH + _PADDING + text_width(line, _TEXT_SIZE) / 2) * scale
            y = middle + (number - (len(lines) - 1) / 2) * _LEADING * scale
            canvas.stamp(text(line, _TEXT_SIZE * scale), (x, y), style.palette.ink)
    return png_bytes(indexed(canvas.image, style.palette))


def _draw_sample(mark: str, style: Style, web: bool) -> Image.Image:
    sample, unit = _SAMPLES[mark], round(_UNIT * style.scale)
    size = round(_SAMPLE_WIDTH * style.scale), round(_ROW_HEIGHT * style.scale)
    x, y = size[0] // 2, size[1] // 2
    if isinstance(sample, Span) and (sample.limit or sample.label):
        y += unit // 5
    centres: dict[str, Point] = {"left": (x - unit, y), "middle": (x, y), "right": (x + unit, y)}
    # The sample is on bare paper, so that is its water.
    canvas = Canvas.blank(size, style.palette._replace(water=style.palette.paper))
    numbers = {"middle": "3"} if isinstance(sample, Spot) else {"left": "2", "right": "3"}
    if mark == "frame-thread":
        del numbers["right"]
        canvas.line(centres["left"], centres["right"], bridge_width("known", unit), style.palette.ink)
        ends = (x + unit, y - unit / 2), (x + unit, y + unit / 2)
        canvas.line(*ends, FRAME_WIDTH * unit, style.palette.quiet)
    elif isinstance(sample, Span) and (web or mark == "possible-thread"):
        paint_possible_thread(canvas, centres["left"], centres["right"], unit)
    plan = Plan(size, unit, unit, style.scale, (x, y), centres, numbers, (0, 0, *size))
    if isinstance(sample, Spot):
        paint_shading(canvas, plan, [sample], [])
        paint_marks(canvas, plan, [sample], [])
    else:
        paint_marks(canvas, plan, [], [sample])
    return canvas.image
