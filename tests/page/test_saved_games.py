"""No way of opening the page, or failing to, loses a game."""

import pytest
from playwright.sync_api import expect

from tests.page import boards

pytestmark = pytest.mark.slow


def half_play(player):
    player.visit(boards.SMALL)
    player.click_between("A1", "C1")
    player.click_between("E1", "E3", button="right")
    return player.page


def expect_half_played(player):
    player.expect_title("5 × 3")
    expect(player.bridges("A1-C1")).to_have_count(1)
    expect(player.board.locator(".cross")).to_have_count(1)


def test_a_bookmark_a_cut_link_and_a_stray_paste_all_leave_the_game(player):
    page = player.page
    page.goto(player.address)
    player.await_verdict()
    assert page.url == player.address
    player.click_between("A1", "C1")
    player.press("Undo")
    welcome = page.url
    half_play(player)

    tab = player.another_tab()
    tab.page.goto(f"{player.address}#p=13x13m2:2a2")
    expect(tab.page.locator("#toast")).to_contain_text("This link cannot be opened")
    expect_half_played(tab)
    tab.paste("2024")
    expect(tab.page.locator("#chooser-problem")).not_to_be_empty()
    tab.keys("Escape")
    tab.paste(boards.TWO_SOLUTIONS)
    tab.expect_title("3 × 3")
    tab.page.goto(welcome)
    tab.expect_title("7 × 7")
    tab.page.goto("about:blank")
    tab.page.goto(player.address)
    expect_half_played(tab)
    tab.press("Undo")
    assert tab.marks() == {"A1-C1"}
    # Of marks that were cut short, all but the last are read.
    tab.visit(boards.RING, "A1-C1,A1-A3,C1-")
    expect(tab.page.locator("#toast")).to_contain_text("Some marks in this link")
    assert tab.marks() == {"A1-C1", "A1-A3"}


def test_an_older_tab_catches_up_on_reload_and_its_own_moves_make_a_second_game(player):
    page = half_play(player)
    tab = player.another_tab()
    tab.page.goto(player.address)
    expect_half_played(tab)
    tab.click_between("A3", "C3")
    page.reload()
    expect(player.bridges("A3-C3")).to_have_count(1)
    player.await_verdict()
    player.click_between("A1", "A3")
    tab.click_between("C3", "E3")
    common = {"A1-C1", "E1xE3", "A3-C3"}
    assert len(tab.recent_games()) == 2
    tab.press("Recent games")
    tab.page.locator("#games .game").nth(1).click()
    expect(tab.bridges("A1-A3")).to_have_count(1)
    assert tab.marks() == {*common, "A1-A3"}
    tab.press("Recent games")
    tab.press("Remove 5 × 3")
    tab.page.locator("#games").get_by_role("button", name="Undo").click()
    tab.page.locator("#games .game").nth(1).click()
    expect(tab.bridges("C3-E3")).to_have_count(1)
    assert tab.marks() == {*common, "C3-E3"}


@pytest.mark.server_only
def test_a_failed_load_says_so_and_trying_again_finds_the_game(player):
    page = half_play(player)
    page.route("**/puzzles/position", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.locator("#failure")).to_contain_text("The tutor does not answer")
    expect(player.button("Hint")).to_be_hidden()
    player.keys("h", "c", "u")
    player.press("Try again")
    expect_half_played(player)


def test_what_version_0_1_kept_opens_whole(player):
    page, marks = player.page, "A1=C1,A1-A3:1..1,E1xE3"
    position = f"p={boards.SMALL}&m={marks}"
    page.add_init_script(f"if (location.host) localStorage['hashi-tutor.position'] ??= '{position}'")
    # Another puzzle's link comes first, which in that version took the game's place.
    player.visit(boards.RING)
    assert [game[:5] for game in sorted(player.recent_games())] == ["3 × 3", "Saved"]
    page.goto("about:blank")
    page.goto(player.address)
    expect(player.bridges("A1-C1")).to_have_count(2)
    player.press("Play")
    assert player.marks() == set(marks.split(","))
    assert len(player.recent_games()) == 2


def test_a_browser_that_stores_nothing_says_so_and_still_keeps_the_position_on_reload(player):
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page = half_play(player)
    expect(page.locator("#toast")).to_contain_text("not saving your games")
    page.reload()
    expect_half_played(player)
