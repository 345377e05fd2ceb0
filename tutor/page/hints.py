"""The jobs that help with a position. Each sends only what was asked for."""

from functools import partial

from pydantic_core import to_json

from hashi_tutor.page.frames import Frame, chapters
from hashi_tutor.page.panels import panels
from hashi_tutor.page.questions import HintQuestion, PuzzleQuestion
from hashi_tutor.records.results import Hint
from hashi_tutor.records.step import length, picture_of
from hashi_tutor.rules.model.position import Position
from hashi_tutor.scenes.hint_scenes import StepScenes, hint_panels
from hashi_tutor.teaching.hints.hinting import hint
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.checker import is_solution, networks
from hashi_tutor.words.hint_parts import MOVE, REASONING, WHERE
from hashi_tutor.words.voice import Voice


def advice(question: HintQuestion, seconds: float) -> bytes:
    ask = partial(hint, question.read(), path=question.path, time_limit=seconds, doubtful=question.doubtful)
    given = ask(level=question.level)
    is_argued = given.level == REASONING and given.status in ("hint", "mistake")
    return to_json(answer(given, ask(level=MOVE) if is_argued else None))


def answer(given: Hint, fuller: Hint | None) -> dict[str, object]:
    """A level 3 record holds no steps, so its pictures come from a `fuller` one."""
    voice, rule = Voice(given.puzzle), given.hardest_rule
    return {
        **given.model_dump(include={"status", "level", "text", "draw", "doubtful"}),
        # The page steps through a long argument with pictures.
        "parts": [part for part in given.parts if part.role != "long" or not given.steps],
        "wrong": [mistake.link for mistake in given.told],
        "keep": [mistake.keep for mistake in given.told if mistake.keep],
        # What the player has still to learn is the hardest part of it.
        "rule": rule,
        "rule_name": rule and voice.idea(rule, "name"),
        "panels": panels(hint_panels(given, fuller), voice),
        "chapters": _argument(given),
    }


def soundness(question: HintQuestion, seconds: float) -> bytes:
    """Whether there is a mistake. If there is none, the hint that was found on the way is dropped."""
    given = hint(question.read(), level=WHERE, path="easiest", time_limit=seconds, doubtful=question.doubtful)
    is_sound = given.status in ("hint", "ambiguous") or given.stopped == "rules"
    return to_json(
        {"status": "sound"} if is_sound else given.model_dump(include={"status", "text", "doubtful"})
    )


def ending(question: PuzzleQuestion) -> bytes:
    """Whether the board is solved, or has every number met but is in pieces. The player can see both."""
    puzzle = question.read()
    indexed, voice = IndexedPuzzle(puzzle), Voice(puzzle)
    board = indexed.board
    position = Position(board, indexed.bounds(puzzle.links))
    if is_solution(board, position.low):
        return to_json({"status": "solved", "text": voice.say("hints", "solved")})
    parts = networks(board, position.low)
    # A "?" can always take another bridge, so a board that has one may just be unfinished.
    if None in board.numbers or any(position.need) or len(parts) == 1:
        return to_json({"status": "open"})
    builder = StepScenes(puzzle, voice).builder()
    smallest = min(parts, key=len)
    builder.shade(indexed.named(smallest))
    text = voice.say("hints", "apart")
    return to_json({"status": "apart", "text": text, "panels": panels([builder.scene()], voice)})


def _argument(given: Hint) -> list[list[Frame]]:
    """The hint's steps one by one, where there are several to follow."""
    puzzle, steps = given.puzzle, given.steps
    if given.mistakes:
        puzzle, steps = given.argued_from(given.mistakes[0]), given.mistakes[0].steps
    return (
        chapters(puzzle, steps, range(len(steps)))
        if sum(length(step) for step in steps if picture_of(step) != "crossing") > 1
        else []
    )
