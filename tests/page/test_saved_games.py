"""No way of opening the page, or failing to, loses a game."""

import json
import random

import pytest
from playwright.sync_api import expect

from hashi_tutor import parse
from tests.boards import ROOT
from tests.page import boards
from tests.page.player import PHONE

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


def stored_marks(player):
    """Of each saved game that has any."""
    games = player.page.evaluate("import('./static/js/saved/games.js').then((it) => it.savedGames())")
    return [set(game["marks"].split(",")) for game in games if game["marks"]]


@pytest.mark.parametrize("seed", range(3))
def test_however_two_tabs_take_turns_no_move_is_lost(phone, seed):
    """Each move crosses a link for good, so every position ever reached must be part of some saved game."""
    dice, pairs = random.Random(seed), parse(boards.NINE_BY_NINE).pairs()
    tabs, reached = [phone.visit(boards.NINE_BY_NINE), phone.another_tab().visit(boards.NINE_BY_NINE)], []

    def move(tab):
        tab.button("Cross").tap()
        for at in pairs.pop():
            tab.tap(*tab.centre(at))
        reached.append(tab.marks())
        # Storage reaches the other tab a moment later.
        for each in tabs:
            each.page.wait_for_function(
                "(all) => Object.values(localStorage).some((it) => all.every((mark) => it.includes(mark)))",
                arg=list(reached[-1]),
                polling=10,
            )

    def reload(tab, other):
        tab.page.reload()
        tab.await_verdict()

    def pick_from_an_old_list(tab, other):
        tab.button("Recent games").tap()
        move(other)
        dice.choice(tab.page.locator("#games .game").all()).tap()
        expect(tab.page.locator("#recent")).to_be_hidden()

    def remove_and_undo(tab, other):
        tab.button("Recent games").tap()
        move(other)
        if removable := tab.page.get_by_role("button", name="Remove").all():
            dice.choice(removable).tap()
            if dice.random() < 0.5:
                move(other)
            tab.page.locator("#games").get_by_role("button", name="Undo").tap()
        tab.keys("Escape")

    turns = [
        lambda tab, _: move(tab),
        lambda tab, _: tab.hint(),
        reload,
        pick_from_an_old_list,
        remove_and_undo,
    ]
    for turn in dice.sample(turns * 3, 15):
        tab, other = dice.sample(tabs, 2)
        turn(tab, other)
        games = stored_marks(tab)
        assert all(any(marks <= game for game in games) for marks in reached)


def test_games_and_mastery_of_the_first_release_open_whole_and_move_to_another_browser(new_player, phone):
    kept = (ROOT / "tests/saved/browser-storage-1.json").read_text("utf-8")
    phone.page.add_init_script(
        f"if (location.host && !localStorage.length) Object.assign(localStorage, {kept})"
    )

    def expect_whole(player):
        player.expect_title("9 × 9")
        games = "\n".join(player.recent_games())
        assert "5 × 3 Easy Solved" in games and "Web of 9 knots Easy 0 of 8" in games
        player.press("Redo")
        assert player.marks() == {"A1-F1", "F1xH1", "A3=A6", "A6-A8"}
        for _ in range(4):
            player.press("Undo")
        assert player.marks() == {"A1-F1"}
        player.visit_drill("full-house", boards.SMALL, "")
        expect(player.page.locator("#drill .dots")).to_have_accessible_name("1 of 3 drills done unaided")

    def take(player, content):
        file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
        player.page.locator("#import-file").set_input_files(file)

    phone.page.goto(phone.address)
    phone.await_verdict()
    phone.press("Recent games")
    with phone.page.expect_download() as download:
        phone.press("Export")
    content = download.value.path().read_bytes()
    phone.keys("Escape")
    expect_whole(phone)

    # That game has gone another way since, so both ways are kept, and only once.
    phone.press("Recent games")
    for news in ("Added 1 game.", "No game was added."):
        take(phone, content)
        expect(phone.page.locator("#imported")).to_contain_text(news)
    assert {"A1-F1"} in stored_marks(phone) and {"A1-F1", "F1xH1", "A3=A6"} in stored_marks(phone)

    other = new_player(**PHONE).visit(boards.RING, "A1-C1")
    other.press("Recent games")
    damaged = json.loads(content)
    damaged["games"][-1]["done"] = 7
    for bad, cause in (
        (content[:-9], "cut short"),
        (b"null", "not a file"),
        (json.dumps(damaged).encode(), "damaged"),
    ):
        take(other, bad)
        expect(other.page.locator("#recent-problem")).to_contain_text(cause)
    assert stored_marks(other) == [{"A1-C1"}]
    take(other, content)
    expect(other.page.locator("#imported")).to_contain_text("Added 4 games.")
    assert {"A1-C1"} in stored_marks(other)
    other.page.locator("#games .game", has_text="9 × 9").tap()
    expect_whole(other)


@pytest.mark.parametrize("is_granted", [False, True])
def test_it_asks_for_lasting_storage_and_tells_of_a_refusal_once(phone, is_granted):
    page, answer = phone.page, json.dumps(is_granted)
    page.add_init_script(f"StorageManager.prototype.persist = async () => (window.asked = true) && {answer}")
    phone.visit(boards.SMALL)
    for is_told in (not is_granted, False):
        for _ in range(5):
            phone.tap_between("A1", "C1")
        assert page.evaluate("window.asked")
        assert ("may delete your games" in page.locator("#toast").text_content()) == is_told
        page.reload()
