"""The check of premises must fail a bad step, or passing it means nothing."""

import pytest

from hashi_tutor.formats import add_marks, parse
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.techniques import isolated_pair, last_neighbour
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from tests.rules.justification import assert_justified

INDEXED = IndexedPuzzle(add_marks(parse("2.2.?\n.....\n?.?.?"), "A1-C1"))


def first_find(rule, marks):
    position = Position(INDEXED.board, INDEXED.bounds(add_marks(INDEXED.puzzle, marks).links))
    return position, next(rule.find(position, [INDEXED.names.index("A1")]))


@pytest.mark.parametrize(
    ("rule", "marks", "without"),
    [
        (isolated_pair, "", {"islands": ()}),
        (isolated_pair, "", {"connected": False}),
        (last_neighbour, "A1xA3", {"highs": ()}),
        (last_neighbour, "A1-C1:1..1", {"lows": ()}),
    ],
)
def test_a_step_with_a_premise_missing_is_refuted(rule, marks, without):
    position, step = first_find(rule, marks)
    assert_justified(position, step)
    with pytest.raises(AssertionError, match="refute"):
        assert_justified(position, step._replace(**without))


def test_a_step_may_not_cite_what_is_unknown():
    _, step = first_find(last_neighbour, "A1xA3")
    with pytest.raises(AssertionError, match="unknown low"):
        assert_justified(Position(INDEXED.board), step)
