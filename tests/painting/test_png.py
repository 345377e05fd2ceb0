import subprocess
import sys

import pytest
from PIL import Image

from hashi_tutor.errors import InputError
from hashi_tutor.painting.indexed import indexed
from hashi_tutor.painting.pictures import picture
from hashi_tutor.records.puzzle import Island, Puzzle
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.scene import Scene, Span, Spot, View
from hashi_tutor.scenes.shapes.drawing import drawing
from hashi_tutor.scenes.shapes.shape import Text
from hashi_tutor.scenes.style import PALETTES, Style
from tests.painting.pixels import LIGHT, drawn, opened, where
from tests.scenes.boards import grid, mid_solve, web


def python(code):
    return subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stdout


def test_a_fresh_process_draws_the_same_bytes(tmp_path):
    scene = mid_solve(9, 9)
    (tmp_path / "scene.json").write_text(scene.model_dump_json())
    fresh = python(
        "import sys; from hashi_tutor.painting import pictures; from hashi_tutor.scenes import scene, style;"
        f"saved = scene.Scene.model_validate_json(open({str(tmp_path / 'scene.json')!r}).read());"
        "sys.stdout.buffer.write(pictures.picture(saved, style.Style(), 'png'))"
    )
    assert picture(scene, LIGHT, "png") == picture(scene, LIGHT, "png") == fresh


def test_svg_and_keys_need_no_pillow():
    code = (
        "import sys; from hashi_tutor.painting import pictures;"
        "from hashi_tutor.scenes import frames, legend, style;"
        "pictures.picture(legend.Sample('if-tag'), style.Style(), 'svg'); print('PIL' in sys.modules)"
    )
    assert python(code).strip() == b"False"


def test_a_busy_frame_is_a_small_palette_png():
    file = picture(mid_solve(13, 13), LIGHT, "png")
    assert opened(file).mode == "P"
    assert len(file) < 30_000


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_flat_colours_survive_the_palette(palette):
    swatch = Image.frombytes("RGB", (len(palette), 1), b"".join(map(bytes, palette)))
    assert indexed(swatch, palette).convert("RGB").tobytes() == swatch.tobytes()


def test_the_print_theme_is_all_grey():
    red, green, blue = drawn(mid_solve(7, 7), Style("print")).split()
    assert red == green == blue


@pytest.mark.parametrize("options", [{"theme": "sepia"}, {"scale": 0}, {"scale": 9}, {"scale": float("nan")}])
def test_a_bad_style_is_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Style(**options)


@pytest.mark.parametrize("scale", [0.5, 2])
@pytest.mark.parametrize("scene", [mid_solve(9, 9), Scene(puzzle=web(2, 5, hub=True))], ids=["grid", "web"])
def test_scale_multiplies_the_size(scene, scale):
    assert drawn(scene, Style(scale=scale)).width == pytest.approx(scale * drawn(scene).width, rel=0.04)


def test_the_largest_board_at_the_largest_scale_is_bounded():
    puzzle = Puzzle(width=200, height=200, islands=(Island(at="A1", number=1), Island(at="A2", number=1)))
    assert max(plan_board(puzzle, None, 4.0).size) < 4200


def test_a_crop_of_a_big_board_is_legible_at_800_pixels():
    scene = mid_solve(40, 60).model_copy(update={"view": View(left=20, top=30, right=35, bottom=41)})
    assert drawn(scene).width <= 800
    assert plan_board(scene.puzzle, scene.view, 1.0).unit >= 36


def test_a_bridge_runs_to_the_edge_of_the_view_and_no_further():
    puzzle, view = grid("1.........1"), View(left=3, top=0, right=6, bottom=0)
    image = drawn(Scene(puzzle=puzzle, spans=(Span(a="A1", b="K1", new=1),), view=view))
    columns = {x for x, _ in where(image, LIGHT.palette.new)}
    left, _, right, _ = plan_board(puzzle, view, 1.0).water
    assert (min(columns), max(columns)) == (left, right - 1)


def test_a_cross_on_a_link_that_leaves_the_view_stays_in_view():
    cross = Span(a="A1", b="K1", limit=0, limit_standing="new")
    scene = Scene(puzzle=grid("1.........1"), spans=(cross,), view=View(left=0, top=0, right=1, bottom=0))
    assert where(drawn(scene), LIGHT.palette.new)


def test_a_view_is_clipped_to_the_board():
    puzzle = grid("1.1")
    generous = Scene(puzzle=puzzle, view=View(left=-2, top=-2, right=9, bottom=9))
    assert drawn(generous) == drawn(Scene(puzzle=puzzle))
    with pytest.raises(InputError, match="no cell"):
        drawn(Scene(puzzle=puzzle, view=View(left=5, top=0, right=9, bottom=0)))


def test_a_caption_is_not_painted():
    assert drawn(Scene(puzzle=grid("1.1"), caption="Brücke, Мост")) == drawn(Scene(puzzle=grid("1.1")))


@pytest.mark.parametrize("format", ["png", "svg"])
@pytest.mark.parametrize("label", ["ü", "Мост", "≥"])
def test_a_tag_that_the_font_lacks_is_an_error(label, format):
    with pytest.raises(InputError, match=f"{label!r} cannot be drawn"):
        picture(Scene(puzzle=grid("1.1"), spots=(Spot(at="A1", label=label),)), LIGHT, format)


@pytest.mark.parametrize("side", [5, 9, 13, 17])
def test_lettering_is_legible_on_a_phone(side):
    (width, _), shapes, _ = drawing(mid_solve(side, side), LIGHT)
    assert min(shape.size for shape in shapes if isinstance(shape, Text)) * min(1, 390 / width) >= 9.5


@pytest.mark.parametrize("puzzle", [grid("1.1"), web(1, 4, hub=True)], ids=["grid", "web"])
def test_without_coordinates_only_the_numbers_are_lettered(puzzle):
    def lettered(style):
        return [shape for shape in drawing(Scene(puzzle=puzzle), style).shapes if isinstance(shape, Text)]

    assert len(lettered(LIGHT)) > len(lettered(Style(coordinates=False))) == len(puzzle.islands)
