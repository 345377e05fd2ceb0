from itertools import combinations

import pytest

from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.scene import Scene, Span, Spot
from hashi_tutor.scenes.style import PALETTES, Style
from tests.painting.pixels import LIGHT, drawn, grey_difference, runs, where
from tests.scenes.boards import grid, web

STANDINGS = ("known", "new", "supposed")
COLOURS = LIGHT.palette
PLUS = grid(".1.", "1.1", ".1.", max_bridges=2)

SPAN_MARKS = [
    *({standing: count} for standing in STANDINGS for count in (1, 2)),
    {"known": 1, "new": 1},
    {"known": 1, "supposed": 1},
    *({"limit": limit, "limit_standing": standing} for standing in STANDINGS for limit in (0, 1)),
    {"route": True},
    {"differs": True},
    *({"known": 1, flag: True} for flag in ("cited", "fault", "differs")),
    *({"limit": 0, flag: True} for flag in ("cited", "fault", "differs")),
    {"known": 1, "label": "1"},
]
SPOT_MARKS = [
    *({"role": role, "finished": done} for role in ("plain", "cited", "focus") for done in (False, True)),
    {"shaded": True},
    {"shaded": True, "finished": True},
    {"fault": True},
    *({"side": side, "shaded": True} for side in ("square", "diamond")),
    {"label": "1"},
]


@pytest.mark.parametrize("theme", PALETTES)
@pytest.mark.parametrize("puzzle", [grid("2.2"), grid("22"), web(1, 4)], ids=["apart", "touching", "web"])
def test_every_mark_differs_from_every_other_in_greyscale(puzzle, theme):
    a, b = puzzle.pairs()[0]
    scenes = [Scene(puzzle=puzzle, spans=(Span(a=a, b=b, **marks),)) for marks in SPAN_MARKS]
    scenes += [Scene(puzzle=puzzle, spots=(Spot(at=a, **marks),)) for marks in SPOT_MARKS]
    images = [drawn(scene, Style(theme)).convert("L") for scene in scenes]
    for (one, first), (other, second) in combinations(zip(SPAN_MARKS + SPOT_MARKS, images, strict=True), 2):
        assert grey_difference(first, second) >= 30, (one, other)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize(("standing", "colour"), [("known", COLOURS.ink), ("new", COLOURS.new)])
def test_bridges_can_be_counted_between_touching_ringed_islands(count, standing, colour):
    puzzle = grid("gg", max_bridges=4)
    spots = Spot(at="A1", role="focus"), Spot(at="B1", role="cited")
    image = drawn(Scene(puzzle=puzzle, spots=spots, spans=(Span(a="A1", b="B1", **{standing: count}),)))
    plan = plan_board(puzzle, None, 1.0)
    x, _ = plan.point((0.5, 0))
    assert runs([image.getpixel((x, y)) == colour for y in range(image.height)]) == count


@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_cross_and_the_bridges_over_its_only_cell_both_show_whole(count):
    puzzle = grid(".1.", "1.1", ".1.", max_bridges=max(2, count))
    bridges, cross = Span(a="B1", b="B3", known=count), Span(a="A2", b="C2", limit=0, limit_standing="new")
    both = drawn(Scene(puzzle=puzzle, spans=(bridges, cross)))
    assert where(both, COLOURS.ink) == where(drawn(Scene(puzzle=puzzle, spans=(bridges,))), COLOURS.ink)
    assert (
        where(both, COLOURS.new) == where(drawn(Scene(puzzle=puzzle, spans=(cross,))), COLOURS.new) != set()
    )


def test_crosses_on_two_links_through_one_cell_lie_apart():
    across, down = (
        where(drawn(Scene(puzzle=PLUS, spans=(Span(a=a, b=b, limit=0, limit_standing="new"),))), COLOURS.new)
        for a, b in (("A2", "C2"), ("B1", "B3"))
    )
    assert across and down and not across & down


def test_a_link_looks_the_same_from_either_end():
    marks = {"known": 1, "new": 1, "label": "2"}
    forward, backward = (
        drawn(Scene(puzzle=PLUS, spans=(Span(a=a, b=b, **marks),))) for a, b in (("A2", "C2"), ("C2", "A2"))
    )
    assert forward == backward


def test_badges_cover_no_bridge_and_no_other_badge():
    puzzle = grid("2.2", "...", "2.2")

    def picture(label):
        spans = tuple(Span(a=a, b=b, new=2, label=label) for a, b in puzzle.pairs())
        spots = tuple(Spot(at=island.at, finished=True, label=label) for island in puzzle.islands)
        return drawn(Scene(puzzle=puzzle, spans=spans, spots=spots))

    labelled = picture("1,4")
    # Only the tips of the pointers touch the bridges.
    assert len(where(picture(""), COLOURS.new) - where(labelled, COLOURS.new)) < 20
    alone = drawn(
        Scene(
            puzzle=puzzle,
            spots=tuple(
                Spot(at=island.at, finished=True, label="1,4" * (island.at == "A1"))
                for island in puzzle.islands
            ),
        )
    )
    assert len(where(labelled, COLOURS.ink)) > 7.5 * len(where(alone, COLOURS.ink)) > 0


def test_shading_follows_the_bridges_within_the_group():
    puzzle = grid("1..2..1")
    spans = Span(a="A1", b="D1", known=1), Span(a="D1", b="G1", known=1)
    spots = Spot(at="A1", shaded=True), Spot(at="D1", shaded=True)
    image, plan = drawn(Scene(puzzle=puzzle, spans=spans, spots=spots)), plan_board(puzzle, None, 1.0)
    assert image.getpixel(plan.point((1.5, 0.15))) == COLOURS.shade_wash
    assert image.getpixel(plan.point((4.5, 0.15))) == COLOURS.water


def test_shading_leaves_the_thread_to_the_frame_showing():
    puzzle = web(1, 4)
    shaded = drawn(Scene(puzzle=puzzle, spots=(Spot(at="A1", shaded=True),)))
    assert where(shaded, COLOURS.ink) == where(drawn(Scene(puzzle=puzzle)), COLOURS.ink)
