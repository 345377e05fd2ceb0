import re

import pytest

from hashi_tutor import Walkthrough, hint, list_rules, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.words import grammar, transcript
from hashi_tutor.words.voice import Voice
from tests.boards import every_step
from tests.rules.random_boards import puzzle_with

SLIPS = re.compile(
    r"\b(min|max|None|one (more )?(bridges|threads|islands|neighbours)"
    r"|\d (bridge|thread)s?|no more bridges|a a)\b"
    r"|\(s\)|  | [,.:]|\.\.|,,|\b(?P<word>\w+) (?P=word)\b|[.?] [a-z]|(?:[A-Z]\d+, ){7}|[{}]"
)


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_in_words(rule, snapshot):
    lines = []
    for position in lesson_boards(rule):
        voice, step = Voice(position), solve(position).steps[0]
        lines += transcript.argument(voice, [step])
        lines += dict.fromkeys(brief for n in range(3) if (brief := voice.brief(step, n)) != step.text)
    assert lines == snapshot


@pytest.mark.parametrize("verdict", ["unique", "multiple", "none"])
def test_no_slips_on_any_sort_of_board(verdict):
    kinds = set()
    for seed in range(60):
        puzzle = puzzle_with(verdict, seed)
        walkthrough = Walkthrough.model_validate_json(solve(puzzle).model_dump_json())
        voice = Voice(puzzle)
        texts = [walkthrough.text.replace("--max-bridges", "flag"), hint(puzzle, level=2).text]
        for step in every_step(walkthrough.steps):
            assert voice.text(step) == step.text
            texts += [step.text, *(voice.brief(step, variant) for variant in range(3))]
        for text in texts:
            assert not SLIPS.search(text.replace("the ? at", "it at").replace("The ? at", "It at")), text
            assert not re.search("island|bridge" if puzzle.kind == "web" else "knot|thread", text), text
        kinds.add((puzzle.kind, puzzle.max_bridges))
    assert len(kinds) >= 4


def test_every_rule_is_described():
    for rule in list_rules():
        assert rule.name.lower().replace(" ", "-") == rule.id
        assert all(text.endswith(".") for text in (rule.summary, rule.idea, rule.spot))


def test_grammar():
    assert [grammar.counted(n, "bridge") for n in (1, 2, 13)] == ["one bridge", "two bridges", "13 bridges"]
    assert [grammar.listed("ABC"[:n]) for n in (1, 2, 3)] == ["A", "A and B", "A, B and C"]
    assert grammar.clauses(["A and B go", "C stays"]) == "A and B go, and C stays"
    assert grammar.opening("the 2 at A1") == "The 2 at A1"
