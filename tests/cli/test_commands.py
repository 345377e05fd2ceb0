import csv
import io
import json
import re

import pytest

from hashi_tutor import parse
from tests.boards import HARBOUR, SAMPLE
from tests.cli.running import run

SMALL_ID = "5x3m2:4a4a1e3a3a1"


def records(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


@pytest.fixture
def folder(tmp_path):
    texts = {"a.txt": "1.1", "b.txt": "3.3\n...\n3.3", "c.txt": "1 ! 1", "d.txt": "1.2", ".hidden": "!"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize("command", ["solve", "check", "rate", "hint"])
def test_a_batch_keeps_its_order_past_a_bad_file(folder, command):
    ran = run(command, folder, "--json", "--jobs", 1)
    found = records(ran)
    assert [record["source"] for record in found] == [str(folder / f"{name}.txt") for name in "abcd"]
    assert found[2].keys() == {"format", "source", "error"}
    assert "line 1, column 3" in found[2]["error"]
    assert "c.txt: line 1, column 3" in ran.err
    assert ran.status == 2


@pytest.mark.parametrize(
    ("arguments", "given", "status"),
    [
        (["solve"], "1.1", 0),
        (["solve"], "1.2", 1),
        (["check"], "3.3\n...\n3.3", 1),
        (["rate"], "1.2", 1),
        (["hint", "--bridges", "A1xC1"], "1.1", 1),
        (["hint", "--bridges", "A1-C1"], "1.1", 0),
        (["solve"], "", 2),
        (["solve", "--rules", "magic"], "1.1", 2),
        (["hint", "--level", "5"], "1.1", 2),
        (["rate", "--json", "--csv"], "1.1", 2),
        (["convert", "--to", "tatham", "--bridges", "A1-C1"], "1.1", 2),
        (["solve", "--rules", "parity,full-house"], "2.2\n...\n2.2", 3),
        (["solve", "--time-limit", "0"], "1.1", 3),
    ],
)
def test_exit_statuses(arguments, given, status):
    ran = run(*arguments, "-", given=given)
    assert ran.status == status
    assert ran.err if status == 2 else ran.out


def test_what_solve_prints_reads_back_as_the_solved_board():
    solved = parse(run("solve", SAMPLE).out)
    assert solved.islands == HARBOUR.islands
    assert run("hint", "-", given=solved.model_dump_json()).out.startswith("Solved.")


def test_a_stopped_solve_does_not_give_the_answer_away():
    assert len(parse(run("solve", SAMPLE, "--rules", "full-house").out).links) == 2


@pytest.mark.parametrize(
    ("flags", "path"),
    [((), "clearest"), (("--detail", "normal"), "easiest"), (("--path", "easiest"), "easiest")],
)
def test_rate_solve_and_explain_agree(tmp_path, flags, path):
    (rating,) = records(run("rate", SAMPLE, "--json"))
    (solved,) = records(run("solve", SAMPLE, "--json", "--path", path))
    assert run("explain", SAMPLE, "-o", tmp_path, "--images", "svg", *flags).status == 0
    assert json.loads((tmp_path / "walkthrough.json").read_bytes()) == solved
    assert (solved["rating"], solved["path"]) == (rating, path)


def test_several_puzzles_get_a_folder_each_and_an_index(tmp_path):
    flags = "--images", "svg", "--title", "A *set*", "--image-base", "/set"
    done = run("explain", SAMPLE, "missing.txt", SAMPLE, SMALL_ID, "-o", tmp_path, *flags)
    index = (tmp_path / "index.md").read_text("utf-8")
    folders = re.findall(r"\]\(([\w-]+)/index.md\)", index)
    assert done.status == 2
    assert index.startswith("# A \\*set\\*\n")
    assert folders[:2] == ["harbour", "harbour-2"]
    assert len(folders) == 3
    for folder in folders:
        assert f"(/set/{folder}/frames/" in (tmp_path / folder / "index.md").read_text("utf-8")
        assert f'"{folder}/index.html"' in (tmp_path / "index.html").read_text("utf-8")


def test_too_many_steps_to_tell_are_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("hashi_tutor.publishing.articles.walkthroughs._MOST_WORDS", 0)
    assert "too many to tell" in run("explain", SAMPLE, "-o", tmp_path, "--images", "svg", "--moments", 1).err


def test_a_saved_walkthrough_renders_the_same_without_solving(tmp_path, monkeypatch):
    run("explain", SMALL_ID, "-o", tmp_path / "first")
    monkeypatch.setattr("hashi_tutor.cli.commands.explain.solve", lambda *_, **__: pytest.fail("it solved"))
    assert run("explain", tmp_path / "first" / "walkthrough.json", "-o", tmp_path / "second").status == 0
    first, second = (
        {p.name: p.read_bytes() for p in (tmp_path / n).rglob("*.*")} for n in ("first", "second")
    )
    assert first == second
    assert {"index.md", "index.html", "walkthrough.json"} < first.keys()


def test_a_hint_defaults_to_the_rule_and_says_how_to_get_more():
    assert "--level 3" in run("hint", SMALL_ID).out
    assert records(run("hint", SMALL_ID, "--json"))[0]["draw"]


def test_a_hint_is_drawn_at_its_level(tmp_path):
    pictures = set()
    for level in (2, 3, 4):
        assert run("hint", SMALL_ID, "--level", level, "-o", tmp_path / "hint.png").status == 0
        pictures.add((tmp_path / "hint.png").read_bytes())
    assert len(pictures) == 3


def test_a_file_name_stays_text_in_csv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / '=1+1,"x".txt').write_text("1.1")
    (row,) = csv.DictReader(io.StringIO(run("rate", '=1+1,"x".txt', "--csv").out))
    assert (row["source"], row["level"], row["last-neighbour"]) == ('\'=1+1,"x".txt', "easy", "1")


def test_rules_lists_the_ladder_or_explains_one():
    listed = records(run("rules", "--json"))
    assert {"full-house", "one-short-of-full", "isolated-pair", "crossing-block", "connectivity-cut"} < {
        rule["id"] for rule in listed
    }
    assert "Two 1s are never joined" in run("rules", "isolated-pair").out


def test_help_names_every_command():
    text = run("--help").out
    assert all(name in text for name in ("explain", "generate", "lesson", "serve", "stats"))


def test_marks_given_in_several_flags_all_count():
    ran = run("convert", SMALL_ID, "--to", "json", "--bridges", "A1=C1", "--bridges", "C1-C3")
    assert [link["b"] for link in records(ran)[0]["links"]] == ["C1", "C3"]
