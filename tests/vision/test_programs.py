"""Real screenshots: of our own pictures and page, of sgt-bridges and of pzpr."""

import random
import subprocess
from pathlib import Path

import pytest

from hashi_tutor import convert, generate
from hashi_tutor.formats import write_marks
from hashi_tutor.vision.scanning import scan
from tests.cli.running import run
from tests.clients import missing, program
from tests.server.launch import serving
from tests.vision import camera
from tests.vision.drawn import read
from tests.vision.screenshots import display, half_played, in_sgt_bridges, outline

OPEN_IN_PZPR = """text => new Promise(done => {
  const puzzle = new pzpr.Puzzle(document.querySelector("div"), {type: "player"});
  puzzle.once("canvasReady", () => done());
  puzzle.open(text);
})"""


@pytest.fixture(scope="module")
def position():
    return half_played(generate(9, 9, seed=2), random.Random(2))


@pytest.mark.parametrize("theme", ["light", "dark", "print"])
def test_our_own_picture(position, theme, tmp_path):
    (tmp_path / "position.json").write_text(convert(position, "json"))
    run("draw", tmp_path / "position.json", "--theme", theme, "-o", tmp_path / "ours.png")
    seen = scan(tmp_path / "ours.png")
    assert (outline(seen.puzzle), seen.unsure) == (outline(position), ())


@pytest.mark.slow
def test_our_own_page_on_a_phone(position, browser):
    from tests.page.player import PHONE, Player

    with serving() as (_, address), browser.new_context(**PHONE, device_scale_factor=2) as context:
        player = Player(context.new_page(), address)
        player.visit(convert(position.with_links([]), "tatham").strip(), write_marks(position))
        seen = scan(player.page.screenshot(animations="disabled"))
    assert outline(seen.puzzle) == outline(position)


@pytest.mark.slow
def test_sgt_bridges():
    bridges = program("sgt-bridges")
    with display(program("Xvfb")) as screen:
        shots = [in_sgt_bridges(bridges, screen, seed) for seed in range(3)]
    for position, image in shots:
        assert outline(read(image).puzzle) == outline(position)
        assert outline(read(camera.photographed(image, random.Random(0))).puzzle) == outline(position)


def test_pzpr(position, browser):
    found = subprocess.run([program("node"), "-p", "require.resolve('pzpr')"], capture_output=True, text=True)
    if found.returncode:
        missing("node cannot find pzpr; install it with npm and set NODE_PATH")
    folder = next(path for path in Path(found.stdout.strip()).parents if path.name == "pzpr") / "dist"
    page = browser.new_page(viewport={"width": 520, "height": 560})
    page.set_content('<h3>Hashiwokakero 9x9</h3><div style="width: 460px; height: 460px"></div>')
    for script in (
        folder.parents[1] / "pzpr-canvas/dist/candle.js",
        folder / "pzpr.js",
        folder / "pzpr-variety/hashikake.js",
    ):
        page.add_script_tag(path=script)
    page.evaluate(OPEN_IN_PZPR, convert(position, "pzprv3"))
    assert outline(scan(page.screenshot()).puzzle) == outline(position)
