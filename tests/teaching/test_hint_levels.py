"""What each level of a hint gives, and holds back, in words and in pictures."""

import re
from functools import cache
from random import Random

import pytest

from hashi_tutor import Link, add_marks, generate, hint, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.records.step import crux, draws
from hashi_tutor.rules.ladder import LEVELS, RULES
from hashi_tutor.scenes.hint_scenes import hint_panels
from hashi_tutor.teaching.verdicts.replay import replay
from hashi_tutor.words.transcript import plain
from hashi_tutor.words.voice import Voice
from tests.boards import HARBOUR, with_drawn
from tests.rules.random_boards import puzzle_with
from tests.words.reading import check_prose

TANGLED = add_marks(
    parse("7x7m2:2a2a5a4g5a4a1a3g4a4a2a2g3a1a3a3"), "E3-G3 E5=E7 G5=G7 E1-G1 A5-A7 A1-A3 A7-C7"
)


def bridges_only(position):
    return position.with_links(
        Link(a=link.a, b=link.b, min=link.min, max=position.max_bridges)
        for link in position.links
        if link.min
    )


@cache
def stalls():
    """A position for every rule, and some of every sort of board, each with its hint."""
    positions = [bridges_only(board) for rule in list(RULES)[:-1] for board in lesson_boards(rule)]
    positions += [puzzle_with("unique", seed) for seed in range(30)]
    return [found for position in positions if (found := hint(position)).status == "hint"]


def names(text):
    return set(re.findall(r"\b(?:[A-Z]+\d+|Hub)\b", text))


def test_no_level_holds_the_next_levels_move():
    ideas = set()
    for move in stalls():
        voice, key = Voice(move.puzzle), crux(move.steps)
        where, idea, reasoning = (hint(move.puzzle, level=level) for level in (1, 2, 3))
        answer = [{link.a, link.b} for link in move.draw]
        assert names(where.text) == names(idea.text) == set(move.look)
        assert voice.title(key).lower() not in where.text.lower()
        assert voice.nudge(key) not in idea.text
        assert reasoning.parts[-1].text == voice.nudge(key)
        assert not any(ends <= names(voice.nudge(key)) for ends in answer)
        for told in (where, idea, reasoning):
            check_prose(told.text)
            assert not (told.steps or told.draw)
            assert not any(voice.conclusion(step) in told.text for step in (key, move.steps[-1]))
            (scene,) = hint_panels(told, move)
            ringed = {spot.at for spot in scene.spots if spot.role != "plain"}
            assert not any(ends <= ringed for ends in answer)
            for span in scene.spans:
                assert not (span.new or span.limit_standing == "new")
                assert {span.a, span.b} not in answer or not (span.route or span.supposed or span.label)
        ideas.add(RULES[key.rule].family)
    assert len(ideas) >= 8


def test_level_two_names_the_idea_that_gives_the_bridge_where_level_one_pointed():
    for move in stalls():
        last, idea = move.steps[-1], hint(move.puzzle, level=2)
        assert draws(last)
        assert (idea.rule, idea.look) == (last.rule, last.focus[:1])
        assert Voice(move.puzzle).title(last).lower() in idea.parts[-1].text


def test_level_four_leads_with_the_move_and_argues_in_order_without_crossings():
    crossings = 0
    for move in stalls():
        assert move.text == plain(move.parts)
        assert move.parts[0].role == "move"
        assert names(move.parts[0].text) == {end for link in move.draw for end in (link.a, link.b)}
        argued = [step for step in move.steps if step.rule != "crossing-block"]
        voice = Voice(move.puzzle)
        assert [part.heading for part in move.parts if part.role == "reason" and part.heading] == [
            voice.title(step) for step in argued
        ]
        crossings += len(argued) < len(move.steps)
    assert crossings >= 3


