"""The real programs agree with us. With HASHI_REQUIRE_CLIENTS set, a missing one is a failure."""

import json
import shutil
import subprocess

import pytest

from hashi_tutor.formats import add_marks, convert, parse, write_marks
from tests.clients import missing
from tests.formats.boards import BOARD, SOLVED

OPEN_IN_PZPR = """
const pzpr = require("pzpr");
const results = JSON.parse(require("fs").readFileSync(0, "utf8")).map((text) => {
  const puzzle = new pzpr.Puzzle().open(text);
  return {
    url: puzzle.getURL(),
    file: puzzle.getFileData(),
    kanpen: puzzle.getURL(pzpr.parser.URL_KANPEN),
    pencilbox: puzzle.getFileData(pzpr.parser.FILE_PBOX),
    complete: puzzle.check(true).complete,
  };
});
console.log(JSON.stringify(results));
"""
WIDE = parse("2" + "." * 28 + "3\n" + "." * 30 + "\n" + "." * 29 + "1")
TOUCHING = parse("2?.\n1.1\n..1")


def run(*command, given=""):
    return subprocess.run(command, input=given, capture_output=True, text=True, timeout=60, check=False)


@pytest.fixture(scope="module")
def bridges():
    program = shutil.which("sgt-bridges") or shutil.which("sgt-bridges", path="/usr/games")
    return program or missing("sgt-bridges is not installed; Debian has it in sgt-puzzles")


@pytest.fixture(scope="module")
def pzpr():
    if not shutil.which("node") or run("node", "-e", "require.resolve('pzpr')").returncode:
        missing("node cannot find pzpr; install it with npm and set NODE_PATH")

    def open_all(texts):
        result = run("node", "-e", OPEN_IN_PZPR, given=json.dumps(texts))
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return open_all


@pytest.mark.parametrize("puzzle", [BOARD, WIDE, parse("3x3m4:GaAf"), parse("3x3m1:1a1f")])
def test_bridges_accepts_our_ids(bridges, puzzle):
    game_id = convert(puzzle, "tatham")
    assert run(bridges, "--generate", "1", game_id).stdout.strip() == game_id
    assert run(bridges, "--generate", "1", game_id + "a").returncode != 0


@pytest.mark.parametrize("seed", ["7x7m2#1", "15x9m3#2", "10x12m4#3"])
def test_we_write_the_same_id_as_bridges(bridges, seed):
    game_id = run(bridges, "--generate", "1", seed).stdout.strip()
    assert convert(parse(game_id), "tatham") == game_id


def test_pzpr_opens_our_links(pzpr):
    puzzles = [BOARD, WIDE, TOUCHING]
    for puzzle, opened in zip(
        puzzles, pzpr([convert(puzzle, "puzzlink") for puzzle in puzzles]), strict=True
    ):
        assert [parse(opened[form]) for form in ("url", "file", "pencilbox")] == [puzzle] * 3
        # pzpr writes a "?" as water in a Kanpen link.
        assert puzzle is TOUCHING or parse(opened["kanpen"]) == puzzle


def test_pzpr_calls_our_solutions_complete(pzpr):
    positions = [
        add_marks(BOARD, SOLVED + " E1xE3"),
        add_marks(WIDE, "A1=AD1 AD1-AD3"),
        add_marks(parse("2?\n1."), "A1-B1 A1-A2"),
        add_marks(BOARD, "A1=C1"),
    ]
    results = pzpr([convert(position, "pzprv3") for position in positions])
    assert [result["complete"] for result in results] == [True, True, True, False]
    assert [parse(result["file"]) for result in results] == [parse(convert(p, "text")) for p in positions]
    assert write_marks(parse(results[0]["pencilbox"])) == SOLVED
