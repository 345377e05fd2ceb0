"""A screenshot or photo, from the file to the game."""

import json
import random
import re
from base64 import b64encode

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from hashi_tutor import InputError, convert, parse
from hashi_tutor.formats import add_marks, set_islands
from hashi_tutor.page.dispatch import dispatch
from hashi_tutor.records.cells import named_cell
from tests.clients import program
from tests.page.player import PHONE
from tests.vision.drawn import POSITION, PUZZLE, drawn, encoded, side_by_side
from tests.vision.screenshots import display, screenshot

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


def answer(player, choice):
    player.page.locator("#review-mender").get_by_role("button", name=choice, exact=True).tap()
    expect(player.page.locator("#review .primary")).to_be_enabled()


def badge(player, column, row):
    return player.page.locator(f'#review .read-island[data-cell="{column},{row}"]')


def play_on(player, marks):
    player.page.locator("#review .primary").tap()
    expect(player.page.locator("#review")).to_be_hidden()
    expect_marks(player, marks)


def expect_marks(player, marks):
    player.page.wait_for_function(
        "marks => String(history.state.game.marks.split(',').sort()) === marks", arg=",".join(sorted(marks))
    )


def record(player):
    return player.page.evaluate("history.state.game")


def compare(player):
    player.page.get_by_role("button", name="Compare with the picture").first.tap()
    expect(player.page.locator("#review")).to_be_visible()


@pytest.mark.slow
def test_one_game_goes_on_through_three_screenshots(phone):
    page, summary = arrive(phone), phone.page.locator("#review-summary")
    # Every screenshot gives us a 3 for the 2 at C5.
    misread, stages = set_islands(PUZZLE, "C5=3"), ["A1=C1", "A1=C1 A1=A3", "A1=C1 A1=A3 C1-C3 E3-E7"]
    with display(program("Xvfb")) as screen:
        first, second, third = (
            encoded(
                screenshot(program("sgt-bridges"), screen, add_marks(misread, marks), tile, random.Random(0))
            )
            for marks, tile in zip(stages, (36, 36, 44), strict=True)
        )
    send(phone, "paste", first)
    expect(summary).to_contain_text("no solution")
    badge(phone, 2, 4).tap(force=True)
    answer(phone, "2")
    play_on(phone, {"A1=C1"})
    game = record(phone)["id"]
    phone.hint()
    phone.click_between("A7", "E7", button="right")
    expect_marks(phone, {"A1=C1", "A7xE7"})

    send(phone, "paste", second)
    expect(summary).to_contain_text("This goes on with your game")
    expect(summary).to_contain_text("one solution")
    expect(badge(phone, 2, 4)).to_have_text("2")
    play_on(phone, {"A1=C1", "A1=A3", "A7xE7"})
    phone.hint()

    page.reload()
    phone.await_verdict()
    send(phone, "paste", third)
    play_on(phone, MARKS | {"A7xE7"})
    expect(phone.island("C5")).to_contain_text("2")
    assert (record(phone)["id"], record(phone)["doubts"]) == (game, [])
    assert record(phone)["help"]["hints"] == 1
    phone.press("Undo")
    expect_marks(phone, {"A1=C1", "A1=A3", "A7xE7"})


@pytest.mark.slow
def test_the_picture_stays_with_its_game_and_comparing_keeps_the_moves_made_since(phone):
    page = arrive(phone)
    send(phone, "paste", encoded(drawn(set_islands(POSITION, "C5=3"))))
    play_on(phone, MARKS)
    phone.tap_between("E7", "G7")
    expect_marks(phone, MARKS | {"E7-G7"})
    page.reload()
    compare(phone)
    tap(phone, 2, 1)
    answer(phone, "2")
    phone.press("Close")
    marks = MARKS - {"C1-C3"} | {"C1=C3", "E7-G7"}
    expect_marks(phone, marks)
    assert record(phone)["isDoubtful"]

    page.get_by_role("button", name="Change C5 to 2").tap()
    expect(phone.island("C5")).to_contain_text("2")
    compare(phone)
    expect(badge(phone, 2, 4)).to_have_text("2")
    play_on(phone, marks)
    assert not record(phone)["isDoubtful"]
    page.go_back()
    expect(phone.island("C5")).to_contain_text("3")
    compare(phone)
    expect(badge(phone, 2, 4)).to_have_text("3")


@pytest.mark.slow
def test_an_island_added_above_the_board_moves_the_marks_with_it(phone):
    arrive(phone)
    send(phone, "paste", encoded(drawn()))
    play_on(phone, MARKS)
    phone.tap_between("E7", "G7")
    compare(phone)
    tap(phone, 5, -0.9)
    answer(phone, "1")
    play_on(phone, {"A2=C2", "A2=A4", "C2-C4", "E4-E8", "E8-G8"})


@pytest.mark.slow
def test_a_badge_chooses_its_island_a_double_tap_is_one_answer_and_undo_takes_it_back(phone):
    page, board = arrive(phone), drawn()
    for centre in (3, 5), (5, 3):
        ImageDraw.Draw(board).circle([line * PITCH for line in centre], 11, "black")
    send(phone, "paste", encoded(board))
    doubts = page.locator("#review circle.doubt")
    expect(doubts).to_have_count(2)
    page.locator("#review-mender").get_by_role("button", name="3", exact=True).dblclick(delay=120)
    expect(page.locator("#review .primary")).to_be_enabled()
    expect(doubts).to_have_count(1)
    phone.press("Undo the last mend")
    expect(doubts).to_have_count(2)
    expect(page.locator("#review .primary")).to_be_enabled()
    for island in page.locator("#review .read-island").all():
        island.tap(force=True)
        expect(page.locator("#review-mender [aria-pressed=true]")).to_have_text(island.text_content())
        expect(page.locator("#review-mender")).to_contain_text("What is here?")


