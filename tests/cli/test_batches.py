"""Files of many puzzles, and an editor's pile of submissions."""

import csv
import io
import json

import pytest

from hashi_tutor.cli.given import Given
from hashi_tutor.cli.inputs import Reading
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.vision import scanning
from tests.boards import ROOT, SAMPLE
from tests.cli.running import run

EASY, TURNED, AMBIGUOUS, IMPOSSIBLE = (
    "4.4.1\n.....\n3.3.1",
    "3.4\n...\n3.4\n...\n1.1",
    "3.3\n...\n3.3",
    "4.4.2\n.....\n3.3.1",
)


def records(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


@pytest.fixture
def pile(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    boards = {"Loose": AMBIGUOUS, "First": EASY, "Slip": IMPOSSIBLE, "Again": TURNED, "Tiny": "1.2\n...\n..1"}
    (tmp_path / "pile.txt").write_text("".join(f"# {title}\n{rows}\n\n" for title, rows in boards.items()))
    return "pile.txt"


def test_each_puzzle_has_a_name_that_picks_it(pile):
    found = records(run("check", pile, "--json"))
    assert [record["source"] for record in found] == [f"pile.txt#{number}" for number in range(1, 6)]
    assert records(run("check", "pile.txt#3", "--json")) == [found[2]]
    assert run("convert", "pile.txt#2", "--to", "tatham").out.strip() == "5x3m2:4a4a1e3a3a1"
    assert "== pile.txt#4" in run("solve", pile).out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (
            ["convert", "pile.txt", "--to", "json"],
            "holds 5 puzzles; give one of them, from pile.txt#1 to pile.txt#5",
        ),
        (["check", "pile.txt#6"], "no puzzle #6"),
        (["hint", "pile.txt", "-o", "hint.png"], "several puzzles"),
    ],
)
def test_one_puzzle_is_never_guessed(pile, arguments, words):
    ran = run(*arguments)
    assert (ran.status, words in ran.err) == (2, True)


def test_our_own_output_can_be_piped():
    made = run("generate", "--size", "7x7", "--count", 3, "--seed", 1, "--jobs", 1).out
    found = records(run("rate", "-", "--json", "--jobs", 1, given=made))
    assert [(record["source"], record["verdict"]) for record in found] == [
        (f"-#{n}", "unique") for n in (1, 2, 3)
    ]


def test_rate_names_repeats_sorts_and_counts(pile):
    table = run("rate", pile, "--sort", "--jobs", 1).out.splitlines()
    assert [line.split()[1] for line in table[1:6]] == ["Tiny", "First", "Again", "Loose", "Slip"]
    assert table[3].endswith("pile.txt#2")
    assert table[-1] == "2 sound, 2 flawed, 1 repeated."
    rows = list(csv.DictReader(io.StringIO(run("rate", pile, "--csv", "--jobs", 1).out)))
    assert [row["repeats"] for row in rows] == ["", "", "", "pile.txt#2", ""]
    assert len({row["fingerprint"] for row in rows}) == 4


def test_a_file_managers_litter_is_skipped(tmp_path):
    for name, text in {"a.txt": EASY, "Thumbs.db": "\0\1", "Desktop.ini": "[.ShellClassInfo]"}.items():
        (tmp_path / name).write_text(text)
    ran = run("check", tmp_path, "--json")
    assert (ran.status, len(records(ran))) == (0, 1)


@pytest.mark.parametrize("command", ["check", "solve", "hint", "rate"])
def test_a_broken_typed_grid_is_shown_as_it_was_read(command):
    assert "5 wide and 3 high, with 6 islands.\n   A B C D E\n1  4" in run(command, "-", given=IMPOSSIBLE).err
    assert not run(command, "-", given=EASY).err


def test_check_offers_mends():
    (record,) = records(run("check", "-", "--json", given=AMBIGUOUS))
    changes = " ".join(f"{change['at']}={change['number']}" for change in record["repairs"]["mends"][0])
    assert run("check", "-", "--set", changes, given=AMBIGUOUS).status == 0


COLUMNS = (
    "source,verdict,hardest_rule,level,score,first_needed,tightest,stopped,ladder,error,finished-island,"
    "crossing-block,last-neighbour,full-house,one-short-of-full,exact-fit,leftover,isolated-pair,"
    "connectivity-cut,sealed-group,isolated-triple,sealing-ways,no-through-road,starving-bridge,"
    "severing-bridge,parity,even-cut,shared-neighbours,two-colours,forced-seal,forced-shortage,what-if,"
    "nested-what-if,fingerprint,repeats,title"
)


def test_no_column_ever_moves(monkeypatch):
    """A new column is added at the end, here and in commands/rate.py."""
    assert run("rate", SAMPLE, "--csv").out.splitlines()[0] == COLUMNS
    monkeypatch.setattr("hashi_tutor.cli.commands.rate.RULES", {"new-rule": None} | RULES)
    assert run("rate", SAMPLE, "--csv").out.splitlines()[0] == f"{COLUMNS},new-rule"


@pytest.mark.parametrize(
    ("command", "owner", "name"),
    [("rate", Reading, "split"), ("check", Given, "caution"), ("scan", scanning, "scan_all")],
)
def test_a_fault_of_our_own_costs_one_input(monkeypatch, command, owner, name):
    sound, faults = getattr(owner, name), [ZeroDivisionError("oops")]

    def faulty(*arguments, **named):
        if faults:
            raise faults.pop()
        return sound(*arguments, **named)

    monkeypatch.setattr(owner, name, faulty)
    ran = run(
        command,
        *[ROOT / "docs" / "samples" / "screenshot.png"] * 2,
        "--json",
        *(["--jobs", 1] * (command != "scan")),
    )
    lost, kept = records(ran)
    assert (ran.status, "ZeroDivisionError: oops" in lost["error"], "error" in kept) == (2, True, False)
