"""A link holds its whole puzzle, and the page can read it without the engine."""

import json
import random

import pytest
from playwright.sync_api import expect
from pydantic_core import to_json

from hashi_tutor import InputError, add_marks, parse
from hashi_tutor.formats import puzzle_code, write_marks
from hashi_tutor.page.layout import layout
from hashi_tutor.records.cells import cell_name
from hashi_tutor.records.puzzle import Island, Link, Puzzle
from tests.page import boards

READ = """async (links) => {
    const { gridLayout, marked } = await import("./static/js/site/grid-layout.js");
    return JSON.stringify(links.map(([code, marks]) => gridLayout(code) && marked(gridLayout(code), marks)));
}"""


def random_link(dice):
    """Of any shape, cap and density. Few numbers are used, so that many boards are the same when turned."""
    width, height = (dice.choice([1, 2, 3, 5, 8, 8, 30, 30]) for _ in "xy")
    cap = dice.choice([1, 2, 2, 2, 3, 4])
    numbers = dice.choice([[2], [1, 4 * cap], [None, 0, 8] if cap == 2 else [1, 2, 3]])
    cells = [cell_name(column, row) for row in range(height) for column in range(width)]
    room = dice.choice([cells, cells[::2], [at for at in cells[::2] if at[-1] in "13579"]])
    chosen = dice.sample(room, dice.randint(1, min(len(room), 30)))
    islands = tuple(Island(at=at, number=dice.choice(numbers)) for at in cells if at in chosen)
    puzzle = Puzzle(width=width, height=height, max_bridges=cap, islands=islands)
    bounds = {
        pair: sorted(dice.choices(range(cap + 1), k=2)) for pair in puzzle.pairs() if dice.random() < 0.3
    }
    marked = puzzle.with_links(Link(a=a, b=b, min=low, max=high) for (a, b), (low, high) in bounds.items())
    return puzzle_code(puzzle), write_marks(marked).replace(" ", dice.choice(" ,"))


def garbled(text, dice):
    at = dice.randint(0, len(text))
    return text[:at] + dice.choice(["", *"019AGHagz.x-=:"]) + text[at + dice.choice([0, 1, 999]) :]


def essence(given):
    """What play depends on. The engine's lengths are rounded to its pixels, so they are compared apart."""
    pitch = given["pitch"]
    return (
        [given[name] for name in ("kind", "code", "cap", "width", "height", "columns")],
        [(it["at"], it["number"], round(it["x"] / pitch), round(it["y"] / pitch)) for it in given["islands"]],
        [(link["a"], link["b"], sorted(link["crosses"]), link["mark"]) for link in given["links"]],
    )


def lengths(given):
    return [given["pitch"], *(link["seat"] for link in given["links"])]


@pytest.mark.server_only
def test_the_page_reads_every_grids_link_as_python_does_and_a_garbled_one_alike_or_not_at_all(player):
    dice = random.Random(1)
    whole = [(boards.DENSE, ""), *(random_link(dice) for _ in range(150))]
    assert {code[0] for code, _ in whole} >= set("8h{")
    broken = [pair for p, m in whole * 2 for pair in ((garbled(p, dice), m), (p, garbled(m, dice)))]
    player.page.goto(f"{player.address}docs")
    read = json.loads(player.page.evaluate(READ, whole + broken))
    assert [link for link, ours in zip(whole, read, strict=False) if not ours] == []
    for (code, marks), ours in zip(whole + broken, read, strict=True):
        if ours:
            try:
                theirs = json.loads(to_json(layout(add_marks(parse(code), marks))))
            except InputError as error:
                pytest.fail(f"the page reads {code} with {marks!r}, but {error}")
            assert essence(ours) == essence(theirs)
            assert lengths(ours) == pytest.approx(lengths(theirs), abs=0.025)


@pytest.mark.usefixtures("site_root")
def test_a_linked_board_is_played_before_the_engine_comes_and_does_not_move_when_it_does(phone):
    held = []
    phone.page.context.route("**/engine/*", lambda route: held.append(route))
    phone.page.goto(f"{phone.address}#p={boards.NINE_BY_NINE}&m=A3=A6")
    phone.tap_between("A1", "F1")
    assert phone.marks() == {"A3=A6", "A1-F1"}
    before = phone.board.bounding_box()
    phone.page.context.unroute("**/engine/*")
    phone.hint()
    expect(phone.words).to_contain_text("1 of 4")
    assert phone.board.bounding_box() == before


def test_a_link_never_ends_in_a_dot_and_an_old_one_still_opens(phone):
    phone.visit("hashi/3/1/1g.")
    expect(phone.island("C1")).to_contain_text("?")
    phone.button("Play").tap()
    assert phone.page.evaluate("location.hash") == "#p=hashi/3/1/1g%2E"
    tab = phone.another_tab()
    tab.page.goto(phone.page.evaluate("location.href"))
    expect(tab.island("C1")).to_contain_text("?")