@pytest.mark.slow
def test_the_game_remembers_that_its_numbers_count_down(phone):
    page, puzzle = arrive(phone), parse("2.4.3..\n.......\n....3.2")
    switch = page.get_by_role("switch", name="Numbers show the bridges still missing")
    send(phone, "paste", encoded(drawn(add_marks(puzzle, "A1-C1"), counts_down=True)))
    expect(switch).not_to_be_checked()
    switch.tap()
    expect(badge(phone, 1, 0)).to_have_text("3")
    # Nothing in the picture shows the empty columns.
    play_on(phone, {"A1-B1"})
    expect(phone.island("B1")).to_contain_text("4")
    send(phone, "paste", encoded(drawn(add_marks(puzzle, "A1-C1 C1-E1"), counts_down=True)))
    expect(switch).to_be_checked()
    play_on(phone, {"A1-B1", "B1-C1"})
    expect(phone.island("B1")).to_contain_text("4")


def test_either_board_of_a_worksheet_can_be_played(phone):
    page, other = arrive(phone), parse("4.4..1\n......\n3.3..1")
    send(phone, "paste", encoded(side_by_side(POSITION, add_marks(other, "A1=C1"))))
    phone.press("Next board")
    expect(page.locator("#review .read-island")).to_have_count(len(other.islands))
    play_on(phone, {"A1=C1"})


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
        page.locator("#review .primary").click()
        expect(player.bridges("A1-C1")).to_have_count(2)
        assert player.marks() == MARKS
    player.hint()
    expect(player.words).to_contain_text("Where to look")


@pytest.mark.slow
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
        expect(page.locator("#review .primary")).to_be_enabled()
        expect(summary).to_contain_text(then)
    expect(summary).to_contain_text("The puzzle has one solution")
    assert page.evaluate("document.querySelector('#review').scrollWidth <= innerWidth")
    page.locator("#review .primary").tap()
    expect(player.island("G7")).to_be_visible()
    assert player.marks() == {"A1=C1", "A1=A3", "C1=C3"}


def test_a_doubt_far_from_a_mistake_is_no_excuse_for_it(phone):
    page, board = arrive(phone), drawn(add_marks(POSITION, "E7=G7"))
    ImageDraw.Draw(board).circle((3 * PITCH, 5 * PITCH), 11, "black")
    send(phone, "paste", encoded(board))
    page.get_by_role("button", name="Play with 1 doubt left").tap()
    phone.hint()
    expect(phone.words).to_contain_text("is wrong")
    expect(phone.words).not_to_contain_text("misread")


@pytest.mark.slow
def test_a_doubt_is_highlighted_and_until_it_is_settled_no_mistake_there_is_the_players(new_player):
    player = new_player(**PHONE)
    page, board = arrive(player), drawn(add_marks(POSITION, "C3xC5"))
    # A blot on the 2 at C5.
    ImageDraw.Draw(board).circle((3 * PITCH, 5 * PITCH), 11, "black")
    send(player, "paste", encoded(board))
    expect(page.locator("#review .doubt").first).to_be_visible()
    page.get_by_role("button", name=re.compile("Play with .* left")).tap()
    player.hint()
    expect(player.words).to_contain_text("misread")
    page.locator("#tutor").get_by_role("button", name="Compare with the picture").tap()
    expect(page.locator("#review")).to_be_visible()
    tap(player, 2, 4)
    answer(player, "2")
    tap(player, 2, 3)
    answer(player, "Crossed out")
    expect(page.locator("#review .doubt")).to_have_count(0)
    player.press("Play on")
    expect(page.locator("#review")).to_be_hidden()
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


def matched(read, game, cells=(), links=(), bridges=()):
    islands = [(named_cell(island.at), island.number) for island in read.islands]
    known = {"puzzle": convert(game, "tatham"), "numbers": "total", "cells": cells, "links": links}
    question = {"draft": {"cap": 2, "islands": islands, "bridges": bridges}, "games": [known]}
    return json.loads(dispatch("pictures/matched", json.dumps(question)))


def test_another_sound_puzzle_is_another_game_unless_it_differs_only_where_the_player_mended():
    other = set_islands(PUZZLE, "E7=4 G7=2")
    assert matched(other, PUZZLE) is None
    assert [[6, 6], 1] in matched(other, PUZZLE, cells=[(4, 6), (6, 6)])["draft"]["islands"]


@pytest.mark.parametrize(("read", "taken"), [(1, 2), (0, 0)])
def test_a_mended_link_stays_mended_while_it_is_read_as_before(read, taken):
    link = [0, 0], [2, 0]
    found = matched(PUZZLE, PUZZLE, links=[(*link, 1, 2)], bridges=[(*link, read)])
    assert found["draft"]["bridges"] == [[*link, taken]]


def test_a_file_past_the_limit_and_pixels_that_do_not_fit_are_refused():
    with pytest.raises(InputError, match="limit of 25 MB"):
        dispatch("pictures/admitted", json.dumps({"size": 26 * 2**20, "pixels": [9, 9]}))
    with pytest.raises(InputError, match="do not fill"):
        dispatch("pictures/reading", '{"width": 9, "height": 9}', bytes(9))
