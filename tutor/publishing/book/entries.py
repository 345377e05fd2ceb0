"""All that a book prints of one puzzle, as plain data for the layout."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypedDict

from hashi_tutor.publishing.articles.stories import moments
from hashi_tutor.publishing.book.figures import CloseScenes, Figure
from hashi_tutor.publishing.vetting import LeftOut, vet
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step, draws
from hashi_tutor.rules.ladder import LEVELS, RANK, RULES
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import Voice


class Technique(TypedDict):
    rule: str
    # That of the rule's family, since a reader meets only the few ideas.
    name: str
    idea: str
    spot: str


class Content(TypedDict):
    title: str | None
    author: str | None
    level: str
    # What the rules page must cover.
    is_web: bool
    cap: int
    has_unknowns: bool
    is_drill: bool
    board: Figure
    solution: Figure
    # The hardest moment, or a drill's one step. A puzzle solved from the start, or without hints, has none.
    moment: "Moment | None"


class Moment(TypedDict):
    technique: Technique
    headline: str
    # The bridges that easy moves add after it.
    unlocked: int
    # The nudge.
    cue: str
    question: str
    position: Figure
    # A paragraph, or an opening, the items of a list, and an ending.
    story: list[str]
    is_chain: bool
    panels: list[Figure]


class Entry(NamedTuple):
    name: str
    # Equal for a puzzle and its repeat.
    identity: str
    # Its level and score.
    difficulty: tuple[int, float]
    # Those that its solver needs.
    rules: frozenset[str]
    content: Content


def prepare(name: str, puzzle: AnyPuzzle, time_limit: float, templates: Path | None) -> Entry | LeftOut:
    """A drill keeps its marks. Any other puzzle is printed bare."""
    rule = puzzle.drill
    vetted = vet(name, puzzle, time_limit, as_drill=bool(rule))
    if isinstance(vetted, LeftOut):
        return vetted
    walkthrough, puzzle = vetted.walkthrough, vetted.walkthrough.puzzle
    steps = walkthrough.steps
    number = next((number for number, step in enumerate(steps, 1) if step.rule == rule), 0)
    # Before a drill's step, links are only closed that any player sees to be so.
    if rule and (not number or any(map(draws, steps[: number - 1]))):
        return LeftOut(name, f"it is given as a drill of {rule}, but that is not its next step")
    level = RULES[rule].level if rule else vetted.level
    with reporting_faults(templates):
        voice = Voice(puzzle, templates)
        stage = CloseScenes(puzzle, voice, is_compact=True)
        content = Content(
            title=None if rule else puzzle.title,
            author=puzzle.author,
            level=level,
            is_web=voice.facts.is_web,
            cap=puzzle.max_bridges,
            has_unknowns=any(island.number is None for island in puzzle.islands),
            is_drill=bool(rule),
            board=Figure(stage.plain()),
            solution=Figure(solution_panels(puzzle, walkthrough.solutions)[0], coordinates=False),
            moment=_reached(walkthrough, number or _hardest(walkthrough), stage, voice) if steps else None,
        )
    difficulty = LEVELS.index(level), RANK[rule] if rule else vetted.score
    rules = frozenset([rule] if rule else _rules(moments.needed(steps).values()))
    return Entry(name, f"{vetted.identity} {rule}", difficulty, rules, content)


def technique(rule: str, voice: Voice) -> Technique:
    idea, spot = (voice.about(rule, what) for what in ("idea", "spot"))
    return Technique(rule=rule, name=voice.idea(rule, "name"), idea=idea, spot=spot)


def moment(step: Step, stage: StepScenes, voice: Voice, unlocked: int = 0) -> Moment:
    """The stage stands just before the step."""
    return Moment(
        technique=technique(step.rule, voice),
        headline=voice.headline(step),
        unlocked=unlocked,
        cue=voice.cue(step),
        question=voice.question(step),
        position=Figure(stage.question(step)),
        story=voice.story(step),
        is_chain=bool(step.chain),
        panels=list(map(Figure, dict.fromkeys(stage.answer(step)))),
    )


def _rules(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        if step.changes:
            yield step.rule
        yield from _rules(step.chain)


def _hardest(walkthrough: Walkthrough) -> int:
    """The number of the step: of those that need the hardest rule, the one most worth telling."""
    best = max(moments.ranked(walkthrough), key=lambda each: RANK[each.step.rule], default=None)
    return best.number if best else 1


def _reached(walkthrough: Walkthrough, number: int, stage: StepScenes, voice: Voice) -> Moment:
    for taken in walkthrough.steps[: number - 1]:
        stage.take(taken)
    sequels = {each.number: each.unlocked for each in moments.candidates(walkthrough)}
    return moment(walkthrough.steps[number - 1], stage, voice, sequels.get(number, 0))
