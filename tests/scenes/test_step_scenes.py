import pytest

from hashi_tutor import add_marks, generate, hint, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.records.cells import named_cell
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.scenes.hint_scenes import StepScenes, hint_panels, solution_panels
from hashi_tutor.scenes.legend import marks_used
from hashi_tutor.words.facts import cluster, spotlight
from hashi_tutor.words.voice import Voice
from tests.boards import HARBOUR, TWO_WAYS


def marks(scene):
    """What a scene adds to the position, in a form that can be read in a snapshot."""
    found = [scene.caption] if scene.caption else []
    for mark in (*scene.spots, *scene.spans):
        fields = mark.model_dump(exclude_defaults=True, exclude={"known", "finished"})
        place = "-".join(fields.pop(key) for key in ("at", "a", "b") if key in fields)
        if fields:
            found.append(f"{place}: " + ", ".join(f"{key}={value}" for key, value in fields.items()))
    return sorted(found)


@pytest.mark.parametrize("rule", list(RULES)[:-1])
def test_the_scenes_of_each_rule(rule, snapshot):
    position = lesson_boards(rule)[0]
    assert list(map(marks, StepScenes(position).panels(solve(position).steps[0]))) == snapshot


def test_a_what_if_is_numbered_as_its_chain():
    position = lesson_boards("what-if")[0]
    step = solve(position).steps[0]
    scene = StepScenes(position).panels(step)[0]
    labels = {label for mark in (*scene.spots, *scene.spans) for label in mark.label.split(",") if label}
    assert labels == {"if", *(str(number + 1) for number in range(len(step.chain)))}
    assert not any(span.new for span in scene.spans)
    assert any(spot.fault or spot.shaded for spot in scene.spots) or any(span.fault for span in scene.spans)


@pytest.mark.parametrize("rule", ["forced-seal", "forced-shortage", "what-if"])
def test_a_trial_is_followed_by_its_conclusion(rule):
    position = lesson_boards(rule)[0]
    step = solve(position).steps[0]
    _, outcome = StepScenes(position).panels(step)
    concluded = [(span.a, span.b) for span in outcome.spans if span.new or span.limit_standing == "new"]
    assert concluded == [(link.a, link.b) for link in step.changes]
    assert not any(span.supposed for span in outcome.spans)


def test_a_hints_picture_gives_away_no_more_than_its_words():
    full = hint(HARBOUR)
    scenes = [hint_panels(hint(HARBOUR, level=level), full)[0] for level in (1, 2, 3, 4)]
    assert marks(scenes[0]) == marks(scenes[1]) == ["A1: role=focus"]
    assert [any(span.route for span in scene.spans) for scene in scenes] == [False, False, False, True]
    assert [any(span.new for span in scene.spans) for scene in scenes] == [False, False, False, True]


def test_a_wrong_mark_is_pointed_out_only_at_level_four():
    position = add_marks(HARBOUR, "C1=E1")
    scenes = [hint_panels(hint(position, level=level), hint(position))[0] for level in (1, 2, 3, 4)]
    assert [[span.b for span in scene.spans if span.fault] for scene in scenes] == [[], [], [], ["E1"]]


def test_two_solutions_mark_where_they_differ():
    scenes = solution_panels(TWO_WAYS, solve(TWO_WAYS).solutions)
    assert [sum(span.differs for span in scene.spans) for scene in scenes] == [4, 4]


def test_a_large_board_is_cropped_to_the_action():
    puzzle = generate(30, 24, level="easy", density=0.12)
    stage, cropped = StepScenes(puzzle), 0
    for step in solve(puzzle).steps[:40]:
        if view := stage.panels(step)[0].view:
            cropped += 1
            for column, row in (named_cell(end) for link in step.changes for end in (link.a, link.b)):
                assert view.left <= column <= view.right
                assert view.top <= row <= view.bottom
        stage.take(step)
    assert cropped > 30


@pytest.mark.parametrize("rule", list(RULES)[:-1])
def test_a_question_gives_nothing_away_and_shows_all_that_the_answer_needs(rule):
    position = lesson_boards(rule)[0].model_copy(update={"width": 40, "height": 40})
    step, scenes = solve(position).steps[0], StepScenes(position, is_compact=True)
    question = scenes.question(step)
    assert not {"new-bridge", "new-cross", "new-limit", "route"} & set(marks_used([question]))
    ringed = {spot.at for spot in question.spots if spot.role == "focus"}
    assert ringed == (set() if step.squares else set(spotlight(step)))
    outlined = {spot.at for spot in question.spots if spot.shaded or spot.side}
    assert outlined == set(cluster(step))
    assert outlined or "shaded" not in Voice(position).cue(step) + Voice(position).question(step)
    assert question.view is not None
    assert question.view == scenes.panels(step)[0].view


def test_progress_shows_just_the_bridges_of_its_steps_as_new():
    walkthrough, scenes = solve(HARBOUR), StepScenes(HARBOUR)
    for step in walkthrough.steps[:5]:
        scenes.take(step)
    scene = scenes.progress(walkthrough.steps[5:])
    assert marks_used([scene]) == ["known-bridge", "new-bridge", "finished-island"]
    assert {(span.a, span.b): span.known + span.new for span in scene.spans} == {
        (link.a, link.b): link.min for link in walkthrough.solutions[0] if link.min
    }
