"""Making moves by mouse, finger and keyboard."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from hashi_tutor import parse, solve
from hashi_tutor.page.layout import layout
from tests.page import boards
from tests.page.player import PHONE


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
    player.button("Controls").focus()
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


@pytest.mark.slow
def test_a_web_is_played_by_touch_on_a_dark_phone(new_player):
    player = new_player(**PHONE | {"viewport": {"width": 320, "height": 640}}, color_scheme="dark").visit(
        boards.WEB
    )
    page = player.page
    first, *rest = solve(parse(boards.WEB)).solutions[0]
    player.touch(*([player.between(first.a, first.b, part)] for part in (0, 0.5, 1)))
    expect(player.bridges(f"{first.a}-{first.b}")).to_have_count(1)
    for link in rest:
        page.touchscreen.tap(*player.between(link.a, link.b))
    expect(player.words).to_contain_text("Every knot has its number")
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    def brightness():
        return int(re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    assert brightness() < 50
    player.press("Dark mode")
    # A bare address picks up the last position, and the choice of theme is kept too.
    page.goto(player.address)
    expect(player.words).to_contain_text("Every knot has its number")
    assert brightness() > 200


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


def test_a_limit_is_explained_until_an_end_of_its_link_is_finished(player):
    player.visit(boards.RING, "A1-C1:1..1")
    tags, key = player.board.locator(".tag"), player.page.locator("#key")
    expect(tags).to_have_count(1)
    expect(key).to_contain_text("At most this many")
    player.click_between("A1", "A3")
    expect(tags).to_have_count(0)
    expect(key).to_be_empty()
    assert player.marks() == {"A1-C1:1..1", "A1-A3"}


@pytest.mark.slow
def test_every_link_of_a_dense_solution_is_tapped_on_a_phone_with_no_miss(new_player):
    player = new_player(**PHONE).visit(boards.DENSE)
    puzzle = parse(boards.DENSE)
    solution = [link for link in solve(puzzle).solutions[0] if link.min]
    centres = player.board.locator(".island").evaluate_all(
        """(islands) => Object.fromEntries(islands.map((island) => {
            const { x, y, width, height } = island.querySelector(".land").getBoundingClientRect();
            return [island.dataset.at, [x + width / 2, y + height / 2]];
        }))"""
    )
    links = {(link["a"], link["b"]): link for link in layout(puzzle)["links"]}
    pairs, built = list(links), set()
    needs = {island.at: island.number for island in puzzle.islands}

    def span(pair):
        return round(dist(centres[pair[0]], centres[pair[1]]))

    def spot(pair):
        """The middle, unless a link that is as short and can still be built passes there too."""
        ends = [centres[at] for at in pair]
        middle = [(start + end) / 2 for start, end in zip(*ends, strict=True)]
        along = int(abs(ends[0][0] - ends[1][0]) < 1)
        for other in (pairs[index] for index in links[pair]["crosses"]):
            is_open = all(map(needs.get, other)) and not built.intersection(links[other]["crosses"])
            if is_open and span(other) <= span(pair) and abs(centres[other[0]][along] - middle[along]) < 6:
                middle[along] -= 9
        return middle

    for link in solution:
        pair = (link.a, link.b) if (link.a, link.b) in links else (link.b, link.a)
        point = spot(pair)
        for _ in range(link.min):
            player.tap(*point)
        built.add(pairs.index(pair))
        for at in pair:
            needs[at] -= link.min
    assert player.marks() == {f"{link.a}{'-='[link.min - 1]}{link.b}" for link in solution}
    expect(player.words).to_contain_text("You needed no hints")


def test_a_tap_on_a_crossing_prefers_the_link_that_can_be_built_and_then_the_shorter(player):
    # B1-B3 crosses the longer A2-E2.
    player.visit("12...\n1...1\n11...")
    player.click_between("B1", "B3")
    assert player.marks() == {"B1-B3"}
    player.press("Undo")
    player.click_between("A3", "B3")
    player.click_between("B1", "B3")
    assert player.marks() == {"A3-B3", "A2-E2"}
    # A cross is not meant for the bridge.
    player.click_between("B1", "B3", button="right")
    assert player.marks() == {"A3-B3", "A2-E2", "B1xB3"}


def test_tapping_two_neighbours_joins_them_and_a_zoomed_board_pans_from_an_island(new_player):
    player = new_player(**PHONE).visit(boards.NINE_BY_NINE)
    for at in ("H1", "A1", "F1"):
        player.tap(*player.centre(at))
    assert player.marks() == {"A1-F1"}
    width = player.board.bounding_box()["width"]
    x, y = player.centre("F1")
    player.touch(*([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    assert player.board.bounding_box()["width"] > 1.2 * width
    x, y = player.centre("F1")
    player.touch(*([(x + slide, y)] for slide in (0, 30, 60, 90)))
    assert player.centre("F1")[0] > x
    assert player.marks() == {"A1-F1"}


def test_the_at_most_tool_limits_a_link_and_keeps_its_bridge(player):
    player.visit(boards.SMALL, "A1-C1")
    player.press("At most")
    player.click_between("A1", "C1")
    player.click_between("A3", "C3")
    assert player.marks() == {"A1-C1:1..1", "A3-C3:0..1"}
    expect(player.board.locator(".tag")).to_have_count(2)
    player.click_between("A1", "C1")
    player.press("Bridge")
    player.click_between("A3", "C3")
    assert player.marks() == {"A1-C1", "A3-C3:1..1"}
