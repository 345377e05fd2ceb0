import json

import pytest

from hashi_tutor import InputError, Link, add_marks, parse
from hashi_tutor.generator.stored import lesson_boards, turned
from hashi_tutor.page.dispatch import dispatch
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.teaching.hints.practice import Drill
from hashi_tutor.words.transcript import plain
from hashi_tutor.words.voice import Voice
from tests.boards import HARBOUR, TWO_WAYS
from tests.teaching.replay import replay
from tests.words.reading import check_prose


def marks(text):
    return add_marks(HARBOUR, text).links


@pytest.mark.parametrize("rule", RULES)
def test_every_drill_can_be_answered_and_is_judged(rule):
    position = turned(lesson_boards(rule)[1], len(rule))
    drill = Drill(position, rule, 60)
    hints = [drill.hint(level) for level in (1, 2, 3, 4)]
    answer = hints[-1]
    assert {hint.rule for hint in hints} == {step.rule for step in answer.steps} == {rule}
    assert [bool(hint.draw) for hint in hints] == [False, False, False, True]
    assert len({hint.text for hint in hints}) == 4
    replay(position, answer.steps)

    right = drill.judge(answer.draw)
    assert (right.verdict, right.done) == ("right", True)
    assert drill.judge(()).verdict == drill.judge(position.links).verdict == "none"

    step = answer.steps[0]
    was, now = next(
        pair for pair in zip(step.before, step.changes, strict=True) if pair[1].a == answer.draw[0].a
    )
    low, high = (was.min, now.min - 1) if now.min > was.min else (now.max + 1, 2)
    denial = [Link(a=now.a, b=now.b, min=low, max=high)]
    wrong = drill.judge(denial)
    assert (wrong.verdict, wrong.done) == ("wrong", False)
    last = wrong.steps[-1]
    assert (Voice(drill.position_with(denial)).gist(last) if wrong.steps[1:] else last.text) in plain(
        wrong.parts, True
    )
    replay(drill.position_with(denial), wrong.steps)
    for told in (*hints, right, wrong):
        check_prose(plain(told.parts, in_full=True))


def test_a_step_can_be_marked_a_bridge_at_a_time():
    drill = Drill(HARBOUR, "full-house", 60)
    judged = [drill.judge(marks(text)) for text in ("A1-C1", "A1=C1", "A1=C1 A1=A4")]
    assert [(each.verdict, each.done) for each in judged] == [("right", False)] * 2 + [("right", True)]


def test_at_most_one_is_an_answer():
    drill = Drill(parse("2.2\n...\n2.2"), "isolated-pair", 60)
    assert "Mark “at most one”" in drill.hint(4).text
    assert drill.judge([Link(a="A1", b="C1", min=0, max=1)]).done
    assert drill.judge([Link(a="A1", b="C1", min=0, max=0)]).verdict == "wrong"
    ahead = drill.judge([Link(a="A1", b="C1", min=1, max=2)])
    assert ahead.verdict == "other"
    assert "a step ahead" in plain(ahead.parts, in_full=True)


def test_more_than_the_rule_shows_is_true_but_not_by_it():
    drill = Drill(parse("3.3.1\n.....\n1...."), "one-short-of-full", 60)
    judged = drill.judge([Link(a="A1", b="C1", min=2, max=2)])
    assert judged.verdict == "other"
    assert "does not show that much" in plain(judged.parts, in_full=True)


def test_a_true_move_by_another_rule_is_named_as_such():
    judged = Drill(HARBOUR, "one-short-of-full", 60).judge(marks("A1=C1"))
    assert (judged.verdict, judged.done) == ("other", False)
    assert "full house" in plain(judged.parts, in_full=True)


def test_a_position_that_is_no_drill_is_refused():
    with pytest.raises(InputError, match="exactly one solution"):
        Drill(TWO_WAYS, "full-house", 60)
    with pytest.raises(InputError, match="finds nothing"):
        Drill(HARBOUR, "crossing-block", 60).hint(1)
    with pytest.raises(InputError, match="not neighbours"):
        Drill(HARBOUR, "full-house", 60).judge([Link(a="A1", b="E1", min=1, max=2)])


def test_the_page_is_answered():
    position = lesson_boards("crossing-block")[0]
    body = {"puzzle": position.model_dump(mode="json"), "rule": "crossing-block"}

    def ask(job, **more):
        return json.loads(dispatch(f"practice/{job}", json.dumps(body | more)))

    told = [ask("advice", level=level) for level in (1, 2, 3, 4)]
    assert all(each["panels"] and each["rule_name"] == "Crossing block" for each in told)
    crosses = told[-1]["draw"]
    assert [link["max"] for link in crosses] == [0] * len(crosses)
    right = ask("judgement", marks_made=crosses)
    wrong = ask("judgement", marks_made=[crosses[0] | {"min": 1, "max": 2}])
    assert (right["verdict"], right["done"], wrong["verdict"]) == ("right", True, "wrong")
    assert "may not cross" in wrong["parts"][0]["text"]
    assert right["panels"] and wrong["panels"]
