"""On a phone, a tap does what the finger meant, and what matters is in sight."""

import pytest
from playwright.sync_api import expect

from hashi_tutor.publishing.site.page_files import page_files
from tests.page import boards

pytestmark = pytest.mark.slow

# Its first hint draws bridges from one side of the board to the other.
WIDE_RING = "\n".join(["2" + "." * 15 + "2", *["." * 17] * 15, "2" + "." * 15 + "2"])


def zoom_in(player, times=3):
    for _ in range(times):
        player.button("Zoom in").tap()


def slide(player, left, top):
    """Slides the view as a finger would, and waits until a tap would no longer be stopping it."""
    player.page.locator("#viewport").evaluate(
        """async (view, place) => {
            view.scrollTo(...place);
            await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 160)));
        }""",
        [left, top],
    )


def is_in_view(player, at):
    """Whether the island's middle is on the screen, and not under the coordinates."""
    found = "([x, y]) => document.elementFromPoint(x, y)?.closest('[data-at]')?.dataset.at"
    return player.page.evaluate(found, player.centre(at)) == at


def test_a_tap_that_stops_a_glide_or_falls_on_the_coordinates_builds_nothing(phone):
    page = phone.visit(boards.DENSE).page
    zoom_in(phone)
    slide(phone, 0, 0)
    top = page.locator("#viewport").bounding_box()["y"]
    x, y = phone.between("A1", "C1")
    slide(phone, 0, y - top - 8)
    phone.tap_between("A1", "C1")
    assert phone.marks() == set()

    # The board is still sliding as the finger lands.
    slide(phone, 0, 0)
    glide = "() => document.getElementById('viewport').scrollBy(2, 0)"
    page.evaluate(f"addEventListener('pointerdown', {glide}, {{ capture: true, once: true }})")
    phone.tap(x, y)
    assert phone.marks() == set()
    slide(phone, 0, 0)
    phone.tap(x, y)
    assert phone.marks() == {"A1-C1"}


def test_a_tap_on_the_hints_bridge_builds_it_and_not_the_shorter_link_across(phone):
    # A2 has no neighbour but E2, and C1-C3 crosses the middle of that link.
    phone.visit("..2.3\n1...3\n..1.2")
    phone.hint(4)
    expect(phone.bridges("A2-E2")).to_have_count(1)
    phone.tap_between("A2", "E2")
    assert phone.marks() == {"A2-E2"}


def test_a_message_covers_no_tool_and_a_tap_only_dismisses_it(phone):
    page = phone.visit(boards.DENSE, "A1-C1").page
    page.clock.install()
    phone.button("Copy a link to this position").tap()
    toast = page.locator("#toast")
    expect(toast).to_contain_text("position")
    phone.expect_in_sight(toast)
    for bar in ("#tools", "#ask"):
        phone.expect_in_sight(page.locator(bar))
    phone.tap(*phone.middle(toast))
    assert toast.text_content() == ""
    assert phone.marks() == {"A1-C1"}


def test_on_a_zoomed_board_the_hint_an_undo_and_the_focus_come_into_view(phone):
    phone.visit(WIDE_RING)
    zoom_in(phone)
    phone.hint(4)
    drawn = phone.board.locator("[data-link]:has(.new)").evaluate_all(
        "(all) => all.map((it) => it.dataset.link)"
    )
    assert drawn and all(is_in_view(phone, at) for link in drawn for at in link.split("-"))

    phone.visit(boards.DENSE)
    phone.tap_between("A1", "C1")
    phone.hint()
    zoom_in(phone, 2)
    halo = phone.board.locator(".halo-focus").first
    expect(halo).to_be_in_viewport()
    # To the corner that is farthest from it.
    board, (x, y) = phone.board.bounding_box(), phone.middle(halo)
    slide(phone, *(9999 * (far < board["width"] / 2) for far in (x - board["x"], y - board["y"])))
    zoom_in(phone, 1)
    expect(halo).not_to_be_in_viewport()

    slide(phone, 9999, 9999)
    phone.button("Undo").tap()
    assert is_in_view(phone, "A1") and is_in_view(phone, "C1")

    slide(phone, 9999, 9999)
    phone.board.locator("[data-at]").last.focus()
    for key in ["ArrowUp"] * 6 + ["ArrowLeft"] * 6:
        phone.keys(key)
        assert is_in_view(phone, phone.page.evaluate("document.activeElement.dataset.at"))


