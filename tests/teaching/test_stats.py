"""Describing a collection, checked on boards that are small enough to count by eye."""

import json
from shlex import split

import pytest

from hashi_tutor import InputError, add_marks, parse, rate
from hashi_tutor.teaching.stats import Stats, describe
from tests.cli.running import run

# A1=C1, C1=C3 and C3-A3, with a full house at C1 and one short of full at C3.
CORNER = "2.4\n...\n1.3"
# Two single bridges. A 1 with one neighbour is one short of full.
LINE = "1.2.1"
AMBIGUOUS = "3.3\n...\n3.3"
WEB = '{"kind": "web", "numbers": [[3, 3, "?"]]}'


def test_the_counts():
    stats = describe(map(parse, [CORNER, LINE, AMBIGUOUS]))
    assert (stats.format, stats.puzzles, stats.verdicts) == (1, 3, {"unique": 2, "multiple": 1})
    assert dict(stats.islands) == {"min": 3, "median": 4, "mean": 3.6667, "max": 4}
    assert (stats.density.min, stats.density.max) == (0.4444, 0.6)
    assert (stats.neighbours, stats.mean_neighbours) == ({1: 2, 2: 9}, 1.8182)
    assert list(stats.numbers.items()) == [("1", 3), ("2", 2), ("3", 5), ("4", 1)]
    assert stats.double_share == 2 / 5
    assert dict(stats.openings) == {"full_house": 0.3333, "one_short_of_full": 1, "either": 1}
    assert (stats.levels, stats.hardest_rules) == ({"easy": 2}, {"last-neighbour": 1, "full-house": 1})


def test_a_web_has_no_density_and_may_have_unknown_knots():
    stats = describe([parse(WEB)])
    assert (stats.density, stats.numbers, stats.double_share) == (None, {"3": 2, "?": 1}, 0)


def test_nothing_is_made_up_for_boards_without_one_solution():
    stats = describe([parse(AMBIGUOUS), parse("1.2")])
    assert (stats.double_share, stats.levels, stats.hardest_rules) == (None, {}, {})


def test_marks_are_ignored():
    assert describe([add_marks(parse(CORNER), "A1xC1")]) == describe([parse(CORNER)])


def test_given_ratings_are_used():
    puzzle = parse(CORNER)
    rating = rate(puzzle).model_copy(update={"level": "hard"})
    assert describe([puzzle], [rating]).levels == {"hard": 1}
    with pytest.raises(InputError, match="one rating"):
        describe([puzzle, puzzle], [rating])


def test_an_empty_collection_is_refused():
    with pytest.raises(InputError, match="no puzzles"):
        describe([])


@pytest.fixture
def folder(tmp_path):
    for name, text in {"a.txt": CORNER, "b.txt": LINE}.items():
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_prints_one_object(folder, jobs):
    ran = run(*split(f"stats --json --jobs {jobs}"), folder)
    assert ran.status == 0
    assert Stats.model_validate_json(ran.out) == describe(map(parse, [CORNER, LINE]))


def test_the_table(folder):
    rows = [line.split() for line in run(*split("stats --jobs 1"), folder).out.splitlines()]
    assert ["Double", "bridges", "40%"] in rows
    assert ["Level", "easy", "2", "100%"] in rows


def test_a_bad_file_does_not_stop_the_rest(folder):
    ran = run(*split("stats --json --jobs 1"), folder / "missing.txt", folder)
    error, summary = map(json.loads, ran.out.splitlines())
    assert (ran.status, set(error), summary["puzzles"]) == (2, {"format", "source", "error"}, 2)
    assert "missing.txt" in ran.err


def test_a_puzzle_at_fault_is_counted_and_sets_the_status(folder):
    (folder / "c.txt").write_text(AMBIGUOUS)
    ran = run(*split("stats --json --jobs 1"), folder)
    assert (ran.status, json.loads(ran.out)["puzzles"]) == (1, 3)
