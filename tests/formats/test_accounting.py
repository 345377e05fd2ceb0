"""Whatever is put around boards, they are read as they are or refused."""

import random

import pytest

from hashi_tutor.errors import InputError
from hashi_tutor.formats import parse, split_entries
from tests.formats import wrapping
from tests.formats.boards import BOARD, refusal

DOTS = "4.4.1\n.....\n3.3.1"


def outcomes(text):
    found = []
    for entry in split_entries(text):
        try:
            found.append(entry.read().puzzle)
        except InputError:
            found.append(None)
    return found


def tally(make, count):
    """The share of texts that are read whole. No text may give a board that it does not hold."""
    whole = 0
    for seed in range(count):
        chance = random.Random(seed)
        boards = chance.sample(wrapping.boards(), chance.choice([1, 1, 2, 2, 3]))
        text = make(boards, chance)
        found = outcomes(text)
        assert found == boards or (None in found and all(each in boards for each in found if each)), text
        whole += found == boards
    return whole / count


def test_grids_with_neighbours():
    assert tally(wrapping.pile, 250) > 0.97


@pytest.mark.parametrize("style", [*wrapping.STYLES, *wrapping.BLANK_STYLES], ids=repr)
def test_broken_sparse_and_oblong_boards_in_every_spelling(style):
    """Only boards with nothing but blank lines between them may be refused."""
    chance = random.Random(repr(style))
    for _ in range(25):
        width = chance.choice([5, 6, 7, 9, 10, 16])
        height = chance.choice([width, chance.randint(5, 12)])
        boards = [wrapping.any_board(chance, width, height) for _ in range(chance.randint(1, 3))]
        heading = chance.choice(
            ["", "Puzzle {0}\n", "Puzzle {0}\n{1}x{2}\n", *["{2} {1}\n"] * (style[0] != " ")]
        )
        grids = ("\n".join(wrapping.typed(board, style)) for board in boards)
        text = "\n\n".join(heading.format(at, width, height) + grid for at, grid in enumerate(grids, 1))
        found = outcomes(text)
        may_be_refused = boards[1:] and not heading and width != height
        assert found == boards or (may_be_refused and found == [None]), text


def test_mixed_formats_under_titles():
    def mixed(boards, chance):
        pieces = (f"{chance.choice(wrapping.TITLES)}\n{wrapping.written(each, chance)}" for each in boards)
        return chance.choice(["\n", "\n\n"]).join(pieces)

    assert tally(mixed, 150) == 1


def test_labels_notes_and_gaps_among_the_rows():
    def spoilt(boards, chance):
        style, titled = chance.choice(wrapping.STYLES), chance.random() < 0.5
        grids = (wrapping.spoilt(wrapping.typed(each, style), chance) for each in boards)
        return "\n\n".join("\n".join([chance.choice(wrapping.TITLES)] * titled + rows) for rows in grids)

    assert tally(spoilt, 400) > 0.3


@pytest.mark.parametrize(
    "text",
    [
        "Puzzle: " + DOTS,
        "Row 1: 4.4.1\nRow 2: .....\nRow 3: 3.3.1",
        DOTS.replace("1\n", "1  <- top\n"),
        DOTS + " (bottom row)",
        f"[code]{DOTS}[/code]",
        f"```{DOTS}```",
        "4.4.1\n\n.....\n3.3.1",
        "puzzle(1, [[4,0,4,0,1],\n [0,0,0,0,0],\n [3,0,3,0,1]], 5).",
        "I am stuck...\n4 4 1\n\n3 3 1\n\nVersion 1.2",
    ],
)
def test_what_is_plainly_a_label_comes_off(text):
    assert parse(text) == BOARD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("I typed " + DOTS, "line 1: 'I typed 4.4.1' has both words and the cells of a row"),
        (DOTS + " by Ann", "line 3: '3.3.1 by Ann' has both"),
        ("Puzzle: 4 4 1\n\n3 3 1", "line 1: 'Puzzle: 4 4 1' has both"),
        ("4.4.1\n.....\nnow look\n3.3.1", "line 3: these rows could be one board of 5x3"),
        ("Top row [4,0,4,0,1]\n[0,0,0,0,0]\n[3,0,3,0,1]", "line 1: 'Top row [4,0,4,0,1]' has both"),
        ("  A B C\n1 1 . 1\nnote\n2 . . .", "line 3: this line breaks the board"),
        ("0,0,1\n2,0,2\n2,2,1", "a list of islands, or a board 3 wide"),
        ("3..2......3...1.....2.1..\n2.3.3.....2.........2...2", "5x5 board on one line"),
        ("http://a.test/#p=13x13", "in this link, no puzzle was found"),
        ("2024", "no puzzle was found"),
        ("Top row 4,0,4,0,1\n[[0,0,0,0,0],\n[3,0,3,0,1]]", "line 1, column 9: this looks like a row"),
        ("[[1,0,1],[0,0,0]] [[2,0,2],[0,0,0]]", "column 21: this looks like a row"),
        *((scrap, "a single row") for scrap in ("4.5", "[1,2,3]", "[[1,2,3]]", "7")),
        *((f"{row}\n2 3 1\n\n2 3", "has both") for row in ("1 end", "Top: 2", "  2  <- top", "I typed 2")),
        ("1 2 0 2\n2 0 0 0\n3 2 0 2", "the first column counts up like labels"),
        ("5 | 3 | [(0, 0, 4),(2, 0, 4),(4, 0, 1),(0, 2, 3)]", "a list of islands, or a board 3 wide"),
        (".3.3....2", "is a single row"),
    ],
)
def test_what_could_be_part_of_a_board_is_refused_by_name(text, message):
    assert message in refusal(text)


def test_one_row_is_a_puzzle_if_it_can_be_solved_or_is_asked_for():
    assert [parse(row).width for row in ("121", "1..2..1")] == [3, 7]
    assert parse("4.5", format="text").width == 3


def test_a_row_that_could_be_a_year_is_a_row_where_it_fits():
    assert parse("2003\n1221\n0000").height == 3


@pytest.mark.parametrize(("width", "height"), [(25, 25), (16, 5), (100, 40)])
def test_a_regular_board_is_no_list_of_boards(width, height):
    for rows in (["2" * width], [("2." * width)[:width], "." * width]):
        assert parse((rows * height)[:height]).height == height
