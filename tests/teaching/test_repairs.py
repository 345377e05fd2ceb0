"""What is offered for a puzzle with no solution or several."""

import math
import random

import pytest

from hashi_tutor import check, generate, parse, rate
from hashi_tutor.records.results import Typo
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts import mends, repairs
from hashi_tutor.teaching.verdicts.mends import MOST_CHANGES, changed, find_mends
from tests.teaching.replay import every_solution

SQUARE = "3.3\n...\n3.3"
TWO_SQUARES = "3.4.2.4.3\n.........\n3.3...3.3"


def mends_of(puzzle):
    indexed = IndexedPuzzle(puzzle)
    bridges = [0] * len(indexed.board.ends)
    for link in check(puzzle).solutions[0]:
        bridges[indexed.index(link)] = link.min
    return find_mends(indexed, [bridges], math.inf)


@pytest.mark.parametrize(
    "text",
    [
        SQUARE,
        TWO_SQUARES,
        '{"width": 3, "height": 1, "islands": [{"at": "A1", "number": null}, {"at": "C1", "number": null}]}',
        '{"kind": "web", "numbers": [[2, 2, 2], [3, 3, 3]]}',
    ],
)
def test_each_mend_leaves_one_solution_at_its_level(text):
    puzzle = parse(text)
    assert len(every_solution(puzzle)) > 1
    found = mends_of(puzzle)
    assert found.mends
    for mend, level in zip(found.mends, found.mend_levels, strict=True):
        assert len(every_solution(changed(puzzle, mend))) == 1
        assert rate(changed(puzzle, mend)).level == level
    assert [len(mend) for mend in found.mends] == sorted(map(len, found.mends))


def test_one_bridge_mends_one_loose_place_and_two_need_more():
    for text, total in ((SQUARE, 2), (TWO_SQUARES, 4)):
        shown = {island.at: island.number for island in parse(text).islands}
        assert sum(abs(new.number - shown[new.at]) for new in mends_of(parse(text)).mends[0]) == total


def test_a_very_loose_puzzle_gets_none():
    middle = ".".join(["4.4.2"] * MOST_CHANGES)
    top = f"3.4.2.{middle}.4.3"
    puzzle = parse("\n".join((top, "." * len(top), ".".join(["3.3.."] * (MOST_CHANGES + 1) + ["3.3"]))))
    assert check(puzzle).verdict == "multiple"
    assert mends_of(puzzle).mends == ()


def test_typos_come_smallest_first_and_then_by_single_bridges():
    chance, compared = random.Random(1), 0
    for seed in range(12):
        sound = generate(7, 7, seed=seed)
        slipped = chance.choice(sound.islands)
        puzzle = changed(sound, [Typo(at=slipped.at, number=slipped.number + 1)])
        typos, shown = check(puzzle).repairs.typos, {island.at: island.number for island in puzzle.islands}
        assert Typo(at=slipped.at, number=slipped.number) in typos
        keys = [
            (abs(typo.number - shown[typo.at]), -sum(link.min == 1 for link in solution))
            for typo in typos
            for solution in check(changed(puzzle, [typo])).solutions
        ]
        assert keys == sorted(keys)
        compared += len(set(keys)) > 1
    assert compared > 5


@pytest.mark.parametrize(("text", "search"), [("4.4.2\n.....\n3.3.1", repairs), (SQUARE, mends)])
def test_a_search_that_is_cut_short_says_so(monkeypatch, text, search):
    whole = check(parse(text))
    monkeypatch.setattr(search, "SECONDS", -1)
    short = check(parse(text))
    assert (whole.repairs.stopped, short.repairs.stopped) == (None, "time")
    assert (short.verdict, short.stopped) == (whole.verdict, None)
