"""Files of many puzzles."""

import json
import pickle

import pytest

from hashi_tutor import load, load_all
from hashi_tutor.errors import InputError
from hashi_tutor.formats import OptionError, add_marks, convert, draw_text, parse, split_entries
from tests.formats.boards import refusal
from tests.formats.test_tatham import save_file

ONE, TWO = "1....\n....2\n5..2.\n.....\n3...3", "..3.2\n.....\n1.4..\n....1\n..1.."
BOTH = [parse(ONE), parse(TWO)]
IDS = [convert(puzzle, "tatham") for puzzle in BOTH]
RECORDS = [puzzle.model_dump() for puzzle in BOTH]
WEB = parse('{"kind": "web", "numbers": [[3, 2, 2]]}')


def matrix(grid):
    return [[int(cell) for cell in row] for row in grid.replace(".", "0").split()]


def each(to):
    return [convert(puzzle, to) for puzzle in BOTH]


def read(text, **options):
    return [entry.read().puzzle for entry in split_entries(text, **options)]


UNTITLED = {
    "blank line": f"{ONE}\n\n{TWO}",
    "end to end": f"{ONE}\n{TWO}",
    "rule": f"{ONE}\n-----\n{TWO}",
    "one dash": f"{ONE}\n-\n{TWO}",
    "stars": f"{ONE}\n\n* * *\n\n{TWO}",
    "sizes": f"5 5\n{ONE}\n5x5\n{TWO}",
    "one size": f"5\n{ONE}\n\n{TWO}",
    "bands": f"{ONE[:18]}\n{ONE[18:]}\n\n{TWO[:12]}\n{TWO[12:]}",
    "space as water": f"{ONE}\n\n{TWO}".replace(".", " "),
    "trimmed space": "\n".join(map(str.rstrip, f"{ONE}\n\n{TWO}".replace(".", " ").split("\n"))),
    "slashes": "\n".join(grid.replace("\n", "/") for grid in (ONE, TWO)),
    "one fence": f"```\n{ONE}\n\n{TWO}\n```",
    "ids on one line": ", ".join(IDS),
    "lists a row": "\n\n".join("\n".join(map(str, matrix(grid))) for grid in (ONE, TWO)),
    "facts": f"puzzle(1, {matrix(ONE)}).\npuzzle(2, {matrix(TWO)}).",
    "json list": json.dumps(RECORDS, indent=2),
    "json matrices": f"puzzles = {[matrix(ONE), matrix(TWO)]}",
    "json ids": json.dumps({"puzzles": IDS}),
    "json rows": json.dumps([ONE.split(), TWO.split()]),
    **{to: "\n".join(each(to)) for to in ("json", "tatham", "puzzlink", "pzprv3")},
}
TITLED = {
    "titles": f"My book\n\nMonday\n------\n{ONE}\n\nTuesday:\n\n{TWO}\nGood luck!",
    "comments": f"# My book\n# Monday\n{ONE}\n// Tuesday\n{TWO}",
    "fences": f"## Monday\n```\n{ONE}\n```\n## Tuesday\n```text\n{TWO}\n```",
    "beside ids": f"Monday: {IDS[0]}\n{IDS[1]}  # Tuesday",
    "markdown links": "- [Monday]({})\n- [Tuesday]({})".format(*each("puzzlink")),
    "csv of ids": f"name,id\nMonday,{IDS[0]}\nTuesday,{IDS[1]}",
    "json": json.dumps([{"name": "Monday", "grid": matrix(ONE)}, RECORDS[1] | {"title": "Tuesday"}]),
    "spreadsheet": "Monday,,,,\n{}\n,,,,\nTuesday,,,,\n{}".format(
        *("\n".join(map(",".join, grid.split())).replace(".", "") for grid in (ONE, TWO))
    ),
}


@pytest.mark.parametrize("name", UNTITLED)
def test_ways_to_divide(name):
    assert [(puzzle, puzzle.title) for puzzle in read(UNTITLED[name])] == [(each, None) for each in BOTH]
    assert "this holds 2 puzzles" in refusal(UNTITLED[name])


@pytest.mark.parametrize("name", TITLED)
def test_each_keeps_its_title(name):
    assert [entry.title for entry in split_entries(TITLED[name])] == ["Monday", "Tuesday"]
    assert [puzzle.title for puzzle in read(TITLED[name])] == ["Monday", "Tuesday"]
    assert read(TITLED[name]) == BOTH


def test_all_that_generate_prints_in_one_file():
    drill = add_marks(BOTH[0], "A1xA3 A3=A5")
    at_most = add_marks(BOTH[0], "A3-A5:0..1")
    wide = parse(ONE, max_bridges=3)
    texts = [
        ONE,
        draw_text(drill),
        convert(at_most, "json"),
        draw_text(wide),
        draw_text(WEB),
        each("pzprv3")[1],
    ]
    found = read("\n\n".join(f"== seed {seed}\n{text}" for seed, text in enumerate(texts)))
    assert found == [BOTH[0], drill, at_most, wide, WEB, BOTH[1]]
    assert found[2].title == "seed 2"


def test_all_that_convert_prints_end_to_end():
    puzzles = [parse(ONE, max_bridges=3), add_marks(BOTH[1], "C1-C3"), WEB, BOTH[0]]
    assert read("\n".join(convert(puzzle, "text") for puzzle in puzzles)) == puzzles


