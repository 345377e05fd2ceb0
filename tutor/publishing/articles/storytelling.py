"""A story put into words and figures, ready for a page template."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.moments import SILENT, bridges
from hashi_tutor.publishing.articles.notes import Remark
from hashi_tutor.publishing.articles.story import Story, Stretch, reached
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.records.step import Step
from hashi_tutor.scenes.scene import Scene, Spot
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.facts import spotlight
from hashi_tutor.words.voice import Voice

_PROSE = "article/story"
# In cells a side.
_FITS_A_PHONE = 13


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


class Interlude(NamedTuple):
    """A stretch in a sentence or two, a picture, and a line for each step in it that needs pointing out."""

    # Words and the picture after them. A long stretch has two such legs.
    legs: Sequence[tuple[str, Figure | None]]
    asides: Sequence[str]
    # Every move by its number, for a page that can fold them away.
    moves: Sequence[tuple[int, str]]


def riddle(
    stage: StepScenes, voice: Voice, album: Album, step: Step, close: StepScenes | None = None
) -> Riddle:
    """The argument is drawn on `close`, the same position with a tighter crop."""
    look = spotlight(step)
    position = album.add([stage.question(step, look)], voice.say("article/alt", "question", look))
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
        self._is_big = isinstance(puzzle, Puzzle) and max(puzzle.width, puzzle.height) > _FITS_A_PHONE
        self._voice = voice
        self._album = album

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
        is_close = self._is_big and (before.is_pictured or not before.bridges)
        return riddle(self._close if is_close else self._stage, self._voice, self._album, step, self._close)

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
                cue=say(_PROSE, "cue_again", look, again),
                question=say(_PROSE, "question_again", again),
            )
        else:
            told = told._replace(naming=say(_PROSE, "naming", name, step, index))
        return told._replace(cue=f"{say(_PROSE, 'stuck', story, index)} {told.cue}".strip())

    def _interlude(self, index: int, briefs: Mapping[int, str]) -> Interlude:
        story, voice = self._story, self._voice
        stretch = story.stretches[index]
        steps = list(stretch.steps.values())
        sample = "" if index else "".join(map(voice.gist, stretch.starters[:1]))
        first = voice.say(_PROSE, "stretch", story, index, sample, reached(stretch.run))
        then = voice.say(_PROSE, "onward", story, index, reached(steps[len(stretch.run) :]))
        if cut := stretch.cut:
            legs = [(first, steps[:cut]), (then, steps[cut:])]
        else:
            legs = [(f"{first} {then}".strip(), steps)]
        asides = [
            voice.say(_PROSE, "aside", voice.heading(line.steps[0]), voice.gist(line.steps[0]))
            if line.is_argued
            else voice.say(_PROSE, "results", voice.heading(line.steps[0]), line.steps)
            for line in stretch.asides
        ]
        return Interlude(
            legs=[
                (text, self._leg(stretch, own, stretch.finishes and own is legs[-1][1])) for text, own in legs
            ],
            asides=asides,
            moves=[
                (number, briefs[number]) for number, step in stretch.steps.items() if step.rule not in SILENT
            ],
        )

    def _leg(self, stretch: Stretch, steps: Sequence[Step], finishes: bool) -> Figure | None:
        figure = None
        if stretch.is_pictured:
            alt = self._voice.say("article/alt", "progress", bridges(steps), reached(steps), finishes)
            figure = self._album.add([self._progress(stretch, steps, finishes)], alt)
        for step in steps:
            self._take(step)
        return figure

    def _take(self, step: Step) -> None:
        self._stage.take(step)
        self._close.take(step)

    def _progress(self, stretch: Stretch, steps: Sequence[Step], finishes: bool) -> Scene:
        """The new bridges, and the number of each line in the list under them."""
        scene = self._stage.progress(steps)
        # With every island finished, greying them all would say nothing.
        spots = {} if finishes else {spot.at: spot for spot in scene.spots}
        shown = set(map(id, steps))
        for number, line in enumerate(stretch.asides, 1):
            for at in dict.fromkeys(step.focus[0] for step in line.steps if id(step) in shown):
                spot = spots.get(at, Spot(at=at))
                label = ",".join(filter(None, (spot.label, str(number))))
                spots[at] = spot.model_copy(update={"label": label})
        return scene.model_copy(update={"spots": tuple(spots.values())})
