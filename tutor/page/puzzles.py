"""The jobs that get a puzzle onto the page, and say what kind of puzzle it is."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from hashi_tutor import check, generator, list_rules, rate
from hashi_tutor.errors import InputError
from hashi_tutor.formats import Entry, pick_entry, puzzle_code, split_entries
from hashi_tutor.generator.requests import NEED_DOUBLES
from hashi_tutor.generator.target import CLOSING_RULES
from hashi_tutor.page.layout import layout
from hashi_tutor.page.page_questions import FileQuestion, LayoutWish, Wish
from hashi_tutor.page.panels import panels
from hashi_tutor.page.questions import PuzzleQuestion, Question
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.records.results import Repairs
from hashi_tutor.rules.ladder import NESTED_WHAT_IF
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.teaching.verdicts.mends import changed
from hashi_tutor.words.voice import Voice

_LISTED = 50
# In seconds.
_PATIENCE = 5


def position(question: PuzzleQuestion) -> bytes:
    return to_json(layout(question.read()))


def text(question: FileQuestion, content: bytes) -> bytes:
    """What was typed or pasted is known to be UTF-8, which spares a site the fetching of a decoder."""
    return file(question, content.decode(errors="replace"))


def file(question: FileQuestion, content: str | bytes) -> bytes:
    """The layout of its puzzle, or if it holds several, part of a list to pick from."""
    entries = split_entries(content, format=question.input_format, max_bridges=question.max_bridges)
    if len(entries) == 1 or question.number is not None:
        return to_json(layout(pick_entry(entries, question.number).read().puzzle))
    listed = entries[question.start : question.start + _LISTED]
    choices = [_choice(entry, number) for number, entry in enumerate(listed, question.start + 1)]
    return to_json({"count": len(entries), "choices": choices})


def _choice(entry: Entry, number: int) -> dict[str, object]:
    try:
        puzzle = entry.read().puzzle
    except InputError:
        return {"number": number, "title": entry.title}
    size = (puzzle.width, puzzle.height) if isinstance(puzzle, Puzzle) else None
    return {"number": number, "title": puzzle.title, "size": size, "islands": len(puzzle.islands)}


def rules(question: Question) -> bytes:
    """The ladder, and for each rule the kinds of board on which a puzzle can be asked for by it."""
    return to_json([{**dict(rule), "hardest_on": _kinds_for(rule.id)} for rule in list_rules()])


def _kinds_for(rule: str) -> list[str]:
    if rule in CLOSING_RULES:
        return []
    return ["grid"] if rule in (*NEED_DOUBLES, NESTED_WHAT_IF.id) else ["grid", "web"]


def generated(wish: Wish, seconds: float) -> bytes:
    puzzle: AnyPuzzle
    aim = _aim(wish, seconds)
    if wish.kind == "web":
        puzzle = generator.generate_web(wish.height, wish.width, hub=wish.hub, **aim)
    else:
        puzzle = generator.generate(wish.width, wish.height, symmetry=wish.symmetry, **aim)
    return to_json(layout(puzzle))


def filled(wish: LayoutWish, seconds: float) -> bytes:
    """The number of each island."""
    puzzle = generator.fill_layout(wish.read(), **_aim(wish, seconds))
    return to_json({island.at: island.number for island in puzzle.islands})


def _aim(wish: Wish | LayoutWish, seconds: float) -> dict[str, Any]:
    """A player is waiting, and would rather have a flatter puzzle of the right level than none."""
    limits = {"time_limit": seconds, "settle_after": _PATIENCE}
    return wish.model_dump(include={"rule", "level", "seed"}) | limits


def verdict(question: PuzzleQuestion, seconds: float) -> bytes:
    """A puzzle's only solution is never sent with it."""
    puzzle = question.read()
    result, voice = check(puzzle, time_limit=seconds), Voice(puzzle)
    rating = rate(puzzle, time_limit=seconds) if result.verdict == "unique" else None
    rule = rating.hardest_rule if rating else None
    several = result.solutions if result.verdict == "multiple" else ()
    return to_json(
        {
            "verdict": result.verdict,
            "text": result.text,
            "rating": rating,
            "rule_name": rule and voice.about(rule, "name"),
            "panels": panels(solution_panels(puzzle, several, voice), voice),
            "repairs": list(_repaired(puzzle.with_links(()), result.repairs or Repairs())),
        }
    )


def _repaired(puzzle: AnyPuzzle, repairs: Repairs) -> Iterator[dict[str, object]]:
    if repairs.max_bridges:
        widened = puzzle.model_copy(update={"max_bridges": repairs.max_bridges})
        yield {"cap": repairs.max_bridges, "code": puzzle_code(widened)}
    for typo in repairs.typos:
        yield {"changes": [typo], "code": puzzle_code(changed(puzzle, [typo]))}
    for mend, level in zip(repairs.mends, repairs.mend_levels, strict=True):
        yield {"changes": mend, "level": level, "code": puzzle_code(changed(puzzle, mend))}