def test_the_clearest_hint_is_lighter_but_no_harder_than_the_puzzle():
    lighter = 0
    for move in stalls():
        easiest, level = hint(move.puzzle, path="easiest"), solve(move.puzzle).rating.level
        assert all(LEVELS.index(step.level) <= LEVELS.index(level) for step in move.steps)
        lighter += len(move.steps[-1].because.islands) < len(easiest.steps[-1].because.islands)
    assert lighter >= 2


def test_one_mistake_goes_through_all_four_levels_and_then_the_next():
    position = TANGLED
    for count in ("are three mistakes", "are two mistakes", "is one mistake"):
        where, roughly, reasoning, fix = (hint(position, level=level) for level in (1, 2, 3, 4))
        (mistake,) = fix.told
        assert count in where.text
        assert {mistake.link.a, mistake.link.b} <= set(roughly.look)
        assert not mistake.set_aside
        reasons = [[part for part in each.parts if part.role == "reason"] for each in (reasoning, fix)]
        assert reasons[0] == reasons[1]
        assert "Take back" not in reasoning.text
        assert [sum(span.fault for span in hint_panels(each, fix)[0].spans) for each in (reasoning, fix)] == [
            0,
            1,
        ]
        kept = [link for link in position.links if link != mistake.link]
        position = position.with_links([*kept, *filter(None, [mistake.keep])])
    assert hint(position).status == "hint"


def test_all_gives_every_mistake_with_a_picture_that_shows_what_was_taken_off():
    fix = hint(TANGLED, all_moves=True)
    assert len(fix.told) == len(hint_panels(fix)) == 3
    for mistake, scene in zip(fix.told, hint_panels(fix), strict=True):
        off = {(span.a, span.b) for span in scene.spans if span.label.startswith("off")}
        assert off == {(link.a, link.b) for link in mistake.set_aside}
    assert "first take off the bridge between E3 and G3" in fix.text


@pytest.mark.parametrize("seed", range(6))
def test_three_wrong_bridges_get_a_short_reason_that_is_true_of_its_board(seed):
    puzzle, random = generate(11, 11, level="hard", seed=seed % 2), Random(seed)
    solution = {(link.a, link.b): link.min for link in solve(puzzle).solutions[0]}
    pairs = random.sample([pair for pair in puzzle.pairs() if solution.get(pair, 0) < 2], 3)
    position = with_drawn(puzzle, [Link(a=a, b=b, min=solution.get((a, b), 0) + 1, max=2) for a, b in pairs])
    fix = hint(position)
    assert "three mistakes" in hint(position, level=1).text
    assert len(fix.text.split()) <= 400
    for mistake in fix.mistakes:
        # The replay checks every count that the words are made from.
        refuted = solve(fix.argued_from(mistake), time_limit=0)
        replay(refuted.model_copy(update={"steps": mistake.steps, "verdict": "none", "stopped": None}))


def test_a_long_argument_is_placed_and_its_steps_wait_behind_all():
    puzzle = generate(13, 13, level="hard", seed=1)
    solution = {(link.a, link.b) for link in solve(puzzle).solutions[0]}
    positions = (add_marks(puzzle, f"{a}-{b}") for a, b in puzzle.pairs() if (a, b) not in solution)
    fix = next(found for found in map(hint, positions) if found.parts[-1].role == "long")
    assert "break down" in fix.text
    assert "(1)" not in fix.text
    assert f"({len(fix.steps)})" in hint(fix.puzzle, all_moves=True).text


def test_only_a_doubt_that_touches_the_argument_makes_it_hedge():
    position = add_marks(HARBOUR, "A1=C1 A1=A4 C1=E1")
    # A9 is water, where an island may have been missed.
    for doubts in [], [["H9"]], [["H9"], ["C1", "E1"]], [["A9"]], [[]]:
        hedges = doubts not in ([], [["H9"]])
        for level in (1, 4):
            told = hint(position, level=level, doubtful=doubts)
            assert told.doubtful == ("misread" in told.text) == hedges
