from itertools import combinations

import pytest

from hashi_tutor.painting.pictures import picture
from hashi_tutor.scenes.legend import MARKS, Sample, key, key_entry, marks_used
from hashi_tutor.scenes.scene import Scene, Span, Spot, View
from hashi_tutor.words.voice import Voice
from tests.painting.pixels import LIGHT, grey_difference, opened
from tests.painting.test_marks import SPAN_MARKS, SPOT_MARKS
from tests.scenes.boards import grid, web

PUZZLE = grid("1.2.....1")


@pytest.mark.parametrize("on_web", [False, True])
def test_each_mark_has_a_sample_of_its_own(on_web):
    samples = {mark: opened(picture(Sample(mark, on_web), LIGHT, "png")) for mark in MARKS}
    for one, other in combinations(MARKS, 2):
        assert grey_difference(samples[one], samples[other]) >= 20, (one, other)


def test_a_key_has_only_the_marks_in_use_each_with_its_caption():
    scenes, voice = [Scene(puzzle=PUZZLE, spans=(Span(a="A1", b="C1", known=1, new=1),))], Voice(PUZZLE)
    assert [entry.mark for entry in key(scenes, voice)] == ["known-bridge", "new-bridge"]
    assert key(scenes, voice, familiar=False) == [("new-bridge", "New bridge", Sample("new-bridge"))]
    assert len({key_entry(mark, voice).caption for mark in MARKS}) == len(MARKS)


def test_marks_are_listed_once_in_a_fixed_order():
    first = Scene(puzzle=PUZZLE, spots=(Spot(at="A1", finished=True),), spans=(Span(a="A1", b="C1", new=1),))
    second = Scene(puzzle=PUZZLE, spans=(Span(a="A1", b="C1", known=1, new=1),))
    assert marks_used([first, second]) == ["known-bridge", "new-bridge", "finished-island"]


def test_every_mark_in_the_key_can_be_used():
    scenes = [Scene(puzzle=PUZZLE, spans=(Span(a="A1", b="C1", **marks),)) for marks in SPAN_MARKS]
    scenes += [Scene(puzzle=web(1, 3), spots=(Spot(at="A1", **marks),)) for marks in SPOT_MARKS]
    scenes += [
        Scene(puzzle=PUZZLE, spans=(Span(a="A1", b="C1", label=word),)) for word in ("if", "then", "off")
    ]
    scenes += [Scene(puzzle=PUZZLE, spots=(Spot(at="A1", label="+1"),))]
    assert marks_used(scenes) == list(MARKS)


def test_marks_out_of_view_are_not_listed():
    scene = Scene(
        puzzle=PUZZLE,
        spots=(Spot(at="A1", fault=True),),
        spans=(Span(a="A1", b="C1", new=1), Span(a="C1", b="I1", known=1)),
        view=View(left=5, top=0, right=8, bottom=0),
    )
    assert marks_used([scene]) == ["known-bridge"]
