import re

import pytest

from hashi_tutor import Island, Walkthrough, hint, list_rules, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.records.results import Repairs, Typo
from hashi_tutor.rules.ladder import FAMILIES, LADDER, RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.words import grammar, transcript
from hashi_tutor.words.places import grid_way
from hashi_tutor.words.voice import Voice, general_voice
from tests.boards import SMALL, every_step
from tests.rules.random_boards import puzzle_with, random_web
from tests.words.reading import check_cue, check_prose, check_sums


def tellings(voice, step):
    # These two come with a picture, and so may speak of its shading.
    asked = [re.sub(r"shaded ", "", words) for words in (voice.cue(step), voice.question(step))]
    parts = voice.headline(step), *asked, *([voice.nudge(step)] if step.changes else []), voice.gist(step)
    return [*parts, *voice.story(step), voice.brief(step, 0)]


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_in_words(rule, snapshot):
    lines = []
    for position in lesson_boards(rule):
        voice, step = Voice(position), solve(position).steps[0]
        told = [*transcript.numbered(voice, [step]), *tellings(voice, step)]
        for text in told:
            assert text
            check_prose(text)
            check_sums(text)
        check_cue(voice, step)
        lines += [text for text in dict.fromkeys(told) if text != step.text]
    assert lines == snapshot


@pytest.mark.parametrize("verdict", ["unique", "multiple", "none"])
def test_no_slips_on_any_sort_of_board(verdict):
    kinds = set()
    for seed in range(60):
        puzzle = puzzle_with(verdict, seed)
        walkthrough = Walkthrough.model_validate_json(solve(puzzle).model_dump_json())
        voice = Voice(puzzle)
        texts = [walkthrough.text, hint(puzzle, level=2).text]
        for step in every_step(walkthrough.steps):
            assert voice.text(step) == step.text
            check_cue(voice, step)
            texts += [step.text, *tellings(voice, step)]
        for text in texts:
            check_prose(text)
            check_sums(text)
            assert not re.search("island|bridge" if puzzle.kind == "web" else "knot|thread", text), text
        kinds.add((puzzle.kind, puzzle.max_bridges))
    assert len(kinds) >= 4


def test_the_ways_that_a_cue_names_are_those_that_are_open():
    checked = set()
    for rule in LADDER:
        for position in lesson_boards(rule.id):
            indexed, voice = IndexedPuzzle(position), Voice(position)
            board, marks = indexed.board, indexed.bounds(position.links)
            state = Position(board, marks)
            for found in rule.find(state, range(board.size)) if rule.find else ():
                (step,) = Recorder(indexed, voice, marks).record([found])
                if said := re.search(r"at (\w+)\D* can (?:only )?go (.*)\.", voice.cue(step)):
                    around = board.around[indexed.names.index(said[1])]
                    ways = {
                        grid_way(said[1], indexed.names[to]).word for link, to in around if state.free[link]
                    }
                    assert set(re.split(", | or ", said[2])) == ways
                    checked.add(rule.id)
    assert {"full-house", "exact-fit", "sealing-ways", "starving-bridge"} <= checked


def test_a_crowded_hub_is_not_a_list():
    web = random_web(0, rings=1, spokes=16, hub=True)
    knots = [Island(at=knot.at, number=16 if knot.at == "Hub" else None) for knot in web.knots]
    step = solve(web.model_copy(update={"knots": tuple(knots)})).steps[0]
    assert step.text.endswith("(16 × 1). So Hub sends one thread each to 16 neighbours.")


def test_every_rule_is_described():
    voice = general_voice()
    for rule in list_rules():
        assert rule.name.lower().replace(" ", "-") == rule.id
        assert rule.kind == RULES[rule.id].kind
        assert rule.family == RULES[rule.id].family
        assert f"*{rule.family_name.lower()}*" in voice.idea(rule.id, "naming")
        for text in (
            rule.family_summary,
            rule.summary,
            rule.idea,
            rule.spot,
            voice.about(rule.id, "next_time"),
        ):
            assert text.endswith(".")
            check_prose(text)


def test_there_are_few_ideas_and_each_is_used():
    assert {rule.family for rule in LADDER} == set(FAMILIES)
    assert len(FAMILIES) <= 9


def test_a_search_that_was_cut_short_says_so():
    voice, typo = Voice(SMALL), Typo(at="A1", number=3)
    for macro, found in [
        ("repairs", {}),
        ("repairs", {"typos": (typo,)}),
        ("mends", {}),
        ("mends", {"mends": ((typo,),)}),
    ]:
        assert "cut short" in voice.say("verdicts", macro, Repairs(stopped="time", **found))
        assert "No small change" not in voice.say("verdicts", macro, Repairs(stopped="time", **found))
        assert "cut short" not in voice.say("verdicts", macro, Repairs(**found))


def test_repairs_in_words(snapshot):
    typos = tuple(
        Typo(at=at, number=n) for at, n in zip(("A1", "C1", "E1", "A3", "C3"), (3, 8, 2, 4, 2), strict=True)
    )
    found = [Repairs(typos=typos[:count], max_bridges=3 if count == 2 else None) for count in (1, 2, 5)]
    mends = Repairs(mends=(typos[:2], typos[2:], typos, typos), mend_levels=("easy", None, "hard", None))
    voice = Voice(SMALL)
    texts = [voice.say("verdicts", "repairs", each) for each in found]
    texts += [voice.say("verdicts", "mends", each) for each in (mends, Repairs())]
    for text in texts:
        check_prose(text)
    assert texts == snapshot


def test_grammar():
    assert [grammar.counted(n, "bridge") for n in (1, 2, 13)] == ["one bridge", "two bridges", "13 bridges"]
    assert [grammar.listed("ABC"[:n]) for n in (1, 2, 3)] == ["A", "A and B", "A, B and C"]
    assert grammar.clauses(["A and B go", "C stays"]) == "A and B go, and C stays"
    assert grammar.opening("the 2 at A1") == "The 2 at A1"
