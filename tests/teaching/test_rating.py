import pytest

from hashi_tutor import Island, Puzzle, add_marks, generate, rate, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.rules.ladder import LADDER, LEVELS, RANK
from tests.boards import HARBOUR, ODD, TWO_WAYS

PUZZLES = [lesson_boards(rule.id)[0].with_links(()) for rule in LADDER[:-1]]


def turned(puzzle):
    cells = {named_cell(island.at): island.number for island in puzzle.islands}
    islands = (Island(at=cell_name(puzzle.height - 1 - y, x), number=n) for (x, y), n in cells.items())
    return Puzzle(width=puzzle.height, height=puzzle.width, islands=tuple(islands))


def mirrored(puzzle):
    cells = {named_cell(island.at): island.number for island in puzzle.islands}
    islands = (Island(at=cell_name(y, x), number=n) for (x, y), n in cells.items())
    return Puzzle(width=puzzle.height, height=puzzle.width, islands=tuple(islands))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_hardest_rule_is_enough_and_is_needed(puzzle):
    rating = rate(puzzle)
    easier = [rule.id for rule in LADDER[: RANK[rating.hardest_rule]]]
    assert solve(puzzle, rules=easier).stopped == "rules"
    walkthrough = solve(puzzle, rules=[*easier, rating.hardest_rule])
    assert (walkthrough.stopped, walkthrough.rating) == (None, rating)
    used = [step.rule for step in walkthrough.steps]
    assert used.index(rating.hardest_rule) + 1 == rating.first_needed
    assert rating.counts == {rule: used.count(rule) for rule in used}
    assert LEVELS.index(rating.level) + 1 < rating.score < LEVELS.index(rating.level) + 2


@pytest.mark.parametrize("puzzle", PUZZLES[::2])
def test_turning_and_mirroring_change_nothing(puzzle):
    rating = rate(puzzle)
    for _ in range(4):
        puzzle = turned(puzzle)
        assert rate(puzzle) == rate(mirrored(puzzle)) == rating


def test_more_work_scores_higher_within_a_level():
    assert rate(generate(7, 7, level="easy")).score < rate(generate(15, 15, level="easy")).score


@pytest.mark.parametrize(("puzzle", "verdict"), [(ODD, "none"), (TWO_WAYS, "multiple")])
def test_a_broken_puzzle_is_never_rated(puzzle, verdict):
    rating = rate(puzzle)
    assert rating.verdict == verdict
    assert (rating.hardest_rule, rating.level, rating.score, rating.counts) == (None,) * 4


def test_marks_are_ignored_even_if_wrong():
    assert rate(add_marks(HARBOUR, "A1xC1")) == rate(HARBOUR)


def test_a_puzzle_beyond_the_allowed_rules_is_left_unrated():
    rating = rate(HARBOUR, max_level="easy")
    assert (rating.verdict, rating.stopped, rating.score) == ("unique", "rules", None)
