import math

import pytest

from hashi_tutor import InputError, Link, Walkthrough, add_marks, check, hint, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.rules.ladder import LADDER, RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.attempt import Attempt
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.checker import is_solution
from tests.boards import HARBOUR, ODD, RING, SMALL, TWO_WAYS, every_step
from tests.rules.random_boards import puzzle_with
from tests.teaching.replay import every_solution, replay


@pytest.mark.parametrize("verdict", ["unique", "multiple", "none"])
def test_verdicts_and_steps_agree_with_brute_force(verdict):
    for seed in range(40):
        puzzle = puzzle_with(verdict, seed)
        walkthrough, solutions = solve(puzzle), every_solution(puzzle)
        end = replay(puzzle, walkthrough.steps)
        assert (walkthrough.verdict, walkthrough.stopped) == (verdict, None)
        assert check(puzzle).verdict == verdict
        assert len(set(walkthrough.solutions) & solutions) == min(2, len(solutions))
        assert Walkthrough.model_validate_json(walkthrough.model_dump_json()) == walkthrough
        if verdict == "none":
            assert walkthrough.steps[-1].dead_end
        else:
            assert all(low == high for low, high in end.values()) == (verdict == "unique")


@pytest.mark.parametrize("rule", ["what-if", "nested-what-if"])
def test_a_chain_is_sound_and_holds_only_steps_that_it_needs(rule):
    position = lesson_boards(rule)[0]
    step = hint(position, time_limit=600).steps[0]
    assert step.rule == rule
    replay(position, [step])
    assert any(inner.chain for inner in step.chain) == (rule == "nested-what-if")
    for index, inner in enumerate(step.chain[:-1]):
        later = {
            (link.a, link.b) for each in every_step(step.chain[index + 1 :]) for link in each.because.links
        }
        assert later & {(link.a, link.b) for link in inner.changes}


def test_the_record_of_a_small_puzzle(snapshot):
    assert solve(SMALL).model_dump(mode="json", exclude={"puzzle"}, exclude_defaults=True) == snapshot


def test_it_starts_from_the_marks_and_rates_the_bare_puzzle():
    walkthrough = solve(add_marks(HARBOUR, "A1=C1 A1=A4"))
    assert walkthrough.steps[0].rule == "finished-island"
    assert walkthrough.rating == solve(HARBOUR).rating


def test_a_step_is_stuck_only_where_every_easier_rule_was_tried():
    assert all(step.stuck for step in solve(HARBOUR, max_level="medium").steps)
    assert not any(step.stuck for step in solve(HARBOUR, rules=["leftover"]).steps + solve(ODD).steps)


def test_the_verdict_is_on_the_position():
    assert solve(add_marks(TWO_WAYS, "A1=C1")).verdict == "unique"
    wrong = solve(add_marks(RING, "A1=C1"))
    assert (wrong.verdict, wrong.rating.verdict, wrong.repairs) == ("none", "unique", None)
    assert "at least one mark is wrong" in wrong.text
    assert "not to blame" in solve(add_marks(ODD, "A1xC1")).text
    assert check(add_marks(RING, "A1=C1")).verdict == "unique"


@pytest.mark.parametrize(
    ("rows", "kind", "words"),
    [
        ("2.2\n...\n2.1", "odd", "add up to 7"),
        ("5.2\n...\n2.1", "short", "room for only two to the right and two down"),
        ("1.1.\n....\n.1.1", "split", "no way to reach"),
        ("2.2.\n....\n...2", "short", "no neighbour"),
    ],
)
def test_plain_faults_come_first(rows, kind, words):
    (step,) = solve(parse(rows)).steps
    assert step.dead_end.kind == kind
    assert words in step.text.lower()


def test_each_suggested_typo_makes_a_sound_puzzle():
    typos = solve(ODD).repairs.typos
    assert ("C3", 2) in [(typo.at, typo.number) for typo in typos]
    for typo in typos:
        islands = [
            each.model_copy(update={"number": typo.number}) if each.at == typo.at else each
            for each in ODD.islands
        ]
        assert len(every_solution(ODD.model_copy(update={"islands": tuple(islands)}))) == 1


def test_numbers_that_need_a_higher_cap_say_so():
    assert "may share three bridges" in check(parse("3.4.1")).text
    assert "may share" not in check(ODD).text


def test_a_restricted_ladder_stops_and_says_where():
    walkthrough = solve(HARBOUR, max_level="easy")
    assert (walkthrough.verdict, walkthrough.stopped) == ("unique", "rules")
    assert {step.level for step in walkthrough.steps} == {"easy"}
    assert f"after step {len(walkthrough.steps)}" in walkthrough.text
    assert {step.rule for step in solve(HARBOUR, rules=["full-house"]).steps} == {"full-house"}


def test_several_solutions_stop_only_if_rules_left_out_had_more_to_say():
    assert solve(TWO_WAYS, max_level="easy").stopped is None
    assert solve(TWO_WAYS, rules=["full-house"]).stopped == "rules"


def test_no_time_gives_no_verdict():
    walkthrough = solve(HARBOUR, time_limit=0)
    assert (walkthrough.verdict, walkthrough.stopped, walkthrough.rating.score) == ("undecided", "time", None)
    assert check(HARBOUR, time_limit=0).verdict == "undecided"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rules": ["fullhouse"]}, "full-house"),
        ({"max_level": "x"}, "tricky"),
        ({"time_limit": -1}, "seconds"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(InputError, match=words):
        solve(SMALL, **options)


def test_a_long_thin_board_overflows_nothing():
    """One path of 1,600 islands, which winds to and fro between crosses."""
    puzzle = parse("\n".join(["1" + "2" * 199, *["2" * 200] * 6, "1" + "2" * 199]))
    turns = {("GR" if row % 2 else "A") + str(row) for row in range(1, 8)}
    walls = [(a, b) for a, b in puzzle.pairs() if a[:-1] == b[:-1] and a not in turns]
    position = puzzle.with_links(Link(a=a, b=b, min=0, max=0) for a, b in walls)
    indexed = IndexedPuzzle(position)
    attempt = Attempt(
        Position(indexed.board, indexed.bounds(position.links)), indexed.places, LADDER, math.inf
    )
    assert (attempt.verdict, sum(attempt.solutions[0])) == ("unique", 1599)
    assert hint(position).status == "hint"


def test_the_checker_refuses_each_way_to_break_the_rules():
    ring = IndexedPuzzle(RING).board
    assert is_solution(ring, [1, 1, 1, 1])
    assert not is_solution(ring, [1, 1, 1, 0])
    assert not is_solution(ring, [2, 0, 0, 2])
    crossed = IndexedPuzzle(parse(".??\n?.?\n.?.")).board
    assert not is_solution(crossed, [1] * len(crossed.ends))


def test_every_rule_id_keeps_its_name(snapshot):
    assert {rule.id: rule.level for rule in RULES.values()} == snapshot
