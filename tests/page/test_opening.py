"""Getting a puzzle onto the page, and mending a flawed one."""

import pytest
from playwright.sync_api import expect

from hashi_tutor import check, convert, generator, parse, rate, solve
from hashi_tutor.records.cells import named_cell
from tests.boards import ROOT
from tests.page import boards

pytestmark = pytest.mark.slow

MANY_TYPOS = "7x5m2:3a3a3h2a1e1g2b3a3"


def test_pasting_opening_and_generating(player):
    page = player.visit(boards.SMALL, "A1=C1").page
    problem, verdict = page.locator("#chooser-problem"), page.locator("#verdict")

    def paste(text):
        page.locator("textarea").fill(text)
        player.press("Play this puzzle")

    player.press("New puzzle")
    player.press("Paste or open")
    paste('{"kind": "<img src=x>"}')
    expect(problem).to_contain_text("<img src=x>")
    expect(problem.locator("img")).to_have_count(0)
    paste(boards.TWO_SOLUTIONS)
    player.press("Show two solutions")
    expect(player.board.locator(".hatching")).to_have_count(4)
    before = player.bridges("A1-C1").count()
    player.press("Picture 2")
    expect(player.bridges("A1-C1")).to_have_count(3 - before)
    page.go_back()
    expect(page.locator("#title")).to_have_text("5 × 3")
    assert player.marks() == {"A1=C1"}

    player.press("New puzzle")
    file = {"name": "saved.txt", "mimeType": "text/plain", "buffer": boards.MISTYPED.encode("utf-16")}
    page.locator("#paste input[type=file]").set_input_files(file)
    expect(verdict).to_contain_text("no solution")
    player.press("Show why")
    expect(player.words).to_contain_text(solve(parse(boards.MISTYPED)).steps[0].text)
    player.press("Change E1 to 1")
    expect(verdict).to_contain_text("The puzzle has exactly one solution")

    player.press("New puzzle")
    paste("..3..\n.....\n3.9..\n.....\n..3..")
    expect(problem).to_contain_text("9")
    expect(problem).not_to_contain_text("--")
    player.press("Allow 3 bridges on a link")
    expect(page.locator("#title")).to_have_text("5 × 5, up to 3 a link")

    player.press("New puzzle")
    player.press("Generate")
    page.get_by_label("Difficulty").select_option("Medium")
    player.press("10×10")
    page.get_by_label("Symmetry").select_option("Half turn")
    player.press("Make a puzzle")
    expect(page.locator("#title")).to_have_text("10 × 10")
    expect(page.locator("#grade")).to_have_text("Medium")
    names = page.locator("#board [data-at]").evaluate_all("(all) => all.map((each) => each.dataset.at)")
    cells = set(map(named_cell, names))
    assert len(cells) > 25 and cells == {(9 - x, 9 - y) for x, y in cells}


def test_mending_a_typo_keeps_the_players_marks_and_their_undo(phone):
    phone.visit(boards.MISTYPED, "E1xE3")
    for end in ("C1", "C1", "A3"):
        phone.tap_between("A1", end)
    phone.press("Undo")
    phone.press("Change E1 to 1")
    expect(phone.page.locator("#grade")).to_have_text("Easy")
    assert phone.marks() == {"A1=C1", "E1xE3"}
    phone.press("Redo")
    assert phone.marks() == {"A1=C1", "A1-A3", "E1xE3"}
    phone.keys("u", "u")
    assert phone.marks() == {"A1-C1", "E1xE3"}


@pytest.mark.parametrize(("cap", "kept"), [("1", "A1-A3 C1xC3"), ("3", "A1=C1 A1-A3:1..1 C1xC3")])
def test_mending_keeps_each_mark_that_still_fits(player, cap, kept):
    player.visit(boards.RING, "A1=C1,A1-A3:1..1,C1xC3,A3-C3")
    player.press("Change the numbers")
    player.page.get_by_label("Bridges a link").select_option(cap)
    player.page.locator('#cells [data-at="B3"]').press("1")
    player.press("Play this puzzle")
    expect(player.island("B3")).to_be_visible()
    assert player.marks() == set(kept.split())


