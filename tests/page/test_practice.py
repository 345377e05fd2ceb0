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
