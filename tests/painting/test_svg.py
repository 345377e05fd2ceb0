from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageFilter

from hashi_tutor.painting.pictures import picture_size
from hashi_tutor.painting.svg import svg_lines, to_svg
from hashi_tutor.scenes.legend import MARKS, SAMPLES
from hashi_tutor.scenes.scene import Scene, Span, Spot, View
from hashi_tutor.scenes.shapes.drawing import drawing
from hashi_tutor.scenes.shapes.shape import Text, text_width
from hashi_tutor.scenes.style import Style
from tests.painting.pixels import LIGHT, drawn, opened
from tests.scenes.boards import grid, mid_solve, web


def with_every_mark(puzzle):
    marks = [SAMPLES[mark] for mark in MARKS]
    spans = zip((mark for mark in marks if isinstance(mark, Span)), puzzle.pairs(), strict=False)
    spots = zip((mark for mark in marks if isinstance(mark, Spot)), puzzle.islands, strict=False)
    return Scene(
        puzzle=puzzle,
        spans=tuple(span.model_copy(update={"a": a, "b": b}) for span, (a, b) in spans),
        spots=tuple(spot.model_copy(update={"at": island.at}) for spot, island in spots),
    )


GRID = with_every_mark(grid(*["1.2.3.4.5", "........."] * 3))
CROP = mid_solve(30, 30).model_copy(update={"view": View(left=9, top=0, right=20, bottom=9)})


@pytest.fixture(scope="module")
def rendered(browser):
    page = browser.new_page()

    def render(scene, style):
        width, height = picture_size(scene, style)
        page.set_viewport_size({"width": width, "height": height})
        page.set_content(f'<body style="margin: 0; display: flex">{to_svg(scene, style)}')
        return opened(page.screenshot()).convert("RGB")

    yield render
    page.close()


def disagreement(svg, scene, style):
    """The largest difference from the PNG, out of 255: away from lettering, and within it.

    Edges are smoothed differently, so both are blurred. Letters are in another font, so get more blur.
    """
    png = drawn(scene, style)
    assert svg.size == png.size
    fine, coarse = (
        ImageChops.difference(*(image.filter(ImageFilter.GaussianBlur(radius)) for image in (svg, png)))
        for radius in (1.5, 6)
    )
    for text in drawing(scene, style).shapes:
        if isinstance(text, Text):
            (x, y), across, down = text.at, text_width(text.words, text.size) / 2 + 4, text.size / 2 + 3
            fine.paste(0, tuple(map(round, (x - across, y - down, x + across, y + down))))
    return [max(high for _, high in image.getextrema()) for image in (fine, coarse)]


@pytest.mark.parametrize(
    ("scene", "style"),
    [
        (GRID, LIGHT),
        (GRID, Style("dark", coordinates=False)),
        (CROP, Style("print")),
        (with_every_mark(web(3, 6, hub=True)), LIGHT),
    ],
    ids=["grid", "dark", "crop", "web"],
)
def test_chromium_shows_the_svg_as_the_png(rendered, scene, style):
    shapes, lettering = disagreement(rendered(scene, style), scene, style)
    assert shapes < 40
    assert lettering < 45


@pytest.mark.parametrize("mark", ["known-bridge", "known-cross", "route"])
def test_the_comparison_would_notice_one_missing_mark(rendered, mark):
    others = GRID.spans[: MARKS.index(mark)] + GRID.spans[MARKS.index(mark) + 1 :]
    assert disagreement(rendered(GRID.model_copy(update={"spans": others}), LIGHT), GRID, LIGHT)[0] > 80


def test_a_tag_stays_text():
    label = '<b a="&">'
    root = ElementTree.fromstring(
        to_svg(Scene(puzzle=grid("1.1"), spots=(Spot(at="A1", label=label),)), LIGHT)
    )
    assert label in [element.text for element in root]


def test_one_more_bridge_is_one_more_line():
    before, after = (Scene(puzzle=grid("2.2"), spans=spans) for spans in ((), (Span(a="A1", b="C1", new=1),)))
    assert len(set(svg_lines(after, LIGHT)) ^ set(svg_lines(before, LIGHT))) == 1
