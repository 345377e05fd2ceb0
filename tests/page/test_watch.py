"""Watching a walkthrough, and playing on from it."""

import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from hashi_tutor import add_marks, parse, solve
from hashi_tutor.records.step import draws
from tests.page import boards

pytestmark = pytest.mark.slow


def test_watch_forward_and_back_through_a_what_if_and_take_the_article(player):
    first = next(link for link in solve(parse(boards.NEEDS_WHAT_IF)).steps[0].changes if link.min)
    marks = f"{first.a}-{first.b}"
    steps = solve(add_marks(parse(boards.NEEDS_WHAT_IF), marks)).steps
    number, what_if = next((number, step) for number, step in enumerate(steps, 1) if step.chain)
    page, words = player.visit(boards.NEEDS_WHAT_IF, marks).page, player.words
    player.press("Watch")
    expect(words).to_contain_text(f"There are {len(steps)} steps from your position")
    page.get_by_role("slider").fill("3")
    expect(words).to_contain_text("Step 3 of")
    player.keys("ArrowLeft")
    expect(words).to_contain_text(f"Step 2 of {len(steps)}")
    expect(words).to_contain_text(steps[1].text)

    page.locator(f'#levels [title^="Step {number}:"]').click()
    expect(words).to_contain_text("Suppose that")
    for place, link in enumerate(what_if.chain, 1):
        next_words(player)
        expect(words).to_contain_text(f"Step {number}.{place}")
        expect(words).to_contain_text(link.text)
    next_words(player)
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


def next_words(player):
    """Goes through any further pictures, and on to the next frame."""
    for _ in range(player.page.locator("#panels [aria-pressed=true] ~ button").count() + 1):
        player.press("Next")


def test_a_lesson_returns_to_the_hint_or_step_that_led_to_it(player):
    page = player.visit(boards.SMALL).page
    lesson = page.get_by_role("button", name="Lesson:")
    player.hint(2)
    lesson.click()
    page.go_back()
    expect(player.button("Why?")).to_be_visible()

    player.press("Watch")
    expect(player.words).to_contain_text("The start")
    page.get_by_role("slider").fill("2")
    for way_back in (page.go_back, lambda: player.press("Watch")):
        expect(player.words).to_contain_text("Step 2 of")
        lesson.click()
        way_back()
        expect(player.button("Play from here")).to_be_visible()
    expect(player.words).to_contain_text("Step 2 of")
    player.press("Play")
    page.go_back()
    expect(player.words).to_contain_text("Step 2 of")
    page.reload()
    expect(player.words).to_contain_text("Step 2 of")
    player.press("Play")
    player.click_between("A1", "C1")
    player.press("Watch")
    expect(player.words).to_contain_text("The start")


def test_next_goes_through_both_solutions_and_play_from_here_takes_the_one_on_show(player):
    solutions = solve(parse(boards.TWO_SOLUTIONS)).solutions
    player.visit(boards.TWO_SOLUTIONS)
    player.press("Watch")
    expect(player.words).to_contain_text("The start")
    player.press("To the end")
    for number, solution in enumerate(solutions, 1):
        expect(player.button(f"Picture {number}")).to_have_attribute("aria-pressed", "true")
        player.press("Play from here")
        expect(player.words).to_contain_text("Solved.")
        assert player.marks() == {f"{link.a}{'-='[link.min - 1]}{link.b}" for link in solution}
        player.press("Undo")
        player.press("Watch")
        expect(player.words).to_contain_text("The end")
        player.keys("ArrowRight")


def test_watching_from_a_mistake_warns_and_offers_ways_out(player):
    player.visit(boards.SMALL, "E1-E3")
    player.press("Watch")
    expect(player.words).to_contain_text("Your marks hold a mistake")
    expect(player.button("Play from here")).to_be_hidden()
    player.press("Next")
    expect(player.words).to_contain_text("one of them is wrong")
    player.press("To the start")
    player.press("Watch from the empty board")
    expect(player.words).to_contain_text("steps from the empty board")
    player.page.go_back()
    player.press("Find the mistake")
    expect(player.button("Where?")).to_be_visible()
    assert player.marks() == {"E1-E3"}


def test_steps_that_only_cross_out_can_be_skipped(player):
    marks = "A1=C1,C1-E1"
    steps = solve(add_marks(parse(boards.SMALL), marks)).steps
    player.visit(boards.SMALL, marks)
    player.press("Watch")
    player.press("Skip to the next bridge")
    expect(player.words).to_contain_text(f"Step {list(map(draws, steps)).index(True) + 1} of")


def test_back_returns_to_the_walkthrough_that_was_left_and_a_solved_board_is_watched_from_empty(phone):
    page = phone.visit(boards.SMALL, "A1-C1").page
    phone.press("Watch")
    expect(phone.words).to_contain_text("The start")
    page.get_by_role("slider").fill("2")
    expect(phone.words).to_contain_text("Step 2 of")
    step = phone.words.text_content()
    phone.press("Play from here")
    expect(phone.button("Hint")).to_be_visible()
    played = phone.marks()
    page.go_back()
    expect(phone.button("Play from here")).to_be_visible()
    expect(phone.words).to_have_text(step)
    phone.press("Play")
    assert phone.marks() == played

    phone.visit(boards.SMALL, boards.SMALL_SOLVED)
    phone.press("Watch")
    expect(phone.words).to_contain_text("from the empty board")
