from hashi_tutor.page.panels import elements, page_plan, panels
from hashi_tutor.scenes.scene import Scene, Span, Spot
from hashi_tutor.scenes.shapes.marks import layers, shapes_of
from hashi_tutor.words.voice import Voice
from tests.scenes.boards import grid


def test_the_page_gets_the_tutors_marks_as_shapes_and_keeps_the_players_own():
    puzzle, spots = grid("2.3", "...", "1.2"), (Spot(at="A1", role="focus"),)
    tutors = Span(a="A1", b="C1", known=1, new=1)
    players = Span(a="C1", b="C3", known=1), Span(a="A3", b="C3", limit=0)
    (panel,) = panels([Scene(puzzle=puzzle, spots=spots, spans=(tutors, *players))], Voice(puzzle))
    under = panel["shapes"]["under"]
    assert [name for name, _, _ in under] == ["halo-focus", "bridge known", "bridge new"]
    assert [each for _, _, parts in under for each in parts] == elements(
        shapes_of(layers(page_plan(puzzle), spots, [tutors]).under)
    )
    assert list(panel["key"]) == ["new-bridge", "focus-island"]