def test_a_file_of_several_puzzles_offers_a_list(phone):
    page = phone.visit(boards.RING).page
    phone.press("New puzzle")
    phone.press("Paste or open")
    page.locator("#paste input[type=file]").set_input_files(ROOT / "docs/samples/submissions.txt")
    phone.expect_in_sight(page.get_by_role("button", name="1. Lighthouse"))
    page.get_by_role("button", name="3. First steps").tap()
    phone.expect_title("5 × 3")


@pytest.mark.server_only
def test_a_search_that_fails_advises_only_what_the_page_offers(phone):
    page = phone.visit(boards.SMALL).page
    hurry = {"time_limit": 0}
    page.route("**/generated", lambda route: route.continue_(post_data=route.request.post_data_json | hurry))
    phone.press("New puzzle")
    page.get_by_role("combobox", name="Board").select_option("web")
    expect(page.locator('option[value="rule:one-short-of-full"]')).to_be_disabled()
    phone.press("Make a puzzle")
    advice = "No such web turned up in time. Try again, or choose another size or difficulty."
    expect(page.locator("#chooser-problem")).to_have_text(advice)


def test_every_typo_and_every_mend_has_a_button(player):
    player.visit(MANY_TYPOS)
    *_, last = check(parse(MANY_TYPOS)).repairs.typos
    player.page.get_by_text("more to try").click()
    player.press(f"Change {last.at} to {last.number}")
    expect(player.page.locator("#verdict")).to_contain_text("The puzzle has exactly one solution")

    player.visit(boards.TWO_SOLUTIONS, "A1-C1")
    player.press("Change A1 to 4 and C1 to 4 Easy")
    expect(player.page.locator("#verdict")).to_contain_text("The puzzle has exactly one solution")
    assert player.marks() == {"A1-C1"}


def test_extreme_is_offered_only_where_it_arrives(player):
    page = player.visit(boards.SMALL).page
    player.press("New puzzle")
    page.get_by_role("combobox", name="Board").select_option("web")
    expect(page.get_by_role("option", name="Extreme")).to_be_disabled()
    page.get_by_role("combobox", name="Board").select_option("grid")
    page.get_by_label("Difficulty").select_option("Extreme")
    expect(player.button("7×7")).to_be_disabled()
    player.press("Make a puzzle")
    player.expect_title("11 × 11")
    expect(page.locator("#grade")).to_have_text("Extreme")


def test_the_score_is_rounded_down_as_in_an_article(player):
    puzzles = (generator.generate(7, 7, seed=seed) for seed in range(30))
    scores = ((puzzle, f"{rate(puzzle).score:.3f}") for puzzle in puzzles)
    puzzle, score = next((puzzle, score) for puzzle, score in scores if score[-1] > "5")
    player.visit(convert(puzzle, "tatham"))
    expect(player.page.locator("#verdict")).to_contain_text(f"Score {score[:-1]}.")


def test_a_share_link_opens_with_words_around_it(player):
    player.visit(boards.RING)
    player.paste(f"Stuck here: {player.address}#p={boards.SMALL}&m=A1=C1 any ideas?")
    player.expect_title("5 × 3")
    assert player.marks() == {"A1=C1"}


@pytest.mark.server_only
def test_making_a_puzzle_can_be_cancelled_and_the_last_one_asked_for_opens(player):
    page = player.visit(boards.SMALL).page
    held = []
    page.route("**/generated", lambda route: held.append(route), times=2)
    working = page.locator("#chooser .working")
    player.press("New puzzle")
    player.press("25×25")
    player.press("Make a puzzle")
    expect(working).to_contain_text("Making an easy 25×25 puzzle")
    player.press("Cancel")
    expect(working).to_be_empty()
    player.press("Make a puzzle")
    player.press("7×7")
    player.press("Make a puzzle")
    player.expect_title("7 × 7")
    assert [route.request.post_data_json["width"] for route in held] == [25, 25]
    for route in held:
        route.abort()


@pytest.mark.server_only
def test_the_api_reference_can_be_tried(player):
    player.page.goto(f"{player.address}docs")
    player.press("Try /api/rate")
    expect(player.page.locator("pre:not(:empty)")).to_contain_text('"verdict": "unique"')
    expect(player.page.locator("#Step")).to_contain_text("because")
