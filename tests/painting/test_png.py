import subprocess
import sys

import pytest
from PIL import Image

from hashi_tutor.errors import InputError
from hashi_tutor.painting.indexed import indexed
from hashi_tutor.painting.lettering import text, text_width, wrapped
from hashi_tutor.painting.png import to_png
from hashi_tutor.records.puzzle import Island, Puzzle
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.scene import Scene, Span, View
from hashi_tutor.scenes.style import PALETTES, Style
from tests.painting.pixels import LIGHT, drawn, opened, where
from tests.scenes.boards import grid, mid_solve, web


def python(code):
    return subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stdout


def test_a_fresh_process_draws_the_same_bytes(tmp_path):
    scene = mid_solve(9, 9)
    (tmp_path / "scene.json").write_text(scene.model_dump_json())
    fresh = python(
        "import sys; from hashi_tutor.painting import png; from hashi_tutor.scenes import scene, style;"
        f"saved = scene.Scene.model_validate_json(open({str(tmp_path / 'scene.json')!r}).read());"
        "sys.stdout.buffer.write(png.to_png([saved], style.Style()))"
    )
    assert to_png([scene], LIGHT) == to_png([scene], LIGHT) == fresh


def test_scenes_styles_and_places_need_no_pillow():
    code = "import sys; from hashi_tutor.scenes import layout, scene, style; print('PIL' in sys.modules)"
    assert python(code).strip() == b"False"


def test_a_busy_frame_is_a_small_palette_png():
    file = to_png([mid_solve(13, 13)], LIGHT)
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


@pytest.mark.parametrize(("side", "count", "rows"), [(5, 2, 1), (5, 3, 1), (5, 4, 2), (5, 6, 2), (17, 2, 2)])
def test_panels_wrap_to_stay_within_800_pixels(side, count, rows):
    figure = opened(to_png([mid_solve(side, side)] * count, LIGHT))
    assert figure.width <= 800
    assert figure.height / figure.width == pytest.approx(rows * rows / count, rel=0.1)


@pytest.mark.parametrize("count", [0, 7])
def test_too_few_or_too_many_panels_are_refused(count):
    with pytest.raises(InputError, match="panels"):
        to_png([Scene(puzzle=grid("1.1"))] * count, LIGHT)


def test_a_long_caption_wraps_under_its_board():
    short, long = (drawn(Scene(puzzle=grid("1.1"), caption="One way " * count)) for count in (1, 12))
    assert long.width == short.width
    assert long.height > short.height


def test_wrapping_splits_a_word_only_when_it_must():
    assert wrapped("one two three", 16, text_width("one two", 16)) == ["one two", "three"]
    assert wrapped("mmmm", 16, text_width("mm", 16)) == ["mm", "mm"]


def test_signs_that_the_font_lacks_are_drawn():
    assert len({text(sign, 16).mask.tobytes() for sign in "≤≥×–—?"}) == 6
    assert text("é", 16).mask == text("e", 16).mask
