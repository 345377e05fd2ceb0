"""A story put into words and figures, ready for a page template."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.moments import SILENT, Moment, bridges
from hashi_tutor.publishing.articles.notes import Remark
from hashi_tutor.publishing.articles.story import Story, Stretch, reached
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step
from hashi_tutor.scenes.scene import Scene, Spot
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.facts import spotlight
from hashi_tutor.words.voice import Voice

_PROSE = "article/story"
# So few new bridges are easily found in the next moment's picture.
_UNPICTURED = 3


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
    """A stretch in a sentence or two, a picture, and a line for each step in it that counting cannot give."""

    text: str
    figure: Figure | None
    asides: Sequence[str]
    # Every move by its number, for a page that can fold them away.
    moves: Sequence[tuple[int, str]]


def riddle(stage: StepScenes, voice: Voice, album: Album, step: Step, concluded: bool = False) -> Riddle:
    """Unless `concluded`, a conclusion that would need a panel of its own is left to the next picture."""
    look = spotlight(step)
    position = album.add([stage.question(step, look)], voice.say("article/alt", "question", look))
    scenes = stage.panels(step)
    scenes = stage.panels(step, conclude=False) if scenes[1:] and not concluded else scenes
    return Riddle(
        headline=voice.headline(step),
        cue=voice.cue(step),
        question=voice.question(step),
        position=position,
        argument=voice.story(step),
        is_chain=bool(step.chain),
        figure=album.add(scenes, voice.say("article/alt", "step", step, voice.heading(step))),
    )


class Storyteller:
    def __init__(self, walkthrough: Walkthrough, story: Story, stage: StepScenes, voice: Voice, album: Album):
        self._walkthrough = walkthrough
        self._story = story
        self._stage = stage
        self._voice = voice
        self._album = album

    def tell(self, remarks: Mapping[int, Remark], briefs: Mapping[int, str]) -> dict[str, object]:
        """Both are by the step's number."""
        story, voice = self._story, self._voice
        opening = self._interlude(0, None, briefs)
        chapters, named = [], set[str]()
        for index, moment in enumerate(story.moments):
            lead = voice.say(_PROSE, "stuck", story, index)
            told = riddle(self._stage, voice, self._album, moment.step)
            told = told._replace(
                cue=f"{lead} {told.cue}".strip(), remark=remarks.get(moment.number, Remark())
            )
            named.update(step.rule for step in story.stretches[index].asides)
            if moment.step.rule not in named:
                told = told._replace(naming=voice.say(_PROSE, "naming", voice.heading(moment.step), index))
            named.add(moment.step.rule)
            chapters.append((told, self._interlude(index + 1, moment, briefs)))
        rules = dict.fromkeys(moment.step.rule for moment in story.moments)
        return {
            "opening": opening,
            "chapters": chapters,
            "contradiction": story.contradiction
            and riddle(self._stage, voice, self._album, story.contradiction),
            "takeaways": [(voice.about(rule, "name"), voice.about(rule, "next_time")) for rule in rules],
        }

    def _interlude(self, index: int, after: Moment | None, briefs: Mapping[int, str]) -> Interlude:
        story, voice = self._story, self._voice
        stretch = story.stretches[index]
        steps = list(stretch.steps.values())
        is_last = index == len(story.moments)
        finishes = is_last and self._walkthrough.verdict == "unique" and not self._walkthrough.stopped
        shown = [after.step, *steps] if after else steps
        figure = None
        if finishes or stretch.asides or stretch.repeats or stretch.bridges > _UNPICTURED:
            alt = voice.say("article/alt", "progress", bridges(shown), reached(shown), finishes)
            figure = self._album.add([self._progress(shown, stretch, finishes)], alt)
        for step in shown:
            self._stage.take(step)
        sample = "" if after else "".join(map(voice.gist, stretch.starters[:1]))
        where = reached(stretch.run), reached(steps[len(stretch.run) :])
        asides = [
            voice.say(_PROSE, "aside", voice.heading(step), voice.gist(step)) for step in stretch.asides
        ]
        asides += [
            voice.say(_PROSE, "repeats", voice.heading(again[0]), again) for again in stretch.repeats.values()
        ]
        return Interlude(
            text=voice.say(_PROSE, "stretch", story, index, finishes, sample, *where),
            figure=figure,
            asides=asides,
            moves=[
                (number, briefs[number]) for number, step in stretch.steps.items() if step.rule not in SILENT
            ],
        )

    def _progress(self, steps: Sequence[Step], stretch: Stretch, finishes: bool) -> Scene:
        """The new bridges, and on each line of the list under it, that line's number."""
        scene = self._stage.progress(steps)
        # With every island finished, greying them all would say nothing.
        spots = {} if finishes else {spot.at: spot for spot in scene.spots}
        lines = [*([step] for step in stretch.asides), *stretch.repeats.values()]
        for number, line in enumerate(lines, 1):
            for at in dict.fromkeys(step.focus[0] for step in line):
                spot = spots.get(at, Spot(at=at))
                spots[at] = spot.model_copy(
                    update={"label": ",".join(filter(None, (spot.label, str(number))))}
                )
        return scene.model_copy(update={"spots": tuple(spots.values())})
