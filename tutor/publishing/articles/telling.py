"""Passages put into words and figures, ready for a page template."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.notes import Remark
from hashi_tutor.publishing.articles.pacing import Passage, is_illustrated
from hashi_tutor.records.step import Step, draws
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.voice import Voice


class Argument(NamedTuple):
    """One step in full. After the `ways` that it tries, or its chain, comes its conclusion."""

    step: Step
    name: str
    # The rule in general, the first time that it appears.
    idea: str
    text: str
    ways: tuple[str, ...]
    chain: tuple["Argument", ...]
    conclusion: str
    figure: Figure | None


class Routine(NamedTuple):
    """A run of steps in one list, numbered as in its figure."""

    lead: str
    sentences: tuple[str, ...]
    figure: Figure | None


def _with_remark(told: Argument, remark: Remark) -> Argument:
    """The writer's words go into the fields that every page template shows."""
    if remark.instead:
        told = told._replace(text=remark.instead, ways=(), chain=(), conclusion="")
    return told._replace(
        name=remark.title or told.name,
        text=f"{remark.before}\n\n{told.text}".strip(),
        conclusion=f"{told.conclusion}\n\n{remark.after}".strip(),
    )


class Teller:
    def __init__(
        self,
        stage: StepScenes,
        voice: Voice,
        album: Album,
        detail: str = "normal",
        remarks: Mapping[Step, Remark] | None = None,
    ) -> None:
        self._stage = stage
        self._voice = voice
        self._album = album
        self.detail = detail
        self._remarks = remarks or {}
        # How often each rule, and a routine run, has been told. That picks the next phrasing.
        self._told: dict[str, int] = {}
        self._follows = ""
        self._explained: set[str] = set()

    def section(self, passages: Iterable[Passage], name: str) -> list[Argument | Routine]:
        self._follows = name
        return list(map(self._tell, passages))

    def _tell(self, passage: Passage) -> Argument | Routine:
        told: Argument | Routine
        if passage.is_turning_point or self.detail == "full":
            told = self.argument(passage.steps[0], passage.introduces_rule)
            if self._remarks and (remark := self._remarks.get(told.step)):
                told = _with_remark(told, remark)
        else:
            told = self._routine(passage.steps)
        self._follows = "argument" if isinstance(told, Argument) else "routine"
        return told

    def argument(self, step: Step, introduces_rule: bool = False) -> Argument:
        self._explained.add(step.rule)
        idea = self._voice.about(step.rule, "idea") if introduces_rule else ""
        return self._argument(self._stage, step, idea, illustrated=True)

    def _reminder(self, link: Step) -> str:
        """A chain may need a rule before the article has come to it."""
        if not link.changes or link.rule in self._explained:
            return ""
        self._explained.add(link.rule)
        return self._voice.about(link.rule, "summary")

    def _argument(self, stage: StepScenes, step: Step, idea: str, illustrated: bool) -> Argument:
        voice = self._voice
        figure = None
        if illustrated:
            figure = self._album.add(stage.panels(step), voice.say("article/alt", "step", step))
        inner = stage.inside(step) if step.chain else stage
        # The what-if's own figure shows the plain links of its chain, and the contradiction.
        chain = [
            self._argument(inner, link, self._reminder(link), is_illustrated(link)) for link in step.chain
        ]
        stage.take(step)
        text, ways, conclusion = self._wording(step)
        return Argument(
            step=step,
            name=voice.heading(step),
            idea=idea,
            text=text,
            ways=ways,
            chain=tuple(chain),
            conclusion=conclusion,
            figure=figure,
        )

    def _wording(self, step: Step) -> tuple[str, tuple[str, ...], str]:
        """The text, the ways that are listed under it, and a conclusion if that must follow a list."""
        voice = self._voice
        if step.chain:
            return voice.supposition(step), (), voice.conclusion(step)
        if step.cases[1:]:
            opening, *ways = voice.itemised(step)
            if ways:
                return opening, tuple(ways), voice.conclusion(step)
        return voice.text(step), (), ""

    def _routine(self, steps: tuple[Step, ...]) -> Routine:
        voice = self._voice
        figure = None
        # One bridge is easily found on the last figure, and the next one shows it drawn.
        if steps[1:] or not draws(steps[0]) or self._stage.is_cropped:
            scene = self._stage.run(steps, numbered=len(steps) > 1)
            figure = self._album.add([scene], voice.say("article/alt", "routine", steps))
        for step in steps:
            self._stage.take(step)
            self._explained.add(step.rule)
        sentences = [voice.brief(step, self._next_variant(step.rule)) for step in steps]
        if figure is None:
            sentences[0] += " " + voice.say("article/prose", "unpictured")
        lead = voice.say(
            "article/prose", "lead", len(steps), self._follows, self._next_variant(self._follows)
        )
        return Routine(lead, tuple(sentences), figure)

    def _next_variant(self, key: str) -> int:
        self._told[key] = self._told.get(key, -1) + 1
        return self._told[key]
