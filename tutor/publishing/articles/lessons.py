"""A short article on one rule: the idea, how to spot it, a worked example and an exercise."""

import math
from pathlib import Path
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.generator import practice
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.publishing.articles.basics import basics_files
from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.publishing.articles.page import INDEX, Masthead, page_files, pictures
from hashi_tutor.publishing.articles.stories import riddles
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import LADDER, Rule
from hashi_tutor.rules.model.position import Position
from hashi_tutor.saving import save_folder
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.teaching.attempt import Attempt
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import named_rule
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import Voice

BASICS = "basics"


class _Shown(NamedTuple):
    """The first use of a rule on a lesson's board."""

    position: Figure
    question: riddles.Question
    answer: riddles.Answer


def lesson(
    topic: str, folder: Path | str, options: Options | None = None, *, seed: int | None = None
) -> Path:
    """Write the lesson on a rule, or on "basics", and give the path of its Markdown."""
    save_folder(Path(folder), "lesson", lesson_files(topic, options, seed=seed))
    return Path(folder, INDEX)


def lesson_files(topic: str, options: Options | None = None, *, seed: int | None = None) -> dict[str, bytes]:
    """A seed gives a fresh exercise in place of the stored one."""
    options = options or Options()
    for section in options.written.sections:
        raise options.written.fault(section, "a lesson has no moments, so this text has no place in it")
    if topic == BASICS:
        if seed is not None:
            raise InputError("the lesson on the basics has no exercise, so it takes no seed")
        with reporting_faults(options.templates):
            return basics_files(options)
    rule = named_rule(topic)
    example, exercise = lesson_boards(rule.id)
    exercise = exercise if seed is None else practice(rule.id, seed)
    with reporting_faults(options.templates):
        voice = Voice(example, options.templates)
        album = Album(voice, options)
        worked, tried = (_first_step(rule, board, album, options) for board in (example, exercise))
        about = voice.describe(rule)
        masthead = Masthead(about.name, about.summary)
        pages = page_files(
            voice,
            options,
            album,
            "lesson",
            masthead,
            rule=about,
            example=worked,
            exercise=tried,
        )
    return pictures(pages, album) | pages


def _first_step(rule: Rule, position: Puzzle, album: Album, options: Options) -> _Shown:
    voice = Voice(position, options.templates)
    stage = StepScenes(position, voice)
    step = play_up_to(rule, position, stage, voice)
    start = album.add([stage.plain()], voice.say("article/alt", "start", position))
    asked = riddles.question(stage, voice, album, step)
    return _Shown(start, asked, riddles.answer(stage, voice, album, step))


def play_up_to(rule: Rule, position: Puzzle, stage: StepScenes, voice: Voice) -> Step:
    """The first use of the rule on a lesson's board. The stage is left just before it."""
    for step in _steps(position, voice):
        if step.rule == rule.id:
            return step
        stage.take(step)
    raise AssertionError(f"the board for {rule.id} never needs that rule")


def _steps(position: Puzzle, voice: Voice) -> tuple[Step, ...]:
    """As `solve` takes them, but without its rating, which would solve the board again from empty."""
    indexed = IndexedPuzzle(position)
    marks = indexed.bounds(position.links)
    attempt = Attempt(Position(indexed.board, marks), indexed.places, LADDER, math.inf)
    attempt.finish()
    return Recorder(indexed, voice, marks).record(turn.deduction for turn in attempt.turns)
