"""A story put into words and figures, ready for a page template."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.moments import SILENT, bridges
from hashi_tutor.publishing.articles.notes import Remark
from hashi_tutor.publishing.articles.story import Aside, Story, Stretch, is_big, reached
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.step import Step, additions, draws
from hashi_tutor.scenes.scene import Scene, Spot
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.facts import spotlight
from hashi_tutor.words.voice import Voice

_PROSE = "article/story"


class Riddle(NamedTuple):
    """One step as a teacher tells it: where to look, a question, and only then the argument."""

    headline: str
    cue: str
    question: str
    position: Figure
    # A paragraph, or an opening, the items of a list and an ending. A chain's items are numbered.
    argument: Sequence[str]
    is_chain: bool
    figure: Figure
    # What the idea is called, unless the reader has been told.
    naming: str = ""
    remark: Remark = Remark()


class Leg(NamedTuple):
    """A sentence or two, a picture of new bridges, and a line for each step in it that needs pointing out."""

    text: str
    figure: Figure | None
    asides: Sequence[str]


class Interlude(NamedTuple):
    """A stretch. A long one has two legs."""

    legs: Sequence[Leg]
    # Every move by its number, for a page that can fold them away.
    moves: Sequence[tuple[int, str]]


def riddle(
    stage: StepScenes,
    voice: Voice,
    album: Album,
    step: Step,
    close: StepScenes | None = None,
    fresh: Sequence[Step] = (),
) -> Riddle:
    """The argument is drawn on `close`, the same position with a tighter crop.

    The `fresh` steps have been taken but not yet shown, so their bridges are new in the question's picture.
    """
    look = spotlight(step)
    asked = _with_news(stage.question(step, look), fresh, voice)
    position = album.add([asked], voice.say("article/alt", "question", look))
    scenes = _answer(close or stage, voice, step)
    return Riddle(
        headline=voice.headline(step),
        cue=voice.cue(step),
        question=voice.question(step),
        position=position,
        argument=voice.story(step),
        is_chain=bool(step.chain),
        figure=album.add(scenes, voice.say("article/alt", "step", step, voice.heading(step))),
    )


def _with_news(scene: Scene, fresh: Sequence[Step], voice: Voice) -> Scene:
    news: Counter[frozenset[str]] = Counter()
    for added in chain.from_iterable(map(additions, fresh)):
        news[frozenset((added.a, added.b))] += added.more
    if not news:
        return scene
    spans = tuple(
        span.model_copy(update={"known": span.known - more, "new": more})
        for span in scene.spans
        for more in [news[frozenset((span.a, span.b))]]
    )
    caption = "" if scene.view else voice.say(_PROSE, "fresh", news.total())
    return scene.model_copy(update={"spans": spans, "caption": caption})


def _answer(stage: StepScenes, voice: Voice, step: Step) -> list[Scene]:
    """A panel for each thing tried. The last also shows what is really so, unless it has a chain to show."""
    *trials, outcome = stage.panels(step)
    # With no trial of its own, a second panel is a close-up.
    if not trials or any(span.supposed for span in outcome.spans) or not (step.cases or step.chain):
        return [*trials, outcome]
    if step.chain:
        return trials
    spans = {(span.a, span.b): span for span in trials[-1].spans}
    for real in outcome.spans:
        tried = spans.get((real.a, real.b), real)
        if real.new and not tried.supposed:
            spans[real.a, real.b] = real
        elif real.limit_standing == "new":
            spans[real.a, real.b] = tried.model_copy(update={"limit": real.limit, "limit_standing": "new"})
    caption = trials[-1].caption
    if any(span.new for span in spans.values()):
        caption = f"{caption} {voice.say(_PROSE, 'real', step)}".strip()
    return [*trials[:-1], trials[-1].model_copy(update={"spans": tuple(spans.values()), "caption": caption})]


class Storyteller:
    def __init__(
        self, story: Story, puzzle: AnyPuzzle, stage: StepScenes, voice: Voice, album: Album
    ) -> None:
        self._story = story
        self._stage = stage
        self._close = StepScenes(puzzle, voice, is_compact=True)
        self._is_big = is_big(puzzle)
        self._voice = voice
        self._album = album
        self._pointed_out = 0

    def tell(self, remarks: Mapping[int, Remark], briefs: Mapping[int, str]) -> dict[str, object]:
        """Both are by the step's number."""
        story, voice = self._story, self._voice
        opening = self._interlude(0, briefs)
        chapters = [
            (
                self._moment(index)._replace(remark=remarks.get(moment.number, Remark())),
                self._interlude(index + 1, briefs),
            )
            for index, moment in enumerate(story.moments)
        ]
        rules = dict.fromkeys(moment.step.rule for moment in story.moments)
        return {
            "opening": opening,
            "chapters": chapters,
            "contradiction": story.contradiction and self._riddle(story.contradiction, story.stretches[-1]),
            "takeaways": [(voice.about(rule, "name"), voice.about(rule, "next_time")) for rule in rules],
        }

    def _riddle(self, step: Step, before: Stretch) -> Riddle:
        """The question too is asked close up on a big board, unless it has new bridges to show."""
        fresh = [] if before.is_pictured else list(before.steps.values())
        asked_on = self._close if self._is_big and not bridges(fresh) else self._stage
        return riddle(asked_on, self._voice, self._album, step, self._close, fresh)

    def _moment(self, index: int) -> Riddle:
        """An idea is named the first time. After that the reader is only told where to try it."""
        story, say = self._story, self._voice.say
        step = story.moments[index].step
        told, name = self._riddle(step, story.stretches[index]), self._voice.heading(step)
        self._take(step)
        if again := sum(earlier.step.rule == step.rule for earlier in story.moments[:index]):
            look = spotlight(step) or step.focus
            told = told._replace(
                headline=say(_PROSE, "headline_again", name, look[0], again),
                cue=say(_PROSE, "cue_again", look, index),
                question=say(_PROSE, "question_again", index),
            )
        else:
            told = told._replace(naming=say(_PROSE, "naming", name, step, index))
        return told._replace(cue=f"{say(_PROSE, 'stuck', story, index)} {told.cue}".strip())

    def _interlude(self, index: int, briefs: Mapping[int, str]) -> Interlude:
        story, voice = self._story, self._voice
        stretch = story.stretches[index]
        steps = list(stretch.steps.values())
        # The first move shows where to start, and so does the first after a moment that only ruled one out.
        opener = list(filter(draws, stretch.run))[:1] if index else stretch.starters[:1]
        is_needed = opener and not (index and draws(story.moments[index - 1].step))
        sample = (voice.brief(opener[0], 0) if index else voice.gist(opener[0])) if is_needed else ""
        first = voice.say(_PROSE, "stretch", story, index, sample, reached(stretch.run))
        then = voice.say(_PROSE, "onward", story, index, reached(steps[len(stretch.run) :]))
        legs = stretch.legs
        if not stretch.cut:
            texts = [f"{first} {then}"]
        elif stretch.cut == len(stretch.run):
            texts = [first, then]
        else:
            is_in_run = stretch.cut < len(stretch.run)
            half = voice.say(_PROSE, "first_half", bridges(legs[0]), is_in_run)
            rest = voice.say(_PROSE, "second_half", next(filter(draws, legs[1])))
            texts = [f"{first} {half}", f"{rest} {then}"] if is_in_run else [f"{first} {then} {half}", rest]
        return Interlude(
            legs=[
                self._leg(stretch, leg, text, stretch.finishes and leg is legs[-1])
                for leg, text in zip(legs, texts, strict=True)
            ],
            moves=[
                (number, briefs[number]) for number, step in stretch.steps.items() if step.rule not in SILENT
            ],
        )

    def _leg(self, stretch: Stretch, steps: Sequence[Step], text: str, finishes: bool) -> Leg:
        voice, asides = self._voice, stretch.asides_in(steps)
        figure = None
        if stretch.is_pictured:
            alt = voice.say("article/alt", "progress", bridges(steps), reached(steps), finishes)
            figure = self._album.add([self._progress(asides, steps, finishes)], alt)
        for step in steps:
            self._take(step)
        if asides and all(line.steps[0].level == "easy" for line in asides):
            text = f"{text} {voice.say(_PROSE, 'new_moves', len(asides), bridges(steps), self._pointed_out)}"
        self._pointed_out += len(asides)
        lines = [
            voice.say(_PROSE, "aside", voice.heading(line.steps[0]), voice.gist(line.steps[0]))
            if line.is_argued
            else voice.say(_PROSE, "results", voice.heading(line.steps[0]), line.steps)
            for line in asides
        ]
        return Leg(" ".join(text.split()), figure, lines)

    def _take(self, step: Step) -> None:
        self._stage.take(step)
        self._close.take(step)

    def _progress(self, asides: Sequence[Aside], steps: Sequence[Step], finishes: bool) -> Scene:
        """The new bridges, and the number of each line in the list under them."""
        scene = self._stage.progress(steps)
        # With every island finished, greying them all would say nothing.
        spots = {} if finishes else {spot.at: spot for spot in scene.spots}
        for number, line in enumerate(asides, 1):
            for at in dict.fromkeys(step.focus[0] for step in line.steps):
                spot = spots.get(at, Spot(at=at))
                label = ",".join(filter(None, (spot.label, str(number))))
                spots[at] = spot.model_copy(update={"label": label})
        return scene.model_copy(update={"spots": tuple(spots.values())})
