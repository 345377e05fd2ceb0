import re
from itertools import combinations
from random import Random

import pytest

from hashi_tutor import InputError, Link, add_marks, hint, parse
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.records.puzzle import Move
from hashi_tutor.rules.ladder import RANK
from tests.boards import HARBOUR, ODD, RING, SMALL, TWO_WAYS, with_drawn
from tests.rules.random_boards import puzzle_with, random_puzzle
from tests.teaching.replay import every_solution, replay
from tests.words.reading import check_prose

WORDS = {"text", "parts", "doubtful"}


def follow(puzzle):
    """Draw only what the hints say, until they say something else."""
    while (advice := hint(puzzle)).status == "hint":
        replay(puzzle, advice.steps)
        drawn = {(link.a, link.b): link.min for link in puzzle.links}
        assert advice.draw
        check_prose(advice.text)
        assert all(link.min > drawn.get((link.a, link.b), 0) for link in advice.draw)
        assert advice.hardest_rule == max((step.rule for step in advice.steps), key=RANK.get)
        puzzle = with_drawn(puzzle, advice.draw)
    return advice


@pytest.mark.parametrize(
    "rule", ["sealed-group", "no-through-road", "forced-seal", "what-if", "nested-what-if"]
)
def test_hints_alone_finish_a_puzzle(rule):
    assert follow(lesson_boards(rule)[0].with_links(())).status == "solved"


def test_hints_finish_boards_of_every_sort():
    assert {follow(puzzle_with("unique", seed)).status for seed in range(20)} == {"solved"}


def test_hints_give_out_only_when_no_bridge_is_forced():
    endings = [follow(puzzle_with("multiple", seed)) for seed in range(25)]
    assert {ending.status for ending in endings} <= {"ambiguous", "solved"}
    ambiguous = [ending.puzzle for ending in endings if ending.status == "ambiguous"]
    assert len(ambiguous) > 10
    for puzzle in ambiguous:
        solutions = [{(link.a, link.b): link.min for link in each} for each in every_solution(puzzle)]
        drawn = {(link.a, link.b): link.min for link in puzzle.links}
        assert all(
            min(each.get(pair, 0) for each in solutions) == drawn.get(pair, 0) for pair in puzzle.pairs()
        )


def test_each_level_gives_away_nothing_of_the_next(snapshot):
    where, rule, reasoning, move = (hint(HARBOUR, level=level) for level in (1, 2, 3, 4))
    assert where.look == move.look == ("A1",)
    assert where.rule is None
    assert "full house" not in where.text.lower()
    assert rule.rule == reasoning.rule == "full-house"
    for partial in (where, rule, reasoning):
        assert not (partial.steps or partial.draw)
        assert "C1" not in partial.text
    assert [(link.a, link.b, link.min) for link in move.draw] == [("A1", "C1", 2), ("A1", "A4", 2)]
    assert [each.text for each in (where, rule, reasoning, move)] == snapshot


def test_all_lists_each_open_move_once_and_easiest_first():
    listing = hint(HARBOUR, all_moves=True)
    ranks = [RANK[move.hardest_rule] for move in listing.moves]
    assert len(set(ranks)) > 2
    assert ranks == sorted(ranks)
    assert len({move.draw for move in listing.moves}) == len(listing.moves)
    assert listing.moves[0].rule == hint(HARBOUR).rule
    for move in listing.moves:
        replay(HARBOUR, move.steps)
    replay(HARBOUR, listing.steps)
    assert max(len(move.steps) for move in listing.moves) <= 5
    assert not any(move.rule or move.draw for move in hint(HARBOUR, all_moves=True, level=1).moves)


def test_as_few_marks_as_possible_are_taken_back():
    sizes = []
    for seed in range(60):
        random, puzzle = Random(seed), random_puzzle(seed)
        cap, pairs = puzzle.max_bridges, puzzle.pairs()
        counts = {pair: random.randint(0, cap) for pair in random.sample(pairs, min(4, len(pairs)))}
        marks = [Link(a=a, b=b, min=n, max=cap if n else 0) for (a, b), n in counts.items()]
        advice = hint(puzzle.with_links(marks))
        assert (advice.status == "mistake") == (not every_solution(advice.puzzle))
        if advice.status != "mistake":
            continue
        sound = [mark for mark in marks if mark not in advice.wrong]
        assert every_solution(puzzle.with_links(sound))
        assert not any(
            every_solution(puzzle.with_links(kept)) for kept in combinations(marks, len(sound) + 1)
        )
        kept = [mistake.keep for mistake in advice.mistakes if mistake.keep]
        assert every_solution(puzzle.with_links([*sound, *kept]))
        check_prose(advice.text)
        replay(advice.puzzle, advice.steps)
        for mistake in advice.mistakes:
            replay(advice.argued_from(mistake), mistake.steps)
            assert mistake.steps[-1].dead_end
        sizes.append(len(advice.wrong))
    assert len(sizes) > 25
    assert max(sizes) > 1


