"""Learn as a course: lessons, drills that answer back, and what to do next."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from hashi_tutor import add_marks, list_rules, parse, solve
from hashi_tutor.formats import puzzle_code
from hashi_tutor.formats.marks import write_marks
from hashi_tutor.generator.stored import lesson_boards
from tests.page import boards


def open_drill(player, rule, position):
    player.visit_drill(rule, puzzle_code(position), write_marks(position))
    expect(player.words).to_contain_text("Your turn")


def answer(player, position):
    """Marks the position's next step with the tools."""
    step = solve(position).steps[0]
    for was, now in zip(step.before, step.changes, strict=True):
        tools = ["Bridge"] * (now.min - was.min)
        if now.max < was.max:
            tools.append("At most" if now.max else "Cross")
        for tool in tools:
            player.press(tool)
            player.click(now.a)
            player.click(now.b)


def dealt(player):
    fields = parse_qs(urlsplit(player.page.evaluate("location.href")).fragment)
    return add_marks(parse(fields["p"][0]), fields.get("m", [""])[0])


@pytest.mark.slow
def test_every_rules_drill_is_answered_with_the_tools_and_judged_right(player):
    for rule in list_rules():
        position = lesson_boards(rule.id)[1]
        open_drill(player, rule.id, position)
        answer(player, position)
        expect(player.words.locator("h3")).to_contain_text("That is right.")


@pytest.mark.slow
def test_a_drill_tells_wrong_from_true_by_another_rule_and_hints_at_its_own(player):
    position = parse(boards.SMALL)
    open_drill(player, "full-house", position)
    player.click_between("E1", "E3")
    expect(player.words).to_contain_text("That cannot be right")
    expect(player.words).to_contain_text("E3")
    player.press("Try again")
    player.click_between("C3", "E3")
    expect(player.words).to_contain_text("That is true, but")
    player.hint(5)
    expect(player.words).to_contain_text("That is right.")
    expect(player.page.locator("#drill .dots")).to_have_accessible_name("0 of 3 drills done unaided")

    open_drill(player, "finished-island", add_marks(position, "C1-E1"))
    player.click_between("C1", "E1", button="right")
    expect(player.page.locator("#toast")).to_contain_text("The drill gives that mark")
    player.hint(5)
    expect(player.words).to_contain_text("That is right.")
    expect(player.board.locator(".cross")).not_to_have_count(0)


def open_full_house(player):
    """C2 has room for just its four: two to F2, and two to C4."""
    player.visit_drill("full-house", "7x7m2:3c2a3b4b3a3b1e3b2j1c22b3a2a", "")
    expect(player.words).to_contain_text("Your turn")


def expect_unaided(player, count):
    expect(player.button("Next drill")).to_be_visible()
    expect(player.page.locator("#drill .dots")).to_have_accessible_name(f"{count} of 3 drills done unaided")


@pytest.mark.slow
def test_a_drills_board_stays_put_and_the_drill_counts_once(phone):
    open_full_house(phone)
    before, spot = phone.board.bounding_box(), phone.between("C2", "F2")
    phone.tap(*spot)
    expect(phone.words).to_contain_text("That is right")
    phone.tap(*spot)
    assert phone.bridges("C2-F2").count() == 2
    phone.hint(2)
    assert phone.board.bounding_box() == before
    for _ in range(2):
        phone.tap_between("C2", "C4")
    expect_unaided(phone, 1)
    phone.expect_in_sight(phone.page.get_by_role("button", name="Next lesson"))
    phone.page.reload()
    expect(phone.words).to_contain_text("Your turn")
    for end in ("F2", "F2", "C4", "C4"):
        phone.tap_between("C2", end)
    expect_unaided(phone, 1)


@pytest.mark.slow
def test_a_drill_whose_answer_was_shown_does_not_count_after_a_reload(phone):
    open_full_house(phone)
    phone.hint(4)
    phone.page.reload()
    expect(phone.words).to_contain_text("Your turn")
    for end in ("F2", "F2", "C4", "C4"):
        phone.tap_between("C2", end)
    expect_unaided(phone, 0)


@pytest.mark.slow
@pytest.mark.parametrize(("way_back", "count"), [("tap", 1), ("Try again", 0)])
def test_tapping_a_true_bridge_off_by_way_of_the_double_keeps_the_credit(phone, way_back, count):
    phone.visit_drill("full-house", boards.SMALL, "")
    for verdict in ("That is true, but", "That cannot be right"):
        phone.tap_between("C3", "E3")
        expect(phone.words).to_contain_text(verdict)
    phone.tap(*(phone.between("C3", "E3") if way_back == "tap" else phone.middle(phone.button(way_back))))
    for end in ("C1", "C1", "A3", "A3"):
        phone.tap_between("A1", end)
    expect_unaided(phone, count)


@pytest.mark.slow
def test_the_first_drill_shows_its_task_and_has_its_tool_ready_and_named(phone):
    open_drill(phone, "finished-island", lesson_boards("finished-island")[1])
    phone.expect_in_sight(phone.words)
    expect(phone.button("Cross")).to_have_attribute("aria-pressed", "true")
    assert phone.button("Cross").get_by_text("Cross").bounding_box()["width"] > 20


@pytest.mark.slow
def test_three_drills_master_a_rule_and_the_game_waits_meanwhile(player):
    page = player.visit(boards.SMALL).page
    player.click_between("A1", "C1")
    player.press("Learn")
    player.press("Learn next: Finished island")
    page.reload()
    lesson = page.frame_locator("iframe")
    expect(lesson.get_by_role("heading", level=1)).to_have_text("Finished island")
    expect(lesson.locator("img, svg").first).to_be_visible()
    for button in ("Practise this", "Next drill", "Next drill"):
        player.press(button)
        expect(player.words).to_contain_text("Your turn")
        answer(player, dealt(player))
        expect(player.words).to_contain_text("That is right.")
    expect(player.words).to_contain_text("You have mastered this rule")
    page.reload()
    expect(page.locator("#drill .dots")).to_have_accessible_name("Mastered")
    player.hint(5)
    player.press("Next lesson: Crossing block")
    expect(lesson.get_by_role("heading", level=1)).to_have_text("Crossing block")
    expect(page.locator("#course")).to_contain_text(f"1 of {len(list_rules())} rules mastered")
    expect(player.button("Learn next: Crossing block")).to_be_visible()

    player.press("Play")
    assert player.marks() == {"A1-C1"}
    assert len(player.recent_games()) == 1
    player.press("Undo")
    assert player.marks() == set()
