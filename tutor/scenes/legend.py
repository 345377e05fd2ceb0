"""The key to some pictures: which marks they use, each with its caption and a sample."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from hashi_tutor.records.puzzle import WebPuzzle
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.scene import Scene, Span, Spot
from hashi_tutor.scenes.shapes.links import has_guide_line, is_bare_cross
from hashi_tutor.words.voice import Voice


class Sample(NamedTuple):
    """One mark alone, which is painted as a scene is."""

    mark: str
    web: bool = False


class KeyEntry(NamedTuple):
    mark: str
    caption: str
    sample: Sample


def _span(**marks: Any) -> Span:
    return Span(a="left", b="right", **marks)


def _spot(**marks: Any) -> Spot:
    return Spot(at="middle", **marks)


SAMPLES: dict[str, Span | Spot] = {
    "possible-thread": _span(),
    "frame-thread": _span(known=1),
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
    "square-island": _spot(side="square"),
    "diamond-island": _spot(side="diamond"),
    "badge": _span(new=1, label="1"),
    "if-tag": _span(supposed=1, label="if"),
    "then-tag": _span(supposed=1, label="then"),
    "off-tag": _span(route=True, label="off"),
    "need-tag": _spot(label="+1"),
    "fault-link": _span(known=1, fault=True),
    "fault-cross": _span(limit=0, fault=True),
    "fault-island": _spot(fault=True),
    "differs": _span(known=1, differs=True),
}
MARKS = tuple(SAMPLES)

# A player has these on their own board already.
FAMILIAR = ("possible-thread", "frame-thread", "known-bridge", "known-cross", "finished-island")


def key(scenes: Iterable[Scene], voice: Voice, familiar: bool = True) -> list[KeyEntry]:
    """The marks in use, with or without those that every player knows."""
    return [key_entry(mark, voice) for mark in marks_used(scenes) if familiar or mark not in FAMILIAR]


def key_entry(mark: str, voice: Voice) -> KeyEntry:
    side = getattr(SAMPLES[mark], "side", None)
    caption = voice.say("captions", "side", side) if side else voice.say("captions", "mark", mark)
    return KeyEntry(mark, caption, Sample(mark, voice.facts.is_web))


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
    highlighted = "cross" if is_bare_cross(span) else "link"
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
        "off-tag": span.label.startswith("off"),
        "then-tag": span.label == "then",
    }
    return (mark for mark, is_there in present.items() if is_there)


def _spot_marks(spot: Spot) -> Iterator[str]:
    present = {
        f"{spot.role}-island": spot.role != "plain",
        "finished-island": spot.finished,
        "shaded-group": spot.shaded,
        f"{spot.side}-island": spot.side,
        "fault-island": spot.fault,
        "need-tag" if spot.label.startswith("+") else "badge": spot.label,
    }
    return (mark for mark, is_there in present.items() if is_there)
