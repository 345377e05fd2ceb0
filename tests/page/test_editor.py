"""The grid into which a puzzle is typed."""

import re

import pytest
from playwright.sync_api import expect

from hashi_tutor import parse, rate
from tests.page import boards

pytestmark = pytest.mark.slow


def open_editor(player, columns, rows):
    player.press("New puzzle")
    player.press("Type in")
    player.page.locator("#type").get_by_label("Columns").fill(str(columns))
    player.page.locator("#type").get_by_label("Rows").fill(str(rows))
    cell(player, "A1").click()


def cell(player, at):
    return player.page.locator(f'#cells [data-at="{at}"]')


def typed(player):
    """The grid, with a slash between rows."""
    cells = player.page.locator("#cells input").evaluate_all(
        "(cells) => cells.map(({ dataset, value }) => (/^A\\d/.test(dataset.at) ? '/' : '') + (value || '.'))"
    )
    return "".join(cells)[1:]


def test_rows_are_typed_straight_through_and_nothing_typed_is_lost(player):
    page = player.visit(boards.RING).page
    open_editor(player, 5, 3)
    page.keyboard.type("4.4.1\n\n307")
    player.keys("Backspace")
    page.keyboard.type("3 1")
    grid = "4.4.1/...../3.3.1"
    assert typed(player) == grid
    for wipe, left in (("Empty", "...../...../....."), ("Copy the current puzzle", "2.2/.../2.2")):
        player.press(wipe)
        assert typed(player) == left
        player.press("Undo the last edit")
        assert typed(player) == grid
    page.reload()
    player.press("New puzzle")
    player.press("Type in")
    assert typed(player) == grid
    player.press("Play this puzzle")
    player.expect_title("5 × 3")
    expect(page.locator("#grade")).to_have_text("Easy")


def test_pasted_rows_fill_the_grid_and_any_other_puzzle_opens(player):
    page = player.visit(boards.RING).page
    open_editor(player, 7, 3)
    player.paste(".3.3....2")
    player.paste("1 . 12 . 4\n")
    assert typed(player) == ".3.3....2/1.12.4..../........."
    page.get_by_label("Bridges a link").select_option("3")
    cell(player, "A3").click()
    page.keyboard.type("1213")
    assert [cell(player, at).input_value() for at in ("A3", "B3", "C3")] == ["12", "1", "3"]
    player.paste(boards.NINE_BY_NINE)
    player.expect_title("9 × 9")


def test_a_setter_draws_islands_and_has_them_numbered(player):
    player.visit(boards.SMALL)
    open_editor(player, 5, 3)
    fill_in = player.page.get_by_role("button", name="Fill in each ?")
    expect(fill_in).to_be_disabled()
    player.page.keyboard.type("3")
    player.page.get_by_label("Tap to draw ? islands").check()
    for at in ["C1", "E1", "A3", "C3", "E3", "B2", "B2"]:
        cell(player, at).click()
    assert typed(player) == "3.?.?/...../?.?.?"
    player.page.locator("#filler").get_by_label("Level").select_option("easy")
    fill_in.click()
    expect(fill_in).to_be_disabled()
    assert re.fullmatch(r"3\.\d\.\d/\.{5}/\d\.\d\.\d", typed(player))
    assert rate(parse(typed(player))).level == "easy"
    player.press("Undo the last edit")
    cell(player, "B2").click()
    fill_in.click()
    expect(player.page.locator("#chooser-problem")).to_contain_text("B2 is cut off")
