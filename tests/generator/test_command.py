"""`hashi-tutor generate`."""

import re
from shlex import split

import pytest

from hashi_tutor import add_marks, generate, generate_web, load, load_all, parse, rate
from hashi_tutor.formats import WRITE_FORMATS
from tests.cli.running import run


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_takes_one_seed_after_another(jobs):
    ran = run(*split(f"generate --size 7x7 --level medium --seed 4 --count 3 --json --jobs {jobs}"))
    assert (ran.status, ran.err) == (0, "")
    expected = [generate(7, 7, level="medium", seed=seed) for seed in (4, 5, 6)]
    assert list(map(parse, ran.out.splitlines())) == expected


@pytest.mark.parametrize("to", WRITE_FORMATS)
def test_each_format_reads_back(to):
    assert parse(run(*split(f"generate --size 8x6 --seed 1 --to {to}")).out) == generate(8, 6, seed=1)


def test_the_options_reach_the_generator():
    grid = run(*split("generate --size 8x6 --seed 1 --density 0.2 --max-bridges 3 --drill --json"))
    assert parse(grid.out) == generate(8, 6, seed=1, density=0.2, max_bridges=3, drill=True)
    grid = run(*split("generate --size 7x7 --seed 1 --stops 2 --symmetry turn"))
    assert parse(grid.out) == generate(7, 7, seed=1, stops=2, symmetry="turn")
    web = run(*split("generate --web 2x5 --seed 1 --hub --unknown 0"))
    assert parse(web.out) == generate_web(2, 5, seed=1, hub=True, unknown=0)


def test_a_seed_that_was_picked_is_told():
    ran = run(*split("generate --size 7x7"))
    assert parse(ran.out) == generate(7, 7, seed=int(re.fullmatch(r"Using --seed (\d+)\n", ran.err)[1]))


def test_a_batch_never_repeats_itself():
    ran = run(*split("generate --size 3x3 --seed 0 --count 10 --json --jobs 1"))
    made = [rate(parse(line)).fingerprint for line in ran.out.splitlines()]
    assert len(made) == len(set(made)) == 2
    assert ran.status == 3 and "made 2 of 10, then only repeats" in ran.err


def test_files_are_written_and_never_replaced(tmp_path):
    line, folder = "generate --size 7x7 --level easy --seed 1 --count 2 --jobs 1 -o", tmp_path / "new"
    assert run(*split(line), folder).status == 0
    assert load(folder / "7x7-easy-2.txt") == generate(7, 7, level="easy", seed=2)
    (folder / "7x7-easy-1.txt").write_text("mine")
    again = run(*split(line), folder)
    assert again.status == 2 and "already there" in again.err
    assert (folder / "7x7-easy-1.txt").read_text() == "mine"
    assert "cannot be written" in run(*split(line), folder / "7x7-easy-1.txt").err


def test_a_drill_that_text_cannot_hold_is_json(monkeypatch):
    drill = add_marks(parse("2.2"), "A1-C1:0..1")
    monkeypatch.setattr("hashi_tutor.generator.generate", lambda *_, **__: drill)
    assert parse(run(*split("generate --size 7x7 --drill --seed 1")).out) == drill
    refused = run(*split("generate --size 7x7 --drill --seed 1 --to text"))
    assert (refused.status, refused.out) == (2, "") and refused.err.endswith("use --to json\n")


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--size 9x9 --level hard --time-limit 0", 3, "found no 9x9 puzzle"),
        ("--size 9x9 --rule crossing-block --count 4 --jobs 2", 3, "draws no bridge"),
        ("--size 7x7 --web 3x6", 2, "either --size"),
        ("--size 7x7 --layout ?.?", 2, "either --size or --layout"),
        ("--web 3x6 --symmetry turn", 2, "--symmetry does not go with --web"),
        ("--size seven", 2, "two numbers"),
        ("--size 999x7", 2, "from 1 to 200"),
        ("--size 7x7 --hub", 2, "--hub does not go with --size"),
        ("--web 3x6 --max-bridges 2", 2, "--max-bridges does not go with --web"),
        ("--size 7x7 --to pdf", 2, "no format 'pdf'"),
        ("--size 7x7 --json --to text", 2, "not both"),
        ("--size 7x7 --drill --to tatham", 2, "cannot hold"),
        ("--web 3x6 --to puzzlink", 2, "cannot hold a web"),
    ],
)
def test_refusals(flags, status, words):
    ran = run(*split(f"generate --seed 1 {flags}"))
    assert (ran.status, ran.out) == (status, "")
    assert words in ran.err and ran.err.count("\n") == 1


def test_drills_need_no_size_and_read_back_with_their_rule(tmp_path):
    ran = run(*split("generate --rule sealed-group --drill --seed 1 --count 3 --jobs 1"))
    (path := tmp_path / "drills.txt").write_text(ran.out, "utf-8")
    drills = load_all(path)
    assert [(drill.width, drill.drill) for drill in drills] == [(9, "sealed-group")] * 3
    assert generate(7, 7).drill is None


def test_a_drill_keeps_its_rule_under_any_title_and_in_files_without_the_field():
    record = generate(9, 9, rule="sealed-group", seed=1, drill=True).model_dump()
    assert parse(record | {"title": "Homework"}).drill == record.pop("drill") == "sealed-group"
    assert parse(record).drill == "sealed-group"
    assert parse(record | {"title": "Drill: anything"}).drill is None