def test_saved_games_one_after_another():
    assert [len(each.links) for each in read(save_file("L0,0,2,0,2") + "\n" + save_file())] == [1, 0]


@pytest.mark.parametrize(
    ("heading", "credits"),
    [
        ("Title: Sea & <sky>\nAuthor: Ann", ("Sea & <sky>", "Ann")),
        ("# Monday (by Ann)", ("Monday", "Ann")),
        ("=== Step by step ===\nby Ann", ("Step by step", "Ann")),
        ("Can anyone help me with this?", (None, None)),
        ("# max-bridges: 2\n# https://example.org/7", (None, None)),
    ],
)
def test_credits(heading, credits):
    puzzle = parse(f"{heading}\n{ONE}")
    for kept in (puzzle, add_marks(puzzle, "A1-A3"), parse(convert(puzzle, "json"))):
        assert (kept.title, kept.author) == credits
    assert (puzzle, hash(puzzle)) == (BOTH[0], hash(BOTH[0]))
    assert ("title" in puzzle.model_dump()) == bool(credits[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{ONE}\n\n{ONE[:-1]}\n\n{TWO}", "line 11, column 4: row 5 has 4 cells"),
        (f"{IDS[0]}\n\n5x5:1a\n{IDS[1]}", "line 3, column 7: the game ID stops"),
        (f"{IDS[0]}\n3b2f3c1e2a1b\n{IDS[1]}", "line 2: expected a game ID with its size"),
        (
            '{}\n{{"width": 5, "islands": [\n{}'.format(*each("json")),
            "line 2, column 26: this is not valid JSON",
        ),
        ("{}\nnot found\n{}".format(*each("json")), "line 2: no puzzle was found"),
        (json.dumps([RECORDS[0], {"width": 5}, RECORDS[1]]), "this JSON holds no puzzle"),
    ],
)
def test_one_bad_puzzle_has_its_own_error(text, message):
    first, bad, last = pickle.loads(pickle.dumps(split_entries(text)))
    assert [first.read().puzzle, last.read().puzzle] == BOTH
    with pytest.raises(InputError, match=message):
        bad.read()


def test_broken_puzzles_are_told_apart_by_their_shape():
    broken = [grid.replace("1", "7", 1) for grid in (ONE, TWO)]
    assert read("\n\n".join(broken)) == list(map(parse, broken))
    assert parse(f"{broken[0][:18]}\n{broken[0][18:]}") == parse(broken[0])


def test_square_bands_are_told_by_their_verdict():
    assert parse("1.2\n...\n...\n\n...\n...\n1.2").height == 6


def test_where_nothing_settles_it_both_readings_are_named():
    text = "1...2.1\n.......\n......2\n\n3...2..\n.......\n1...1.1"
    with pytest.raises(OptionError, match=r"line 4: .* one board of 7x6 in bands, or 2 puzzles") as caught:
        parse(text)
    joined, apart = (read(text, format=remedy.value) for remedy in caught.value.remedies)
    assert [each.height for each in (*joined, *apart)] == [6, 3, 3]


@pytest.mark.parametrize("count", [1, 2, 12, 13, 50])
def test_a_board_in_bands_is_one_puzzle_however_often_it_comes(count):
    assert read("\n\n".join([f"{ONE[:18]}\n{ONE[18:]}"] * count)) == BOTH[:1] * count


def test_a_title_after_a_blank_line_ends_a_board_whatever_its_shape():
    assert read("One\n1.1\n\nTwo\n2.2") == [parse("1.1"), parse("2.2")]


def test_one_short_board_does_not_stop_a_series():
    short = ONE[6:]
    assert read("\n\n".join([ONE, TWO, short, ONE])) == [*BOTH, parse(short), BOTH[0]]


def test_a_blank_line_in_trimmed_water_that_may_part_two_boards():
    text = "2   2   1\n\n1\n\n1 2     2\n\n        2\n  1\n\n2       1"
    assert "could be a row of water, or part two puzzles" in refusal(text)
    assert parse(text, format="joined").height == 10


def test_a_link_beside_a_grid_is_its_source_unless_it_is_another_puzzle():
    assert read(f"{IDS[0]}\n{ONE}") == BOTH[:1]
    assert read(f"{IDS[0]}\n{TWO}") == BOTH


def test_a_cap_at_the_top_is_for_every_puzzle():
    caps = [each.max_bridges for each in read(f"# max-bridges: 3\n\n{ONE}\n\n{TWO}")]
    assert caps == [3, 3]


def test_a_long_file():
    assert read("\n\n".join([ONE, TWO] * 300)) == BOTH * 300


def test_files(tmp_path):
    path = tmp_path / "many.txt"
    path.write_text(TITLED["titles"])
    assert load_all(path) == BOTH
    assert load(f"{path}#2").title == "Tuesday"
    for name, message in (
        (path, "holds 2 puzzles"),
        (f"{path}#3", "no puzzle #3"),
        (f"{path}#0", "no puzzle #0"),
    ):
        with pytest.raises(InputError, match=message):
            load(name)
    (tmp_path / "many.txt#2").write_text(ONE)
    assert load(f"{path}#2") == BOTH[0]
    path.write_text(f"{IDS[0]}\n5x5:1a")
    with pytest.raises(InputError, match="line 2, column 7: in puzzle #2, the game ID stops"):
        load_all(path)
