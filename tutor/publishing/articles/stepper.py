"""Every step of a solve as data for `article/play.js`, which only swaps pieces of SVG in and out.

A whole scene for each step would cost more than the rest of the article. So an easy step is just the links
and islands that it changes, laid over one board, and only a harder step brings whole pictures.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from hashi_tutor.painting.svg import markup, svg_lines
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step, additions
from hashi_tutor.rules.techniques import finished_island
from hashi_tutor.scenes import framing
from hashi_tutor.scenes.frames import frames
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Scene, Span, Spot
from hashi_tutor.scenes.shapes.marks import Layers, layers, shapes_of
from hashi_tutor.scenes.shapes.shape import Mark
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.scenes.style import Style
from hashi_tutor.words.voice import Voice

# On a board with more islands, harder steps too are only laid over the board.
_MOST_ISLANDS = 400

# A piece of SVG by its number, and where it goes.
_Placed = tuple[int, float, float]


class Stepper:
    def __init__(self, walkthrough: Walkthrough, voice: Voice, style: Style) -> None:
        puzzle = self._puzzle = walkthrough.puzzle
        self._voice = voice
        self._style = Style(theme=style.theme)
        self._plan = plan_board(puzzle, None, 1.0)
        self._bare = replace(self._plan, numbers={})
        self._stage = StepScenes(puzzle, voice)
        # Each distinct piece of SVG, with its number.
        self._pieces: dict[str, int] = {}
        self._known: dict[Hashable, int] = {}
        self._needs = {
            at: int(number) - (at in voice.facts.framed)
            for at, number in voice.facts.number.items()
            if number != "?"
        }
        self._frames = [self._start()]

    def add(self, number: int, step: Step, text: str) -> None:
        if (step.level == "easy" and step.changes) or len(self._puzzle.islands) > _MOST_ISLANDS:
            found = [
                {
                    "name": self._name(str(number), self._voice.title(step)),
                    "text": text,
                    **self._marks(step),
                }
            ]
        else:
            found = list(self._whole(number, step))
        added = additions(step)
        links = [Span(a=each.a, b=each.b, known=each.drawn + each.more) for each in added]
        found[-1]["then"] = self._lasting(
            links, self._finished((each.a, each.b, each.more) for each in added)
        )
        self._frames += found
        self._stage.take(step)

    def data(self, verdict: str) -> str:
        """JSON that is safe inside a script element."""
        faces = set(markup(shapes_of(layers(self._plan, (), ()).islands), self._style))
        head, *water, _ = (
            line for line in svg_lines(Scene(puzzle=self._puzzle), self._style) if line not in faces
        )
        everything = {
            "board": head + "".join(water),
            "start": self._start_state,
            "frames": [
                *self._frames,
                {"name": self._voice.say("article/prose", "last_frame"), "text": verdict},
            ],
            "pieces": list(self._pieces),
            # The side of the window that follows the action, on a board too large to read whole.
            "window": self._plan.unit * framing.CROP if framing.is_large(self._puzzle) else 0,
            # The margin that holds the coordinates.
            "gutter": self._plan.water[0],
        }
        return (
            json.dumps(everything, ensure_ascii=False, separators=(",", ":"))
            .replace("</", "<\\/")
            .replace("<!", "\\u003c!")
        )

    def _start(self) -> dict[str, Any]:
        spans = [span for span in self._stage.plain().spans if span.known or span.limit is not None]
        self._finished((span.a, span.b, span.known) for span in spans)
        self._start_state = self._lasting(spans, self._plan.numbers)
        say = self._voice.say
        return {"name": say("article/prose", "first_frame"), "text": say("article/prose", "stepper_help")}

    def _name(self, label: str, heading: str) -> str:
        return self._voice.say("article/prose", "frame_name", label, heading)

    def _whole(self, number: int, step: Step) -> Iterator[dict[str, Any]]:
        for frame in frames(self._stage, self._voice, step, str(number)):
            for scene in frame.scenes[frame.opens_at :]:
                yield {
                    "name": self._name(frame.label, frame.heading),
                    "text": frame.text,
                    "caption": scene.caption if scene.caption not in frame.text else "",
                    "whole": [self._piece(line) for line in svg_lines(scene, self._style)],
                }

    def _marks(self, step: Step) -> dict[str, Any]:
        """What the step concludes, and the earlier limits that it counts on."""
        spans = [
            Span(a=now.a, b=now.b, known=was.min, new=now.min - was.min)
            if now.min > was.min
            else Span(a=now.a, b=now.b, known=was.min, limit=now.max, limit_standing="new")
            for was, now in zip(step.before, step.changes, strict=True)
        ]
        spans += [
            Span(a=count.at, b=outlet.to, known=outlet.drawn, limit=outlet.drawn + outlet.room)
            for count in step.counts
            for outlet in count.outlets
            if outlet.limit == "earlier" and not any(outlet.to in (span.a, span.b) for span in spans)
        ]
        # A finished island says as much as a tag on each of its links would.
        tagged = [span for span in spans if span.limit] if step.rule != finished_island.ID else []
        return {
            "links": {_slot(span): self._link(span) for span in spans},
            "rings": [self._ring(at) for at in step.focus],
            "tags": self._drawn(layers(self._bare, (), tagged).over) if tagged else None,
        }

    def _finished(self, built: Iterable[tuple[str, str, int]]) -> list[str]:
        """Take these bridges off the needs, and give the islands that they finish."""
        finished = []
        for a, b, more in built:
            for end in filter(self._needs.__contains__, (a, b)):
                self._needs[end] -= more
                finished += [] if self._needs[end] else [end]
        return finished

    def _lasting(self, spans: Iterable[Span], islands: Iterable[str]) -> dict[str, dict[str, _Placed]]:
        return {
            "links": {_slot(span): self._link(span) for span in spans},
            "islands": {at: self._island(at) for at in islands},
        }

    def _link(self, span: Span) -> _Placed:
        track = self._plan.track(span)
        (x, y), (to_x, to_y) = track.start, track.end
        seat = self._plan.seats(track)[0] if span.limit == 0 else None
        looks = to_x - x, to_y - y, seat, span.known, span.new, span.limit, span.limit_standing
        return self._placed(looks, (x, y), lambda: layers(self._bare, (), [span]).under)

    def _island(self, at: str) -> _Placed:
        spot = Spot(at=at, finished=self._needs.get(at) == 0)
        looks = self._plan.numbers[at], spot.finished
        return self._placed(looks, self._plan.centres[at], lambda: self._alone(spot).islands)

    def _ring(self, at: str) -> _Placed:
        return self._placed(
            "ring", self._plan.centres[at], lambda: self._alone(Spot(at=at, role="focus")).under
        )

    def _alone(self, spot: Spot) -> Layers:
        return layers(replace(self._plan, numbers={spot.at: self._plan.numbers[spot.at]}), [spot], ())

    def _placed(self, looks: Hashable, at: Point, draw: Callable[[], Iterable[Mark]]) -> _Placed:
        """Whatever `looks` the same is drawn once, and after that only moved."""
        if looks not in self._known:
            moved = f"<g transform='translate({-at[0]} {-at[1]})'>{self._markup(draw())}</g>"
            self._known[looks] = self._piece(moved)
        return self._known[looks], *at

    def _drawn(self, marks: Iterable[Mark]) -> _Placed:
        return self._piece(self._markup(marks)), 0, 0

    def _markup(self, marks: Iterable[Mark]) -> str:
        return "".join(markup(shapes_of(marks), self._style))

    def _piece(self, svg: str) -> int:
        return self._pieces.setdefault(svg.replace('"', "'"), len(self._pieces))


def _slot(span: Span) -> str:
    return "-".join(sorted((span.a, span.b)))
