import re
from urllib.parse import quote

import pytest

from hashi_tutor.formats import add_marks, convert, parse
from tests.formats.boards import BOARD, marks_on_board, numbers, refusal

LINK = "https://puzz.link/p?hashi/5/3/4g4g1k3g3g1"
CLUES = "pzprv3/hashikake/3/5/4 . 4 . 1/. . . . ./3 . 3 . 1"
FILE = CLUES + "/2 2 0 0/0 0 0 0/0 0 0 0/0 0 1 0 -1/0 0 1 0 0"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        LINK + "/",
        LINK + "&fbclid=IwAR123",
        LINK + "?utm_source=feed",
        LINK + "#top",
        LINK + "=",
        "http://pzv.jp/p.html?hashikake/5/3/4g4g1k3g3g1",
        "pzprxs.vercel.app/p?bridges_play/5/3/4g4g1k3g3g1",
        "hashi/5/3/4g4g1k3g3g1",
        "https://puzz.link/p?type=editor&hashi_edit/a/5/3/4g4g1k3g3g1",
        "https://puzz.link/p?hashi%2F5%2F3%2F4g4g1k3g3g1=&fbclid=1",
        f"https://example.org/out?u={quote(LINK, safe='')}&h=1",
        f"Try [{LINK}]({LINK})",
        f"Try {LINK}.",
        f"<{LINK}>",
        "http://www.kanpen.net/hashi.html?problem=3/5/4_._4_._1/._._._._./3_._3_._1",
        "http://www.kanpen.net/hashi.html?pzpr=/5/3/4g4g1k3g3g1",
        CLUES,
    ],
)
def test_links(text):
    assert parse(text) == BOARD


def test_a_short_body_is_padded_with_water_and_not_with_tracking():
    assert numbers(parse("https://puzz.link/p?hashi/5/3/1g.g0&fbclid=12")) == {"A1": 1, "C1": None, "E1": 0}


def test_wide_numbers():
    assert numbers(parse("hashi/3/1/-10g+00a", max_bridges=4)) == {"A1": 16, "C1": 10}


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        FILE.replace("/", "\r\n"),
        FILE.replace("pzprv3", "pzprv3.1") + '/history:{"a": 1}',
        FILE + "/TrialData(1)/4 . 4 . 1",
        FILE + "\n" + LINK,
        "https://puzz.link/p?type=player&" + quote(FILE),
        "https://puzz.link/p?type=player&" + FILE,
        FILE.replace("0 0 0 0/0 0 0 0", "0 -1 0 0/0 0 0 0".replace("0 -1", "-1 0")),
    ],
)
def test_files_hold_lines_and_crosses(text):
    assert marks_on_board(text) == "A1=C1 C1-C3 E1xE3"


def test_writing():
    assert convert(BOARD, "puzzlink") == LINK
    assert convert(add_marks(BOARD, "A1=C1 C1-C3"), "pzprv3") == FILE.replace("-1", "0").replace("/", "\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://puzz.link/p?nurikabe/5/3/4g", "a puzzle of nurikabe"),
        ("https://puzz.link/p?hashi/v:/5/3/4g4", "variant rules"),
        ("https://puzz.link/p?hashi/5/3/", "empty board"),
        (LINK + "4", "column 42: the link has more cells"),
        ("https://puzz.link/p?hashi/5/3/4gZ", "column 33: 'Z' cannot be"),
        ("https://example.org/bridges?id=123", "never fetched"),
        (f"{LINK}\nhashi/3/1/1g1", "line 2: this holds 2 puzzles"),
        (FILE.replace("hashikake", "lits"), "a puzzle of lits"),
        (FILE.replace("2 2 0", "2 1 0"), "between A1 and C1 is not the same all the way"),
        (FILE.replace("0/0 0 0 0/", "0/1 0 0 0/", 1), "between A2 and B2 does not join two islands"),
        (FILE.replace("/", "\n").replace("3 . 3", "3 . x"), "line 7, column 5: expected a number"),
        (FILE.replace("/", "\n").replace(". . . . .", ". ."), "line 6, column 1: .* but found 2"),
        (FILE[:-10], "the text ends"),
    ],
)
def test_refusals(text, message):
    assert re.search(message, refusal(text))


@pytest.mark.parametrize(
    "text",
    [
        "v:\n" + FILE.replace("/", "\n"),
        "v:/" + FILE,
        LINK.replace("?", "?v:/"),
        "https://puzz.link/p?type=player&" + quote("v:/" + FILE),
    ],
)
def test_a_variant_is_refused(text):
    assert "variant rules" in refusal(text)
