"""The page in real Chromium, used as a player would."""

import json
import re
from zipfile import ZipFile

from playwright.sync_api import expect

from hashi_tutor import add_marks, parse, solve
from tests.page import boards

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def test_type_a_puzzle_err_have_it_found_reload_and_finish_by_hints(player):
    page, words = player.page, player.words
    page.goto(player.address)
    player.await_verdict()
    player.press("New puzzle")
    player.press("Type in")
    page.locator("#type").get_by_label("Columns").fill("5")
    page.locator("#type").get_by_label("Rows").fill("3")
    page.locator('#cells [data-at="A1"]').click()
    right = "ArrowRight"
    player.keys("4", right, "7", "Backspace", right, "5", "4", right, right, "1", "Enter", "ArrowDown")
    player.keys("3", "Space", "Space", "3", right, right, "1")
    player.press("Play this puzzle")
    expect(page.locator("#title")).to_have_text("5 × 3")
    expect(page.locator("#verdict")).to_contain_text("exactly one solution")
    expect(page.locator("#grade")).to_have_text("Easy")

    player.click_between("A1", "C1")
    player.press("Check my work")
    expect(words).to_contain_text("No mistakes so far")
    player.click_between("E1", "E3")
    expect(words).not_to_contain_text("mistake")
    player.press("Check my work")
    expect(words).to_contain_text("There is a mistake")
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


def test_a_hint_climbs_lights_the_board_and_clears_on_a_move(player):
    player.visit(boards.SMALL)
    new = player.board.locator(".bridge.new")
    for heading in ("Where to look", "Which rule", "The reasoning"):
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

    # A hint that is overtaken by a move is dropped.
    held = []
    player.page.route("**/page/hints/advice", lambda route: held.append(route))
    with player.page.expect_request("**/page/hints/advice"):
        player.press("Hint")
    with player.page.expect_event("requestfailed"):
        player.click_between("A1", "C1")
    expect(player.words).not_to_contain_text("Where to look")


def test_clicks_drags_crosses_and_undo(player):
    player.visit(boards.RING)
    for marks in ({"A1-C1"}, {"A1=C1"}, set()):
        player.click_between("A1", "C1")
        assert player.marks() == marks
    player.drag("A1", player.between("A1", "A3"), player.centre("A1"))
    assert player.marks() == set()
    player.drag("C1", player.centre("A1"))
    player.drag("A1", player.between("A1", "C1"))
    expect(player.bridges("A1-C1")).to_have_count(2)
    expect(player.board.locator(".island.finished")).to_have_count(2)

    player.click_between("A3", "C3")
    player.click_between("A3", "C3")
    expect(player.words).to_contain_text("every number is met, but the islands are not all joined")
    expect(player.board.locator(".shade circle")).to_have_count(2)
    player.click_between("A1", "A3")
    expect(player.board.locator(".burst")).to_have_count(2)
    player.press("Cross")
    player.click_between("A1", "A3")
    played = {"A1=C1", "A3=C3", "A1xA3"}
    assert player.marks() == played
    for button, marks in (("Clear the board", set()), ("Undo", played), ("Redo", set())):
        player.press(button)
        assert player.marks() == marks

    player.visit(boards.CROSSING, "A2-C2")
    expect(player.bridges("A2-C2")).to_have_count(1)
    # The flash and the message both fade, so they are noted as they appear.
    player.page.evaluate(
        """addEventListener("animationstart", ({ target }) => {
            if (target.matches(".refusal")) document.title = document.getElementById("toast").textContent;
        })"""
    )
    player.click_between("B1", "B3", part=0.25)
    expect(player.page).to_have_title("That would cross the bridge between A2 and C2.")
    assert player.marks() == {"A2-C2"}


def test_a_whole_game_by_keyboard_with_labels(player):
    page = player.visit(boards.SMALL).page
    page.locator("#verdict button").focus()
    player.keys("Tab")
    expect(player.island("A1")).to_be_focused()
    player.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown")
    label = "A1, number 4, has 3. 2 bridges to C1. 1 bridge to A3."
    expect(player.island("A1")).to_have_accessible_name(label)
    expect(page.locator("#spoken")).to_have_text("A1 to A3: 1 bridge.")
    player.keys("ArrowRight", "ArrowRight", "Space", "x")
    assert player.marks() == {"A1=C1", "A1-A3", "E1xE3"}
    player.keys("u", "Control+z", "r", "Space", "Enter")
    assert player.marks() == {"A1=C1", "A1-A3", "C1-E1"}
    player.keys("PageDown", "Shift+ArrowUp", "Shift+ArrowRight", "h")
    expect(player.words).to_contain_text("Where to look")
    player.keys("ArrowRight", "Shift+ArrowUp", "Shift+ArrowRight")
    expect(player.words).to_contain_text("Solved.")
    player.keys("Tab")
    expect(player.button("Bridge")).to_be_focused()


