"""The clearest path is sound, no heavier than it must be, and free of detours."""

from functools import cache

import pytest

from hashi_tutor import InputError, add_marks, generate, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.records.step import mentioned
from hashi_tutor.rules.ladder import LEVELS, RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.observations import condensed, observation
from hashi_tutor.rules.techniques import starving_bridge
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.verdicts.replay import replay as replay_saved
from hashi_tutor.words.voice import Voice
from tests.boards import HARBOUR, ODD, with_drawn
from tests.rules.random_boards import puzzle_with
from tests.teaching.replay import replay


@cache
def both_paths():
    boards = [board.with_links(()) for rule in list(RULES)[8:-1] for board in lesson_boards(rule)]
    boards += [generate(11, 11, level=level, seed=seed) for level in ("medium", "hard") for seed in range(4)]
    return [(solve(board), solve(board, path="clearest")) for board in boards]


def harder(walkthrough):
    return [step for step in walkthrough.steps if step.level != "easy"]


def heaviest(walkthrough):
    needs, most = {island.at: island.number for island in walkthrough.puzzle.islands}, 0
    for step in walkthrough.steps:
        if step.level != "easy":
            most = max(most, sum(needs[at] != 0 for at in mentioned(step)))
        for was, now in zip(step.before, step.changes, strict=True):
            needs.update({at: needs[at] - now.min + was.min for at in (now.a, now.b) if needs[at]})
    return most


def test_it_ends_where_the_easiest_path_does_and_moves_no_rating():
    for easiest, clearest in both_paths():
        assert (easiest.path, clearest.path) == ("easiest", "clearest")
        assert (clearest.rating, clearest.solutions) == (easiest.rating, easiest.solutions)
        assert max(LEVELS.index(step.level) for step in clearest.steps) == LEVELS.index(easiest.rating.level)
        replay_saved(clearest)


def test_it_is_lighter_and_shorter():
    paths = both_paths()
    assert all(heaviest(clearest) <= max(6, heaviest(easiest)) for easiest, clearest in paths)
    assert sum(heaviest(clearest) < heaviest(easiest) for easiest, clearest in paths) >= 3
    assert sum(len(harder(clearest)) for _, clearest in paths) < sum(len(harder(each)) for each, _ in paths)


def test_no_step_above_easy_is_a_detour():
    """With all that came before it known, the easy moves alone still need it."""
    for _, clearest in both_paths():
        for step in harder(clearest):
            earlier = clearest.steps[: clearest.steps.index(step)]
            position = with_drawn(clearest.puzzle, [link for each in earlier for link in each.changes])
            assert step.stalled
            assert not solve(position, max_level="easy").steps
            later = clearest.steps[len(earlier) + 1 :]
            used = {(link.a, link.b) for each in later for link in each.because.links}
            assert any(
                (now.a, now.b) in used or now.min > was.min
                for was, now in zip(step.before, step.changes, strict=True)
            )


@pytest.mark.parametrize("verdict", ["unique", "multiple", "none"])
def test_every_step_holds_on_boards_of_every_sort(verdict):
    for seed in range(40):
        puzzle = puzzle_with(verdict, seed)
        easiest, clearest = solve(puzzle), solve(puzzle, path="clearest")
        replay(puzzle, clearest.steps)
        replay_saved(clearest)
        assert (clearest.verdict, clearest.stopped) == (easiest.verdict, easiest.stopped)
        ends = [
            {(link.a, link.b): link.min for step in each.steps for link in step.changes if link.min}
            for each in (easiest, clearest)
        ]
        assert ends[0].items() <= ends[1].items() or (
            verdict == "multiple" and ends[0].keys() <= ends[1].keys()
        )


def test_cases_that_fail_for_one_reason_are_one_and_all_that_follows_is_told_together():
    """The 5 may not go both up and right, which would wall in the 1."""
    puzzle = parse("..?..\n.?.1.\n?.5.?\n...?.\n..?..")
    indexed = IndexedPuzzle(puzzle)
    position = Position(indexed.board)
    found = list(starving_bridge.find(position, [indexed.names.index("C3")]))
    assert [len(each.cases) for each in found] == [3, 3]
    (step,) = Recorder(indexed, Voice(puzzle)).record([observation(position, found[0], found)])
    (case,) = step.cases
    assert [(each.a, each.b, each.more) for each in case.added] == [("C1", "C3", 1), ("C3", "E3", 1)]
    assert step.text.endswith("So C3 sends at least one bridge to the left and one down.")
    assert len(StepScenes(puzzle).answer(step)) == 1
    assert condensed(position, found[0]).changes == found[0].changes
    replay(puzzle, [step])


def test_it_keeps_to_the_marks_the_allowed_rules_and_the_time():
    assert solve(add_marks(HARBOUR, "A1=C1"), path="clearest").solutions == solve(HARBOUR).solutions
    assert solve(HARBOUR, path="clearest", max_level="easy").stopped == "rules"
    assert solve(HARBOUR, path="clearest", time_limit=0).stopped == "time"
    assert solve(ODD, path="clearest").steps == solve(ODD).steps
    with pytest.raises(InputError, match="easiest, clearest"):
        solve(HARBOUR, path="shortest")
