"""Links and files as they arrive in a message."""

import pytest

from hashi_tutor.formats import convert, parse
from tests.formats.boards import BOARD, SOLVED, marks_on_board, refusal

LINK = "https://puzz.link/p?hashi/5/3/4g4g1k3g3g1"


@pytest.mark.parametrize(
    "text",
    [
        f"Try {LINK}!",
        f"**{LINK}**",
        f"||{LINK}||",
        f"[url]{LINK}[/url]",
        f"「{LINK}」",
        f"{LINK}\n---\nsent from my phone",
        f"{LINK}\n2",
        f"{LINK[:-6]}\n{LINK[-6:-2]}\n{LINK[-2:]}\nthanks",
        "Try 5x3m2:4a4a1e3a3a1!",
        "My game:\n" + convert(BOARD, "pzprv3"),
    ],
)
def test_what_is_around_a_puzzle_is_left_out(text):
    assert parse(text) == BOARD


@pytest.mark.parametrize("end", ["...", "…", "\ng3"])
def test_a_link_that_was_cut_short(end):
    assert "line 1, column 38: the link stops before the end" in refusal(LINK[:-4] + end)


def test_a_drawing_under_its_link_keeps_its_bridges():
    assert marks_on_board(f"{LINK}\n4═4─1\n║ │  \n3─3─1") == SOLVED
