"""The jobs that get a puzzle onto the page, and say what kind of puzzle it is."""

from collections.abc import Iterator

from pydantic_core import to_json

from hashi_tutor import check, generator, list_rules, parse, rate
from hashi_tutor.formats import puzzle_code
from hashi_tutor.generator.requests import CLOSING_RULES
from hashi_tutor.page.layout import layout
from hashi_tutor.page.page_questions import FileQuestion, MendQuestion, Wish
from hashi_tutor.page.panels import panels
from hashi_tutor.page.questions import PuzzleQuestion, Question
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Repairs
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.teaching.verdicts.mends import changed
from hashi_tutor.words.voice import Voice


def position(question: PuzzleQuestion) -> bytes:
    return to_json(layout(question.read()))


def file(question: FileQuestion, content: bytes) -> bytes:
    return to_json(layout(parse(content, format=question.input_format, max_bridges=question.max_bridges)))


def mended(question: MendQuestion) -> bytes:
    """A mark is kept if its link is still there and can still hold it."""
    before, after = question.read(), PuzzleQuestion(puzzle=question.mended).read()
    pairs, cap = set(map(frozenset, after.pairs())), after.max_bridges
    kept = (
        link.model_copy(update={"max": cap if link.max == before.max_bridges else min(link.max, cap)})
        for link in before.links
        if frozenset((link.a, link.b)) in pairs and link.min <= cap
    )
    return to_json(layout(after.with_links(link for link in kept if link.min or link.max < cap)))


def rules(question: Question) -> bytes:
    """The ladder, and for each rule whether a whole puzzle can be asked for by it."""
    return to_json([{**dict(rule), "can_be_hardest": rule.id not in CLOSING_RULES} for rule in list_rules()])


def generated(wish: Wish, seconds: float) -> bytes:
    puzzle: AnyPuzzle
    aim = wish.model_dump(include={"rule", "level", "seed"})
    if wish.kind == "drill":
        puzzle = generator.practice(wish.rule or "", wish.seed, time_limit=seconds)
    elif wish.kind == "web":
        puzzle = generator.generate_web(wish.height, wish.width, hub=wish.hub, **aim, time_limit=seconds)
    else:
        puzzle = generator.generate(wish.width, wish.height, **aim, time_limit=seconds)
    return to_json(layout(puzzle))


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
