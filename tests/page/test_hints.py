"""Hints, and "Check my work"."""

import re

import pytest
from playwright.sync_api import expect

from hashi_tutor import hint, parse
from tests.page import boards


@pytest.mark.slow
def test_a_mistake_is_found_and_the_game_is_finished_by_hints(player):
    page, words = player.visit(boards.SMALL).page, player.words
    player.click_between("A1", "C1")
    player.press("Check my work")
    expect(words).to_contain_text("No mistakes so far")
    player.click_between("E1", "E3")
    expect(words).not_to_contain_text("mistake")
    player.press("Check my work")
    expect(words).to_contain_text("There is one mistake")
    expect(player.board.locator(".jagged, .halo-focus")).to_have_count(0)
    player.hint(3)
    expect(words).to_contain_text("Take back the bridge between E1 and E3")
    expect(player.board.locator(".jagged")).to_have_count(1)
    player.press("Take it back")
    assert player.marks() == {"A1-C1"}

    player.click_between("E1", "E3", button="right")
    page.reload()
    expect(player.bridges("A1-C1")).to_have_count(1)
    expect(player.board.locator(".cross")).to_have_count(1)
    player.press("Undo")
    assert player.marks() == {"A1-C1"}

    solution = set(boards.SMALL_SOLVED.split())
    for _ in range(8):
        if player.marks() != solution:
            player.hint(5)
    expect(words).to_contain_text("Solved.")
    assert player.marks() == solution
    expect(words).to_contain_text(
        re.compile(r"You took \d hints. You were shown .*full house.*finding a mistake")
    )
    player.press("Practise: Full house")
    expect(page.locator("#drill-title")).to_have_text("Practice: Full house")


def test_a_hint_climbs_lights_the_board_and_clears_on_a_move(player):
    player.visit(boards.SMALL)
    new = player.board.locator(".bridge.new")
    for heading in ("Where to look", "Which idea", "The reasoning"):
        player.hint()
        expect(player.words).to_contain_text(heading)
        expect(player.board.locator(".halo-focus")).to_have_count(1)
        expect(new).to_have_count(0)
    player.hint()
    expect(new).not_to_have_count(0)
    expect(player.page.locator("#key")).to_contain_text("New bridge")
    expect(player.button("Make the move")).to_be_visible()
    assert player.marks() == set()
    player.click_between("C3", "E3")
    expect(player.button("Hint")).to_be_visible()
    expect(player.board.locator(".bridge.new, .halo-focus")).to_have_count(0)


@pytest.mark.server_only
def test_a_hint_can_be_cancelled_and_one_that_a_move_overtakes_is_dropped(player):
    page = player.visit(boards.SMALL).page
    held = []
    page.route("**/hints/advice", lambda route: held.append(route))
    for interrupt in (lambda: player.press("Cancel"), lambda: player.click_between("A1", "C1")):
        player.press("Hint")
        expect(page.locator("#working")).to_contain_text("Looking for a hint")
        with page.expect_event("requestfailed"):
            interrupt()
        expect(page.locator("#working")).to_be_empty()
    for route in held:
        route.abort()


def test_holding_a_key_asks_for_one_hint(player):
    page = player.visit(boards.SMALL).page
    for key, heading in (("h", "Where to look"), ("Enter", "Which idea")):
        page.locator("#hint").focus()
        for _ in range(4):
            page.keyboard.down(key)
            page.locator("#hint:not([aria-busy])").wait_for()
        page.keyboard.up(key)
        expect(player.words.locator("h3")).to_contain_text(heading)


def test_a_phone_shows_the_words_with_the_board_which_never_moves(phone):
    player = phone.visit(boards.NINE_BY_NINE)
    before = player.board.bounding_box()
    player.hint()
    expect(player.words).to_be_in_viewport(ratio=1)
    player.hint(3)
    assert player.board.bounding_box() == before
    player.tap_between("A1", "F1")
    expect(player.button("Hint")).to_be_visible()
    assert player.board.bounding_box() == before


@pytest.mark.slow
def test_a_double_tap_shows_the_move_without_making_it_and_a_hint_counts_once(phone):
    player = phone.visit(boards.SMALL, "A1=C1,A1=A3,C1-E1,C1-C3,A3-C3")
    player.hint(2)
    player.button("Check my work").tap()
    expect(player.words).to_contain_text("No mistakes so far")
    player.hint(3)
    # The second tap comes as soon as the move is on show, while time stands still.
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    spot = player.middle(player.button("Show the move"))
    player.tap(*spot)
    expect(player.words.locator("h3")).to_contain_text("The move")
    player.tap(*spot)
    expect(player.words.locator("h3")).to_contain_text("The move")
    assert "C3-E3" not in player.marks()
    player.page.clock.resume()
    player.button("Make the move").tap()
    expect(player.words).to_contain_text("You took 1 hint.")
    expect(player.words).not_to_contain_text("times")
    expect(player.button("Hint")).to_be_hidden()
    player.expect_in_sight(player.button("Play an easy puzzle"))


def test_a_hint_on_a_large_board_is_ringed_until_it_is_zoomed(player):
    edge = "2" + "." * 28 + "2"
    puzzle = "\n".join([edge, *["." * 30] * 28, edge])
    player.visit(puzzle)
    player.hint()
    beacon = player.board.locator(".beacon").first
    assert beacon.bounding_box()["width"] > 40
    player.keys("+", "+")
    expect(beacon).to_be_hidden()
    expect(player.island(hint(parse(puzzle), level=1).look[0])).to_be_in_viewport(ratio=1)
    player.page.locator("#viewport").evaluate("(view) => view.scrollTo(view.scrollWidth, view.scrollHeight)")
    for name in ("AD", "30"):
        expect(player.board.get_by_text(name, exact=True)).to_be_in_viewport()


def test_taking_back_half_a_double_leaves_the_other_bridge(player):
    player.visit(boards.SMALL, "E1-E3,A3=C3")
    for count in ("two mistakes", "one mistake"):
        player.hint()
        expect(player.words).to_contain_text(count)
        player.hint(3)
        expect(player.words.locator(".line").first).to_contain_text("Take back")
        player.hint()
    assert player.marks() == {"A3-C3"}