def test_marks_that_each_fit_a_solution_can_be_wrong_together():
    assert hint(add_marks(TWO_WAYS, "A1=C1")).status == hint(add_marks(TWO_WAYS, "C1=C3")).status == "hint"
    advice = hint(add_marks(TWO_WAYS, "A1=C1 C1=C3"))
    assert (advice.status, len(advice.wrong)) == ("mistake", 1)


def test_a_mistake_is_told_by_degrees(snapshot):
    levels = [hint(add_marks(HARBOUR, "C1=E1"), level=level) for level in (1, 2, 3, 4)]
    assert not levels[0].look
    assert {"C1", "E1"} < set(levels[1].look)
    assert [bool(each.wrong) for each in levels] == [False, False, False, True]
    assert "Take back" not in levels[2].text
    assert [each.text for each in levels] == snapshot


def test_only_the_wrong_bridge_of_a_double_is_taken_back():
    advice = hint(add_marks(HARBOUR, "C1=E1"))
    assert advice.wrong == advice.puzzle.links
    assert advice.mistakes[0].keep == Link(a="C1", b="E1", min=1, max=2)
    assert "one of the two bridges between C1 and E1" in advice.text


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_doubtful_picture_is_never_called_the_players_mistake(level):
    for position in (add_marks(HARBOUR, "C1=E1"), add_marks(RING, "A1=C1 A3=C3"), ODD, TWO_WAYS):
        position = follow(position).puzzle
        plain, wary = hint(position, level=level), hint(position, level=level, doubtful=True)
        assert "misread" in wary.text
        assert "mistake" not in wary.text
        assert wary.model_dump(exclude=WORDS) == plain.model_dump(exclude=WORDS)


@pytest.mark.parametrize("rule", ["connectivity-cut", "no-through-road"])
def test_the_reasoning_about_a_way_out_does_not_name_it(rule):
    for position in lesson_boards(rule):
        reasoning, move = (hint(position, level=level, path="easiest") for level in (3, 4))
        far_end = move.steps[-1].focus[1]
        assert move.rule == rule
        assert far_end in move.text
        assert far_end not in (*reasoning.look, *re.findall(r"\w+", reasoning.text))


def test_crossed_bridges_and_overfull_islands_are_mistakes():
    assert "may not cross" in hint(add_marks(HARBOUR, "B2-B5 A4-C4")).text
    assert "one too many" in hint(add_marks(SMALL, "C1=E1")).text


def test_two_networks_are_not_a_solution():
    advice = hint(add_marks(RING, "A1=C1 A3=C3"), level=1)
    assert advice.status == "mistake"
    assert "one network" in advice.text
    assert hint(add_marks(RING, "A1-C1 A3-C3 A1-A3 C1-C3")).status == "solved"


def played(puzzle, marks):
    """The position after these moves, with its history as a saved game gives it."""
    links = [add_marks(puzzle, mark).links[0] for mark in marks.split()]
    moves = tuple(Move(number=number, link=link) for number, link in enumerate(links, 1))
    return with_drawn(puzzle, links).model_copy(update={"moves": moves})


@pytest.mark.parametrize(
    ("position", "number", "words"),
    [
        (played(HARBOUR, "A1=C1 B9xD9 A1xA4"), 2, "the cross between B9 and D9"),
        (played(HARBOUR, "A4-C4 G5-G8 A4=C4"), 1, "the bridge between A4 and C4"),
        (played(TWO_WAYS, "A1-A3 A1=A3 A1-C1 A1=C1"), 4, "the double bridge between A1 and C1"),
        (played(TWO_WAYS, "A1=C1 A1=A3"), 2, "the double bridge between A1 and A3"),
    ],
)
def test_the_first_wrong_move_that_still_stands_is_named(position, number, words):
    advice = hint(position)
    move = advice.first_wrong_move
    assert move.number == number
    assert f"move {number}, {words}" in advice.text
    assert (move.link.a, move.link.b) in [(link.a, link.b) for link in advice.wrong]


def test_a_broken_puzzle_is_not_the_players_fault():
    advice = hint(add_marks(ODD, "A1=C1"))
    assert (advice.status, advice.wrong) == ("impossible", ())
    assert "add up to 7" in advice.text


def test_stopping_short_says_why():
    assert hint(parse("2.2\n...\n2.2"), rules=["full-house"]).stopped == "rules"
    assert hint(HARBOUR, time_limit=0).stopped == "time"
    with pytest.raises(InputError, match="1, 2, 3 or 4"):
        hint(HARBOUR, level=5)
