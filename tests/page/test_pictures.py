"""A screenshot or photo, from the file to the game."""

import json
import re
from base64 import b64encode

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from hashi_tutor import InputError
from hashi_tutor.formats import add_marks, set_islands
from hashi_tutor.page.dispatch import dispatch
from tests.vision.drawn import POSITION, drawn, encoded

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PITCH = 2.4 * 16
MARKS = {"A1=C1", "A1=A3", "C1-C3", "E3-E7"}
SEND = """([kind, content]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], "unnamed"));
    const event = new Event(kind, {bubbles: true});
    Object.defineProperty(event, kind === "paste" ? "clipboardData" : "dataTransfer", {value: data});
    document.body.dispatchEvent(event);
}"""


def arrive(player):
    player.page.goto(player.address)
    player.await_verdict()
    return player.page


def send(player, kind, content):
    player.page.evaluate(SEND, [kind, b64encode(content).decode()])


def tap(player, column, row):
    """On the picture, in cells from A1. `drawn` leaves one cell's width all round."""
    point = player.page.locator("#review-sheet svg").evaluate(
        "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()",
        [(column + 1) * PITCH, (row + 1) * PITCH],
    )
    player.page.touchscreen.tap(point["x"], point["y"])


def test_a_picture_is_pasted_dropped_or_chosen_and_played_on(player):
    page, board = arrive(player), drawn()
    turned = Image.Exif()
    turned[0x0112] = 6
    # Black ink on nothing: read without its transparency, it is all black.
    clear = Image.merge(
        "RGBA", [*Image.new("RGB", board.size).split(), board.convert("L").point(lambda v: 255 - v)]
    )
    for kind, content in (
        ("paste", encoded(board)),
        ("drop", encoded(board.rotate(90, expand=True), "JPEG", quality=95, exif=turned)),
        ("choose", encoded(clear, "WEBP", lossless=True)),
    ):
        if kind == "choose":
            player.press("New puzzle")
            player.press("Picture")
            with page.expect_file_chooser() as chooser:
                player.press("Choose a picture…")
            chooser.value.set_files({"name": "board.txt", "mimeType": "text/plain", "buffer": content})
        else:
            send(player, kind, content)
        expect(page.locator("#review[open] .read-island")).to_have_count(len(POSITION.islands))
        page.locator("#review footer button").click()
        expect(player.bridges("A1-C1")).to_have_count(2)
        assert player.marks() == MARKS
    player.hint()
    expect(player.words).to_contain_text("Where to look")


def test_taps_mend_numbers_islands_and_links(new_player):
    player = new_player(**PHONE)
    page, summary = arrive(player), player.page.locator("#review-summary")
    send(player, "paste", encoded(drawn(set_islands(POSITION, "C5=3 G7=. B6=1"))))
    expect(summary).to_contain_text("no solution")
    for column, row, choice, then in (
        (2, 4, "2", "11 islands"),
        (1, 5, "No island", "10 islands"),
        (6, 6, "1", "11 islands"),
        (2, 1, "2", "7 bridges"),
        (4, 4, "None", "6 bridges"),
    ):
        tap(player, column, row)
        page.locator("#review-mender").get_by_role("button", name=choice, exact=True).tap()
        expect(page.locator("#review footer button")).to_be_enabled()
        expect(summary).to_contain_text(then)
    expect(summary).to_contain_text("The puzzle has one solution")
    assert page.evaluate("document.querySelector('#review').scrollWidth <= innerWidth")
    page.locator("#review footer button").tap()
    expect(player.island("G7")).to_be_visible()
    assert player.marks() == {"A1=C1", "A1=A3", "C1=C3"}


def test_a_doubt_is_highlighted_and_until_it_is_settled_no_mistake_is_the_players(new_player):
    player = new_player(**PHONE)
    page, board = arrive(player), drawn(add_marks(POSITION, "E3=E7 A3-C3"))
    # A blot on the 2 at C5.
    ImageDraw.Draw(board).circle((3 * PITCH, 5 * PITCH), 11, "black")
    send(player, "paste", encoded(board))
    expect(page.locator("#review .doubt").first).to_be_visible()
    page.get_by_role("button", name=re.compile("Play with .* left")).tap()
    player.hint()
    expect(player.words).to_contain_text("misread")
    page.locator("#tutor").get_by_role("button", name="Compare with the picture").tap()
    tap(player, 2, 4)
    page.locator("#review-mender").get_by_role("button", name="2", exact=True).tap()
    expect(page.locator("#review .doubt")).to_have_count(0)
    player.press("Play on")
    player.hint()
    expect(player.words).to_contain_text("Something is wrong")


def test_what_cannot_be_read_is_refused_with_advice(player):
    problem, whole = arrive(player).locator("#chooser-problem"), encoded(drawn())
    for content, words in (
        (b"%PDF-1.7\n" + bytes(99), "take a screenshot of the board"),
        (whole[: len(whole) // 2], "damaged or cut off"),
        (b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (encoded(Image.new("1", (8000, 7000))), "8000x7000, over the limit of 50 megapixels"),
        (encoded(Image.new("RGB", (200, 200), "teal")), "No Hashi board was found"),
    ):
        send(player, "drop", content)
        expect(problem).to_contain_text(words)


def drafted(islands, bridges=()):
    return json.loads(
        dispatch("pictures/drafted", json.dumps({"cap": 2, "islands": islands, "bridges": bridges}))
    )


def test_an_island_beyond_the_edge_widens_the_board_and_a_bridge_follows_its_islands():
    draft = drafted([[[-1, 0], 1], [[1, 0], 3], [[1, 2], 2]], [[[1, 2], [1, 0], 2], [[1, 0], [5, 0], 1]])
    assert (draft["verdict"], draft["layout"]["width"]) == ("unique", 3)
    assert {(link["a"], link["b"]) for link in draft["layout"]["links"] if link["mark"]} == {("C1", "C3")}


def test_a_file_past_the_limit_and_pixels_that_do_not_fit_are_refused():
    with pytest.raises(InputError, match="limit of 25 MB"):
        dispatch("pictures/admitted", json.dumps({"size": 26 * 2**20, "pixels": [9, 9]}))
    with pytest.raises(InputError, match="do not fill"):
        dispatch("pictures/reading", '{"width": 9, "height": 9}', bytes(9))
