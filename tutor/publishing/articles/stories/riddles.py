"""One step as a teacher tells it: where to look, a question, and only then the argument."""

from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.pacing import is_illustrated
from hashi_tutor.records.step import Step
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.facts import spotlight
from hashi_tutor.words.voice import Voice


class Question(NamedTuple):
    cue: str
    text: str
    figure: Figure


class Answer(NamedTuple):
    """A paragraph, or an opening, a list and an ending. A chain's list is numbered, as its picture is."""

    opening: str
    figure: Figure | None = None
    items: Sequence["Answer"] = ()
    ending: str = ""
    is_chain: bool = False


def question(
    stage: StepScenes, voice: Voice, album: Album, step: Step, fresh: Sequence[Step] = ()
) -> Question:
    """The `fresh` steps have been taken but not yet shown, so their bridges are new in the picture."""
    alt = voice.say("article/alt", "question", spotlight(step))
    return Question(voice.cue(step), voice.question(step), album.add([stage.question(step, fresh)], alt))


def answer(stage: StepScenes, voice: Voice, album: Album, step: Step) -> Answer:
    figure = album.add(stage.answer(step), voice.say("article/alt", "step", step))
    if not step.chain:
        opening, *rest = voice.story(step)
        return Answer(opening, figure, list(map(Answer, rest[:-1])), "".join(rest[-1:]))
    inner, links = stage.inside(step), []
    for link, gist in zip(step.chain, voice.gists(step.chain, step.suppose), strict=True):
        links.append(answer(inner, voice, album, link) if is_illustrated(link) else Answer(gist))
        inner.take(link)
    return Answer(voice.supposition(step), figure, links, voice.conclusion(step), is_chain=True)