def test_the_last_lines_of_a_what_if_are_in_sight_or_one_tap_away(phone):
    page = phone.visit(boards.NEEDS_WHAT_IF).page
    phone.button("Watch").tap()
    page.locator('#levels [data-level="expert"]').first.tap()
    phone.button("Skip to the outcome").tap()
    expect(phone.button("Skip to the outcome")).to_be_hidden()
    phone.expect_in_sight(phone.words.locator(".line").last)
    phone.expect_in_sight(phone.button("Play from here"))

    before = phone.board.bounding_box()
    phone.words.evaluate(
        "(words) => words.prepend(...Array(12).fill(words.lastChild).map((it) => it.cloneNode(true)))"
    )
    more = page.locator("#more")
    expect(more).to_be_visible()
    while more.is_visible():
        more.tap()
        page.evaluate("new Promise(requestAnimationFrame)")
    phone.expect_in_sight(phone.words.locator(".line").last)
    assert phone.board.bounding_box() == before


def test_a_long_mend_and_a_large_editor_push_no_button_off_the_screen(phone):
    page = phone.visit(boards.TWO_SOLUTIONS).page
    mend = page.get_by_role("button", name="Change A1").first
    mend.evaluate("(mend) => mend.prepend('Change C10 to 4, E12 to 3, G14 to 2 and J16 to 5, and then ')")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(mend).to_be_in_viewport(ratio=1)
    phone.expect_in_sight(phone.button("Hint"))

    phone.visit(boards.NINE_BY_NINE).button("Change the numbers").tap()
    phone.expect_in_sight(phone.button("Play this puzzle"))


def test_a_tap_lights_an_islands_group_and_a_sealed_group_is_pointed_out(phone):
    phone.visit(boards.SMALL, "A1-C1,C1-C3")
    phone.tap(*phone.centre("C3"))
    expect(phone.board.locator(".group circle")).to_have_count(3)
    phone.tap(*phone.centre("C3"))
    expect(phone.board.locator(".group")).to_have_count(0)

    phone.tap_between("E1", "E3")
    expect(phone.board.locator(".sealed")).to_have_count(2)
    expect(phone.words).to_contain_text("sealed off")
    phone.expect_in_sight(phone.words)
    phone.button("Undo").tap()
    expect(phone.board.locator(".sealed")).to_have_count(0)


def test_the_timer_pauses_while_hidden_stops_at_the_end_and_can_be_turned_off(phone):
    page, timer = phone.page, phone.button("Timer")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    phone.visit(boards.SMALL, "A1=C1,A1=A3,C1-E1,C1-C3,A3-C3")
    page.clock.run_for(61_000)
    expect(timer).to_have_text("1:01")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    page.clock.run_for(5_000)
    page.reload()
    phone.await_verdict()
    expect(timer).to_have_text("1:01")

    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("Hardest rule: show.", use_inner_text=True)
    phone.tap_between("C3", "E3")
    expect(phone.words.locator("h3")).to_contain_text("1:01")
    expect(verdict).to_contain_text("Hardest rule: isolated pair.", use_inner_text=True)
    page.clock.run_for(5_000)
    expect(timer).to_have_text("1:01")
    timer.tap()
    phone.visit(boards.NINE_BY_NINE)
    page.reload()
    phone.button("Show the hardest rule").tap()
    expect(verdict).not_to_contain_text("show", use_inner_text=True)
    expect(timer).to_have_text("")


def test_it_does_without_what_safari_16_4_lacks(phone):
    assert not [name for name, content in page_files().items() if b"light-dark(" in content]
    later = (
        "Map.groupBy Object.groupBy Promise.withResolvers Array.fromAsync AbortSignal.any Set.prototype.union"
    )
    phone.page.add_init_script(";".join(f"delete {name}" for name in later.split()))
    phone.visit(boards.SMALL).button("Learn").tap()
    expect(phone.page.locator("#topics")).to_contain_text("Full house")
    expect(phone.page.locator("#too-old")).to_be_hidden()
