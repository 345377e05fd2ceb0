"""The examples and lists in docs/formats.md are true."""

import re
import shlex
from pathlib import Path

from hashi_tutor.formats import READ_FORMATS, add_marks, convert, parse, split_entries, write_marks
from tests.formats.boards import BOARD, HALF_PLAYED, marks_on_board, numbers

MANUAL = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", MANUAL)


def test_the_text_examples():
    sized, half_played, many, web = blocks("text")
    assert parse(sized) == BOARD
    assert marks_on_board(half_played) == HALF_PLAYED
    credits = [(entry.title, entry.read().puzzle.author) for entry in split_entries(many)]
    assert credits == [("Monday", None), ("Tuesday", "The editors")]
    assert convert(parse(blocks("json")[-1]), "text") == web.rstrip()
    assert parse(web) == parse(blocks("json")[-1])


def test_the_json_examples():
    grid, short_web, full_web = map(parse, blocks("json"))
    assert (numbers(grid), write_marks(grid)) == ({"A1": 2, "C1": 3, "C3": None}, "A1-C1")
    assert numbers(short_web) == {"Hub": 3, "A1": 2, "B1": 2, "C1": 2, "A2": 2, "B2": 2, "C2": None}
    assert (write_marks(short_web), write_marks(full_web)) == ("Hub-A1 A1xB1", "A1-B1 B1xC1")


def test_the_conversions():
    examples = re.findall(r"(?m)^\$ hashi-tutor convert (.*)\n([^$]*)", "".join(blocks("console")))
    assert examples
    for command, output in examples:
        words = shlex.split(command)
        puzzle = parse(words[0])
        if "--bridges" in words:
            puzzle = add_marks(puzzle, words[words.index("--bridges") + 1])
        if "--no-marks" in words:
            puzzle = puzzle.with_links([])
        assert convert(puzzle, words[-1]) + "\n" == output
        assert parse(output) == puzzle


def test_every_format_is_named():
    assert [name for name in READ_FORMATS if f"`{name}`" not in MANUAL] == []
