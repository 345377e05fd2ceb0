from xml.etree import ElementTree

import pytest

from hashi_tutor import HashiError, hint, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.painting.svg import to_svg
from hashi_tutor.publishing.drawings import draw
from hashi_tutor.scenes.frames import chapters
from hashi_tutor.scenes.style import PALETTES, Style
from tests.boards import HARBOUR, SAMPLE
from tests.cli.running import run
from tests.painting.pixels import opened

AMBIGUOUS, IMPOSSIBLE = "3.3\n...\n3.3", "1.2"


def unsealed(path):
    return "".join(line for line in path.read_text().splitlines(True) if not line.startswith("<!--"))


def bridges(path):
    ink = f"#{bytes(PALETTES['light'].ink).hex()}"
    return sum(element.get("stroke") == ink for element in ElementTree.parse(path).getroot())


def test_it_draws_the_position_or_its_solution(tmp_path):
    path = tmp_path / "board.svg"
    assert run("draw", "-", "-o", path, "--bridges", "A1-C1", given="2.3\n...\n..1") == (
        0,
        f"Wrote {path}\n",
        "",
    )
    assert bridges(path) == 1
    assert run("draw", SAMPLE, "-o", path, "--solved").status == 0
    assert bridges(path) == sum(island.number for island in HARBOUR.islands) // 2


def test_theme_scale_and_coordinates_reach_the_png(tmp_path):
    def drawn(*flags):
        assert run("draw", SAMPLE, "-o", tmp_path / "board.PNG", *flags).status == 0
        return opened((tmp_path / "board.PNG").read_bytes()).convert("RGB")

    assert drawn("--theme", "dark").getpixel((0, 0)) == PALETTES["dark"].paper
    assert drawn("--no-coordinates").width < drawn().width < drawn("--scale", 2).width / 1.9


def test_each_panel_of_a_step_has_a_file_and_the_last_has_the_name(tmp_path):
    puzzle = lesson_boards("starving-bridge")[0]
    steps = solve(puzzle).steps
    frame = next(
        chapter[-1] for chapter in chapters(puzzle, steps, range(len(steps))) if chapter[-1].scenes[1:]
    )
    ran = run("draw", "-", "-o", tmp_path / "step.svg", "--step", frame.label, given=puzzle.model_dump_json())
    paths = sorted(tmp_path.iterdir())
    assert paths[-1].name == "step.svg"
    assert list(map(unsealed, paths)) == [to_svg(scene, Style()) for scene in frame.scenes]
    assert frame.text in ran.out
    assert f"step-1.svg: {frame.scenes[0].caption}" in ran.out


@pytest.mark.parametrize(("text", "names"), [(AMBIGUOUS, ["s-1.png", "s.png"]), (IMPOSSIBLE, [])])
def test_a_flawed_puzzle_shows_what_solutions_it_has(tmp_path, text, names):
    ran = run("draw", "-", "--solved", "-o", tmp_path / "s.png", given=text)
    assert (ran.status, sorted(path.name for path in tmp_path.iterdir())) == (1, names)
    assert "solution" in ran.err


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.jpg", [], "must end in .png or .svg"),
        ("a.png", ["--step", 0], "the steps run from 1 to"),
        ("a.png", ["--step", 999], "there is no step 999"),
        ("a.png", ["--step", 1, "--solved"], "not both"),
        ("a.png", ["--theme", "sepia"], "no theme 'sepia'"),
    ],
)
def test_a_bad_call_writes_nothing(tmp_path, name, flags, cause):
    ran = run("draw", SAMPLE, "-o", tmp_path / name, *flags)
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert cause in ran.err


def test_an_edited_picture_is_kept_and_stops_its_fellow_panels(tmp_path):
    path = tmp_path / "s-1.svg"
    draw(HARBOUR, path)
    path.write_text(edited := path.read_text().replace("#ffffff", "#fffff0"))
    with pytest.raises(HashiError, match="choose another name"):
        draw(parse(AMBIGUOUS), tmp_path / "s.svg", solved=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == [edited]


def test_a_hint_is_drawn_as_far_as_its_level_allows(tmp_path):
    new = f"#{bytes(PALETTES['light'].new).hex()}"
    for level in (1, 4):
        assert list(draw(hint(HARBOUR, level=level), tmp_path / "hint.svg")) == [tmp_path / "hint.svg"]
        assert (new in (tmp_path / "hint.svg").read_text()) == (level == 4)
