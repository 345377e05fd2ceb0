"""What each level of a hint shows the page, and what it holds back."""

import json

import pytest

from hashi_tutor import add_marks
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.page.dispatch import dispatch
from tests.boards import HARBOUR


def advice(puzzle, level, **more):
    body = {"puzzle": puzzle.model_dump(mode="json"), "level": level, **more}
    return json.loads(dispatch("hints/advice", json.dumps(body)))


def spans(answer, mark):
    return {(span["a"], span["b"]) for panel in answer["panels"] for span in panel["spans"] if span.get(mark)}


@pytest.mark.parametrize("rule", ["connectivity-cut", "no-through-road"])
def test_the_way_out_is_left_for_the_last_level(rule):
    position = lesson_boards(rule)[0]
    reasoning, move = advice(position, 3), advice(position, 4)
    (ends,) = ((link["a"], link["b"]) for link in move["draw"])
    ringed = {spot["at"] for spot in reasoning["panels"][-1]["spots"] if spot.get("role") == "focus"}
    assert len(ringed & set(ends)) == 1
    assert ends not in spans(reasoning, "route") | spans(reasoning, "new")
    assert ends in spans(move, "new")


@pytest.mark.parametrize("marks", ["C1=E1", "C1=E1 B9xD9"])
def test_only_the_last_level_blames_a_mark(marks):
    position = add_marks(HARBOUR, marks)
    why, what = advice(position, 3), advice(position, 4)
    assert (why["wrong"], why["keep"]) == ([], [])
    assert why["panels"] and not spans(why, "fault")
    (wrong,) = what["wrong"]
    assert spans(what, "fault") == {(wrong["a"], wrong["b"])}
    assert what["keep"] == ([{"a": "C1", "b": "E1", "min": 1, "max": 2}] if wrong["a"] == "C1" else [])


def test_a_chain_is_listed_under_its_what_if():
    answer = advice(lesson_boards("what-if")[0], 4)
    move, trial, *_ = answer["parts"]
    assert (move["role"], trial["heading"], answer["rule"]) == ("move", "What-if", "what-if")
    assert trial["text"].startswith("Suppose")
    assert f"(2) {trial['parts'][1]['text']}" in answer["text"]


def test_doubts_about_a_picture_reach_the_words():
    assert "misread" in advice(add_marks(HARBOUR, "C1=E1"), 1, doubtful=True)["text"]
