"""Pictures to positions: looks, angles, faults that must survive, and things that are no board."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from hashi_tutor import InputError, check, generate, parse
from hashi_tutor.formats import add_marks, set_islands
from hashi_tutor.vision.reading import read_pixels
from tests.vision import camera
from tests.vision.drawn import POSITION, PUZZLE, drawn, on_a_phone, read, side_by_side
from tests.vision.judging import facts
from tests.vision.screenshots import half_played, outline

LOOKS = {
    "plain": {},
    "15 pixels across": {"radius": 7.5},
    "large": {"radius": 45},
    "dark": {"water": "#10141a", "ink": "#dde", "fill": "#333"},
    "coloured": {"water": "#9cf", "ink": "#630", "fill": "#fd5"},
    "grid through the islands": {"grid": "#bbb"},
    "guide lines": {"guides": "#ccc"},
    "hairlines": {"radius": 40, "width": 1 / 40},
    "doubles a pixel apart": {"radius": 40, "width": 3 / 40, "apart": 4 / 40},
    "faded bridges": {"faded": "#bbb"},
    "bridges still missing": {"counts_down": True},
}


def test_the_position_has_one_solution_that_keeps_its_bridges():
    (solution,) = check(PUZZLE).solutions
    assert {(link.a, link.b, link.min) for link in POSITION.links} <= {(k.a, k.b, k.min) for k in solution}


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_a_look_is_read_exactly_and_without_doubt(look):
    scan = read(drawn(**look))
    assert (scan.puzzle, scan.unsure) == (POSITION, ())


def test_each_island_is_placed_in_the_picture():
    scan = read(drawn(radius=20))
    assert (scan.picture_width, scan.picture_height) == (384, 384)
    spot = next(spot for spot in scan.spots if spot.at == "E3")
    assert (spot.x, spot.y, spot.radius) == pytest.approx((240, 144, 20), abs=2)


def test_the_board_is_found_among_buttons_and_adverts():
    position = half_played(generate(13, 13, seed=1), random.Random(1))
    scan = read(on_a_phone(drawn(position, radius=33)))
    assert (outline(scan.puzzle), scan.unsure) == (outline(position), ())


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_a_photo_is_read(seed):
    assert read(camera.photographed(drawn(radius=20), random.Random(seed))).puzzle == POSITION


def test_a_wrong_bridge_survives():
    wrong = add_marks(POSITION, "A7=E7")
    assert outline(read(drawn(wrong)).puzzle) == outline(wrong)


def test_a_misprint_survives_and_the_board_is_doubted():
    misprinted = set_islands(POSITION, "C3=5")
    scan = read(drawn(misprinted))
    assert scan.puzzle == misprinted
    assert [(doubt.at, doubt.code) for doubt in scan.unsure] == [((), "no-solution")]


def test_a_blotted_number_is_doubted():
    image = drawn(radius=20)
    ImageDraw.Draw(image).circle((144, 144), 13, "black")
    assert ("C3",) in [doubt.at for doubt in read(image).unsure]


def test_a_board_cut_by_the_edge_of_the_picture_is_doubted():
    assert read(drawn(radius=20).crop((0, 0, 384, 290))).unsure


@pytest.mark.parametrize("corner", [(370, 0), (370, 325), (10, 340)])
def test_each_of_two_boards_is_read(corner):
    both = Image.new("RGB", (700, 660), "white")
    both.paste(drawn(), (0, 0))
    both.paste(drawn(PUZZLE), corner)
    assert [(scan.puzzle, scan.unsure) for scan in read_pixels(np.asarray(both))] == [
        (POSITION, ()),
        (PUZZLE, ()),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_frames_part_boards_that_stand_close(seed):
    puzzles = [generate(7, 7, seed=3 * seed + each) for each in range(3)]
    scans = read_pixels(np.asarray(side_by_side(*puzzles)))
    assert [(outline(scan.puzzle), scan.unsure) for scan in scans] == [
        (outline(each), ()) for each in puzzles
    ]


def test_a_misprinted_board_keeps_its_place_among_framed_ones():
    misprinted = set_islands(PUZZLE, "C3=5")
    first, second = read_pixels(np.asarray(side_by_side(misprinted, POSITION)))
    assert (first.puzzle, second.puzzle) == (misprinted, POSITION)
    assert [doubt.code for doubt in first.unsure] == ["no-solution"]


def test_with_no_zero_the_numbers_count_down_if_only_that_fits():
    position = add_marks(PUZZLE, "A1=C1 C1-C3")
    scan = read(drawn(position, counts_down=True))
    assert (scan.puzzle, scan.numbers, scan.unsure) == (position, "missing", ())


def test_numbers_that_fit_either_way_are_doubted_until_we_are_told():
    position = add_marks(parse("2.4.3..\n.......\n....3.2"), "A1-C1")
    image = drawn(position, counts_down=True)
    assert [doubt.code for doubt in read(image).unsure] == ["numbers"]
    assert (facts(read(image, "missing").puzzle), read(image, "missing").unsure) == (facts(position), ())
    assert read(image, "total").unsure == ()


@pytest.mark.parametrize("cross", ["A3xC3", "A7xE7"], ids=["right", "wrong"])
def test_a_cross_is_read(cross):
    position = add_marks(POSITION, cross)
    scan = read(drawn(position))
    assert (facts(scan.puzzle), scan.unsure) == (facts(position), ())


def test_a_higher_cap_is_tried_before_there_is_no_solution():
    puzzle = parse("3.7.4\n.....\n..2..\n.....\n....2", max_bridges=3)
    scan = read(drawn(puzzle))
    assert (scan.puzzle.max_bridges, [doubt.code for doubt in scan.unsure]) == (3, ["cap"])


def test_a_finished_board_has_no_doubts_however_blurred():
    solved = PUZZLE.with_links(
        link.model_copy(update={"max": 2}) for link in check(PUZZLE).solutions[0] if link.min
    )
    scan = read(drawn(solved, grid="#888").filter(ImageFilter.GaussianBlur(2)))
    assert (outline(scan.puzzle), scan.unsure) == (outline(solved), ())


@pytest.mark.parametrize(("angle", "place"), [(90, (144, 144)), (180, (144, 240)), (270, (240, 240))])
def test_a_photo_on_its_side_is_read_and_its_islands_are_placed_as_given(angle, place):
    scan = read(drawn(radius=20).rotate(angle))
    assert scan.puzzle == POSITION
    assert next((spot.x, spot.y) for spot in scan.spots if spot.at == "E3") == pytest.approx(place, abs=2)


@pytest.mark.parametrize("blur", [2, 3, 4])
def test_blur_never_gives_a_wrong_reading_in_silence(blur):
    try:
        scan = read(drawn().filter(ImageFilter.GaussianBlur(blur)))
    except InputError:
        assert blur > 2
    else:
        assert scan.puzzle == POSITION or scan.unsure


def test_numbers_above_eight_raise_the_cap():
    position = add_marks(parse("..3..\n.....\n3.A.2\n.....\n..2..", max_bridges=3), "C3=E3")
    assert outline(read(drawn(position, radius=22)).puzzle) == outline(position)


NO_BOARDS = {
    "blank": lambda: Image.new("RGB", (300, 200), "white"),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "a sliver": lambda: Image.new("RGB", (4000, 13)),
    "noise": lambda: np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8),
    "a keypad": lambda: drawn(parse("1.2.3\n.....\n4.5.6\n.....\n7.8.9", max_bridges=4)),
    "an app with no board": lambda: on_a_phone(Image.new("RGB", (9, 9))).reduce(3),
}


@pytest.mark.parametrize("picture", NO_BOARDS.values(), ids=NO_BOARDS)
def test_a_picture_with_no_board_is_refused(picture):
    with pytest.raises(InputError, match="no Hashi board"):
        read(picture())