def test_a_web_is_played_by_touch_on_a_dark_phone(new_player):
    player = new_player(**PHONE, color_scheme="dark").visit(boards.WEB)
    page = player.page
    first, *rest = solve(parse(boards.WEB)).solutions[0]
    touch = page.context.new_cdp_session(page)
    for kind, part in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", None)):
        points = (
            [] if part is None else [dict(zip("xy", player.between(first.a, first.b, part), strict=True))]
        )
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(player.bridges(f"{first.a}-{first.b}")).to_have_count(1)
    for link in rest:
        page.touchscreen.tap(*player.between(link.a, link.b))
    expect(player.words).to_contain_text("Every knot has its number")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    def brightness():
        return int(re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    assert brightness() < 50
    player.press("Dark mode")
    # A bare address picks up the last position, and the choice of theme is kept too.
    page.goto(player.address)
    expect(player.words).to_contain_text("Every knot has its number")
    assert brightness() > 200


def test_watch_forward_and_back_through_a_what_if_and_take_the_article(player):
    marks = "A1-F1"
    steps = solve(add_marks(parse(boards.NEEDS_WHAT_IF), marks)).steps
    number, what_if = next((number, step) for number, step in enumerate(steps, 1) if step.chain)
    page, words = player.visit(boards.NEEDS_WHAT_IF, marks).page, player.words
    player.press("Watch")
    expect(words).to_contain_text(f"There are {len(steps)} steps from your position")
    player.keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
    expect(words).to_contain_text(f"Step 2 of {len(steps)}")
    expect(words).to_contain_text(steps[1].text)

    page.get_by_role("slider").fill(str(number))
    expect(words).to_contain_text("Suppose that")
    for place, link in enumerate(what_if.chain, 1):
        player.press("Next")
        expect(words).to_contain_text(f"Step {number}.{place}")
        expect(words).to_contain_text(link.text)
    player.press("Next")
    expect(words).to_contain_text(what_if.text)
    assert player.marks() == {marks}

    with page.expect_download() as download:
        player.press("Article (zip)")
    with ZipFile(download.value.path()) as article:
        assert {"index.md", "index.html"} < set(article.namelist())
        assert any(name.endswith(".png") for name in article.namelist())
        assert len(json.loads(article.read("walkthrough.json"))["steps"]) == len(steps)

    player.press("Back")
    player.press("Play from here")
    expect(player.button("Hint")).to_be_visible()
    player.press("Check my work")
    expect(words).to_contain_text("No mistakes so far")
    assert len(player.marks()) > 5
    player.hint(4)
    player.press("Step through it")
    expect(words).to_contain_text("Step 1 of")
    player.press("Back to the puzzle")
    expect(player.button("Make the move")).to_be_visible()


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
    page.locator("input[type=file]").set_input_files(file)
    expect(verdict).to_contain_text("no solution")
    player.press("Show why")
    expect(player.words).to_contain_text(solve(parse(boards.MISTYPED)).steps[0].text)
    player.press("Change E1 to 1")
    expect(verdict).to_contain_text("The puzzle has exactly one solution")

    player.press("New puzzle")
    paste("..3..\n.....\n3.9..\n.....\n..3..")
    player.press("Allow 3 a link")
    expect(page.locator("#title")).to_have_text("5 × 5, up to 3 a link")

    player.press("New puzzle")
    player.press("Generate")
    page.get_by_label("Difficulty").select_option("Medium")
    player.press("10×10")
    player.press("Make a puzzle")
    expect(page.locator("#title")).to_have_text("10 × 10")
    expect(page.locator("#grade")).to_have_text("Medium")


def test_a_lesson_opens_a_drill_for_its_rule(player):
    page = player.page
    # The marks of this link are cut short, as a mail program might leave them.
    player.visit(boards.SMALL, "A1=C1,C1-")
    expect(page.locator("#title")).to_have_text("5 × 3")
    player.press("Learn")
    page.get_by_role("button", name="Sealed group").click()
    page.reload()
    lesson = page.frame_locator("iframe")
    expect(lesson.get_by_role("heading", level=1)).to_have_text("Sealed group")
    picture = lesson.locator("img").first
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    player.press("Practise this")
    expect(player.words).to_contain_text("Practice: Sealed group")
    player.hint(2)
    expect(player.button("Lesson: Sealed group")).to_be_visible()


def test_the_api_reference_can_be_tried(player):
    player.page.goto(f"{player.address}docs")
    player.press("Try /api/rate")
    expect(player.page.locator("pre:not(:empty)")).to_contain_text('"verdict": "unique"')
    expect(player.page.locator("#Step")).to_contain_text("because")


def test_a_phone_shows_the_words_with_the_board_and_a_move_does_not_shift_it(new_player):
    # What a browser's own bars leave of a phone's screen.
    player = new_player(**{**PHONE, "viewport": {"width": 390, "height": 664}}).visit(boards.NEEDS_WHAT_IF)
    player.hint()
    expect(player.words).to_be_in_viewport(ratio=1)
    expect(player.board).to_be_in_viewport(ratio=1)
    before = player.centre("A1")
    player.hint(3)
    player.page.touchscreen.tap(*player.between("A1", "F1"))
    expect(player.button("Hint")).to_be_visible()
    assert player.centre("A1") == before
    player.press("Copy a link to this position")
    toast = player.page.locator("#toast")
    expect(toast).to_contain_text("position")
    assert toast.bounding_box()["y"] > player.centre("A1")[1] + player.board.bounding_box()["height"]


def test_a_lesson_returns_to_the_hint_or_step_that_led_to_it(player):
    page = player.visit(boards.SMALL).page
    lesson = page.get_by_role("button", name="Lesson:")
    player.hint(2)
    lesson.click()
    page.go_back()
    expect(player.button("Why?")).to_be_visible()

    player.press("Watch")
    expect(player.words).to_contain_text("The start")
    player.keys("ArrowRight", "ArrowRight")
    for way_back in (page.go_back, lambda: player.press("Watch")):
        expect(player.words).to_contain_text("Step 2 of")
        lesson.click()
        way_back()
        expect(player.button("Play from here")).to_be_visible()
    expect(player.words).to_contain_text("Step 2 of")
    player.press("Play")
    player.press("Watch")
    expect(player.words).to_contain_text("The start")


def test_a_tap_on_a_board_that_is_not_the_players_makes_no_move_and_says_why(player):
    player.visit(boards.TWO_SOLUTIONS)
    for view, message in (("Show two solutions", "This is a solution"), ("Watch", "This is the walkthrough")):
        player.press(view)
        player.click_between("A1", "C1")
        expect(player.page.locator("#toast")).to_contain_text(message)
        assert player.marks() == set()
    player.press("Play")
    player.click_between("A1", "C1")
    assert player.marks() == {"A1-C1"}


def test_mending_a_typo_keeps_the_players_marks(player):
    player.visit(boards.MISTYPED, "A1=C1,E1xE3")
    player.press("Change E1 to 1")
    expect(player.page.locator("#grade")).to_have_text("Easy")
    assert player.marks() == {"A1=C1", "E1xE3"}


def test_a_puzzle_pasted_into_a_cell_and_a_pasted_link_to_the_page_both_open(player):
    page = player.visit(boards.RING).page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def paste(text):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        player.keys("Control+v")

    player.press("New puzzle")
    player.press("Type in")
    page.locator('#cells [data-at="A1"]').click()
    paste("3")
    expect(page.locator('#cells [data-at="A1"]')).to_have_value("3")
    paste(boards.NEEDS_WHAT_IF)
    expect(page.locator("#title")).to_have_text("9 × 9")
    paste(f"{player.address}#p={boards.SMALL}&m=A1=C1")
    expect(page.locator("#title")).to_have_text("5 × 3")
    assert player.marks() == {"A1=C1"}


def test_a_limit_is_explained_until_an_end_of_its_link_is_finished(player):
    player.visit(boards.RING, "A1-C1:1..1")
    tags, key = player.board.locator(".tag"), player.page.locator("#key")
    expect(tags).to_have_count(1)
    expect(key).to_contain_text("At most this many")
    player.click_between("A1", "A3")
    expect(tags).to_have_count(0)
    expect(key).to_be_empty()
    assert player.marks() == {"A1-C1:1..1", "A1-A3"}


def test_a_hint_on_a_large_board_is_ringed_until_it_is_zoomed(player):
    edge = "2" + "." * 28 + "2"
    player.visit("\n".join([edge, *["." * 30] * 28, edge]))
    player.hint()
    beacon = player.board.locator(".beacon").first
    assert beacon.bounding_box()["width"] > 40
    player.keys("+", "+")
    expect(beacon).to_be_hidden()
