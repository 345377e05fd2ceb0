"""Every rule against brute force, on positions from engine runs and on random ones, sound or not."""

from collections import Counter
from typing import get_args

import pytest

from hashi_tutor.rules.model.deduction import DeadEndKind
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import what_if
from tests.rules.justification import assert_justified
from tests.rules.positions import NAMED, SEARCH, contradictions
from tests.rules.samples import samples
from tests.rules.story import assert_story_is_true

# So that no check passes for want of anything to check.
FEWEST_FINDS = 30


def snapshot(position):
    return [list(getattr(position, name)) for name in Position.__slots__ if name not in ("board", "deadline")]


def checked_finds(find, chosen):
    """All that a finder says of these samples, once it has been checked."""
    checked = []
    for sample in chosen:
        position = sample.position
        before = snapshot(position)
        found = list(find(position, range(position.board.size)))
        try:
            assert snapshot(position) == before, "the finder changed the position"
            for deduction in found:
                assert_keeps_solutions(deduction, sample.solutions)
                assert position.narrows(deduction.changes)
                assert_justified(position, deduction)
                assert_story_is_true(position, deduction)
        except AssertionError as error:
            error.add_note(f"in {sample.name}")
            raise
        checked += found
    return checked


def assert_keeps_solutions(deduction, solutions):
    assert deduction.changes or not solutions, (
        f"a contradiction in a position that can be solved: {deduction}"
    )
    for link, fewest, most in deduction.changes:
        assert all(fewest <= solution[link] <= most for solution in solutions), deduction


@pytest.mark.parametrize("rule", NAMED, ids=lambda rule: rule.id)
def test_a_named_rule_is_sound(rule):
    solvable = [sample for sample in samples() if sample.solutions]
    impossible = [sample for sample in samples() if not sample.solutions]
    assert len(checked_finds(rule.find, solvable)) >= FEWEST_FINDS
    assert checked_finds(rule.find, impossible)


def test_contradictions_are_sound():
    kinds = Counter(deduction.dead_end.kind for deduction in checked_finds(contradictions, samples()))
    assert min(kinds[kind] for kind in get_args(DeadEndKind)) >= 5


def test_what_ifs_are_sound():
    def find(position, _):
        return filter(None, [what_if.find(position, SEARCH)])

    # Where the engine needed a harder rule, a what-if has to find some argument of its own.
    chosen = [sample for sample in samples() if sample.step and sample.step.cases]
    chosen += [sample for sample in samples() if sample.step and sample.step.suppose]
    chosen += [sample for sample in samples() if "played" in sample.name and any(sample.position.free)][::4]
    found = checked_finds(find, chosen)
    assert len(found) >= FEWEST_FINDS
    assert max(len(deduction.chain) for deduction in found) > 3


def test_the_steps_of_a_run_are_true_when_they_are_taken():
    """The engine keeps a deduction while other steps go by, so its numbers could go stale."""
    taken = [sample for sample in samples() if sample.step]
    assert len(taken) >= FEWEST_FINDS
    for sample in taken:
        assert_justified(sample.position, sample.step)
        assert_story_is_true(sample.position, sample.step)


def test_the_samples_are_of_every_sort():
    boards = [sample.position.board for sample in samples()]
    assert {board.cap for board in boards} == {1, 2, 3, 4}
    assert any(None in board.numbers for board in boards)
    assert {min(2, len(sample.solutions)) for sample in samples()} == {0, 1, 2}
