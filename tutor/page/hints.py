"""The jobs that help with a position. Each sends only what was asked for."""

from functools import partial

from pydantic_core import to_json

from hashi_tutor.page.frames import Frame, chapters
from hashi_tutor.page.panels import panels
from hashi_tutor.page.questions import HintQuestion, PuzzleQuestion
from hashi_tutor.records.results import Hint
from hashi_tutor.records.step import length
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.scenes.hint_scenes import StepScenes, hint_panels
from hashi_tutor.teaching.hints.hinting import MOVE, REASONING, WHERE, hint
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.checker import is_solution, networks
from hashi_tutor.words.transcript import unfolded
from hashi_tutor.words.voice import Voice


def advice(question: HintQuestion, seconds: float) -> bytes:
    ask = partial(hint, question.read(), time_limit=seconds, doubtful=question.doubtful)
    given = ask(level=question.level)
    is_argued = given.level == REASONING and given.status in ("hint", "mistake")
    return to_json(answer(given, ask(level=MOVE) if is_argued else None))


def answer(given: Hint, fuller: Hint | None) -> dict[str, object]:
    """A level 3 record holds no steps, so its pictures come from a `fuller` one."""
    voice = Voice(given.puzzle)
    return {
        **given.model_dump(include={"status", "level", "rule", "draw", "wrong"}),
        **in_parts(given.text, voice),
        "keep": [mistake.keep for mistake in given.mistakes if mistake.keep],
        "rule_name": given.rule and voice.about(given.rule, "name"),
        "panels": panels(hint_panels(given, fuller), voice),
        "chapters": _argument(given),
    }


def in_parts(text: str, voice: Voice) -> dict[str, object]:
    """The whole text, its lead, its folded parts, and the headings that open its lines."""
    lead, parts = unfolded(text)
    names = [voice.say("dead_ends", "name"), *(voice.about(rule, "name") for rule in RULES)]
    headings = [f"{name}." for name in names if f"{name}." in text]
    return {"text": text, "lead": lead, "folded": [part._asdict() for part in parts], "leads": headings}


def soundness(question: HintQuestion, seconds: float) -> bytes:
    """Whether there is a mistake. If there is none, the hint that was found on the way is dropped."""
    given = hint(question.read(), level=WHERE, time_limit=seconds, doubtful=question.doubtful)
    is_sound = given.status in ("hint", "ambiguous") or given.stopped == "rules"
    return to_json({"status": "sound"} if is_sound else {"status": given.status, "text": given.text})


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
        # Each mistake is argued with the other wrong marks taken back.
        others = {frozenset((link.a, link.b)) for link in given.wrong[1:]}
        puzzle = puzzle.with_links(link for link in puzzle.links if frozenset((link.a, link.b)) not in others)
        steps = given.mistakes[0].steps
    return chapters(puzzle, steps, range(len(steps))) if sum(map(length, steps)) > 1 else []
