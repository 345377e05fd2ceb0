"""All that a book prints of one puzzle, as plain data for the layout."""

from pathlib import Path
from typing import NamedTuple, TypedDict

from hashi_tutor.painting.svg import to_svg
from hashi_tutor.publishing.articles.stories import moments
from hashi_tutor.publishing.vetting import LeftOut, vet
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import draws
from hashi_tutor.rules.ladder import LEVELS, RANK, RULES
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.legend import key
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.scenes.style import Style
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import Voice


class Figure(TypedDict):
    svg: str
    # In cells, margins included.
    width: float
    height: float
    caption: str


class Technique(TypedDict):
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
    # The hardest moment, or a drill's one step. A puzzle that is solved from the start has none.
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
    # Each mark in the panels, with its caption.
    key: dict[str, str]


class Entry(NamedTuple):
    name: str
    # Equal for a puzzle and its repeat.
    identity: str
    # Its level and score.
    difficulty: tuple[int, float]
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
        position = StepScenes(puzzle, voice, is_compact=True)
        content = Content(
            title=None if rule else puzzle.title,
            author=puzzle.author,
            level=level,
            is_web=voice.facts.is_web,
            cap=puzzle.max_bridges,
            has_unknowns=any(island.number is None for island in puzzle.islands),
            is_drill=bool(rule),
            board=figure(position.plain()),
            solution=figure(solution_panels(puzzle, walkthrough.solutions)[0], coordinates=False),
            moment=_moment(walkthrough, number or _hardest(walkthrough), position, voice) if steps else None,
        )
    difficulty = LEVELS.index(level), RANK[rule] if rule else vetted.score
    return Entry(name, f"{vetted.identity} {rule}", difficulty, content)


def figure(scene: Scene, coordinates: bool = True) -> Figure:
    plan = plan_board(scene.puzzle, scene.view, 1.0, coordinates)
    width, height = (side / plan.pitch for side in plan.size)
    svg = to_svg(scene, Style("print", coordinates=coordinates))
    return Figure(svg=svg, width=width, height=height, caption=scene.caption)


def _hardest(walkthrough: Walkthrough) -> int:
    """The number of the step: of those that need the hardest rule, the one most worth telling."""
    best = max(moments.ranked(walkthrough), key=lambda moment: RANK[moment.step.rule], default=None)
    return best.number if best else 1


def _moment(walkthrough: Walkthrough, number: int, position: StepScenes, voice: Voice) -> Moment:
    earlier, step = walkthrough.steps[: number - 1], walkthrough.steps[number - 1]
    for taken in earlier:
        position.take(taken)
    panels, story = position.answer(step), voice.story(step)
    name, idea, spot = (voice.about(step.rule, what) for what in ("name", "idea", "spot"))
    sequels = {moment.number: moment.unlocked for moment in moments.candidates(walkthrough)}
    return Moment(
        technique=Technique(name=name, idea=idea, spot=spot),
        headline=voice.headline(step),
        unlocked=sequels.get(number, 0),
        cue=voice.cue(step),
        question=voice.question(step),
        position=figure(position.question(step)),
        story=story,
        is_chain=bool(step.chain),
        panels=list(map(figure, panels)),
        key={entry.mark: entry.caption for entry in key(panels, voice)},
    )
