"""A book's lessons: one for each idea that it needs, and another where that returns at a harder level."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.publishing.articles.lessons import play_up_to
from hashi_tutor.publishing.book.entries import Entry, Moment, Technique, moment, technique
from hashi_tutor.publishing.book.figures import Figure
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.rules.ladder import FAMILIES, LADDER, LEVELS, RANK, RULES, Rule
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import Voice, general_voice


class Lesson(TypedDict):
    # The number of the first puzzle that needs it.
    before: int
    # Whether an earlier lesson has brought in its idea.
    is_sequel: bool
    # The idea in a sentence, unless the first case says the same.
    summary: str | None
    # The case that the example shows, and then any others that the book's puzzles need.
    cases: list[Technique]
    example: Moment
    exercise: Figure
    answer: Moment


def lessons_for(entries: Sequence[Entry], templates: Path | None) -> list[Lesson]:
    """In the order of need, and then of learning."""
    topics: dict[tuple[int, int], list[Rule]] = {}
    due: dict[tuple[int, int], int] = {}
    uses = first_uses(entries)
    for rule in LADDER:
        # An idea's plain case is taught before a harder one, even if no puzzle needs it as soon.
        harder = [
            other for other in uses if RULES[other].family == rule.family and RANK[other] >= RANK[rule.id]
        ]
        if rule.id in uses or (harder and rule.id == rule.family):
            topic = LEVELS.index(rule.level), FAMILIES.index(rule.family)
            topics.setdefault(topic, []).append(rule)
            due.setdefault(topic, min(uses[other] for other in harder))
    lessons, taught = [], set()
    with reporting_faults(templates):
        for topic in sorted(topics, key=lambda topic: (due[topic], topic)):
            lessons.append(_lesson(topics[topic], due[topic], topic[1] in taught, templates))
            taught.add(topic[1])
    return lessons


def first_uses(entries: Sequence[Entry]) -> dict[str, int]:
    """Each rule that the puzzles need, with the number of the first that does."""
    return {rule: number for number, entry in reversed(list(enumerate(entries, 1))) for rule in entry.rules}


def _lesson(rules: list[Rule], before: int, is_sequel: bool, templates: Path | None) -> Lesson:
    """It shows the case that the idea is named for, if that is of this level, or else the easiest."""
    first, voice = rules[0], general_voice(templates)
    shown = next((rule for rule in LADDER if (rule.id, rule.level) == (first.family, first.level)), first)
    (_, example), (exercise, answer) = (_played(shown, board, templates) for board in lesson_boards(shown.id))
    return Lesson(
        before=before,
        is_sequel=is_sequel,
        summary=None if shown.id == shown.family else voice.idea(shown.id, "summary"),
        cases=[technique(rule.id, voice) for rule in dict.fromkeys([shown, *rules])],
        example=example,
        exercise=exercise,
        answer=answer,
    )


def _played(rule: Rule, board: Puzzle, templates: Path | None) -> tuple[Figure, Moment]:
    voice = Voice(board, templates)
    stage = StepScenes(board, voice, is_compact=True)
    step = play_up_to(rule, board, stage, voice)
    return Figure(stage.plain()), moment(step, stage, voice)
