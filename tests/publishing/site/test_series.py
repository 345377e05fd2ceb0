"""Which puzzles a site offers, on which days, and what a later build may change."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest

from hashi_tutor import OutputError, parse
from hashi_tutor.formats import puzzle_code
from hashi_tutor.publishing.site.archives import from_folder
from hashi_tutor.publishing.site.series import Entry, scheduled
from tests.publishing.site.building import PUZZLES, listed, site, write_puzzles

CODES = [puzzle_code(parse(text)) for text in PUZZLES]


def test_only_unique_puzzles_go_in_in_the_order_of_their_numbers_and_the_last_date_is_printed(tmp_path):
    faulty = ["3.3\n...\n3.3", "1.2", "1.4.4\n.....\n1.3.3", "no puzzle", "1", "1.1.1"]
    given = write_puzzles(tmp_path / "in", [*PUZZLES[:2], *faulty, *PUZZLES[2:5]])
    ran = site(given, "-o", tmp_path / "site", "--start", "2999-12-30")
    assert ran.status == 2
    assert "3.txt is left out: it has more than one solution" in ran.err
    assert "4.txt is left out: it has no solution" in ran.err
    assert f"5.txt is left out: it repeats {given / '1.txt'}" in ran.err
    assert [entry["code"] for entry in listed(tmp_path / "site")] == CODES[:5]
    assert "The last puzzle is on 3000-01-03.\n" in ran.out


def test_a_seed_or_a_drills_rule_is_no_title_and_marks_are_left_behind(tmp_path):
    texts = "== seed 4\n1.2.1", "== Drill: full-house, seed 1\n2=4.2", "Title: Harbour\nAuthor: Ann\n1.3.2"
    assert site(write_puzzles(tmp_path / "in", texts), "-o", tmp_path / "site").status == 0
    entries = listed(tmp_path / "site")
    assert [(it.get("title"), it.get("author")) for it in entries] == [(None, None)] * 2 + [
        ("Harbour", "Ann")
    ]
    assert entries[1]["code"] == CODES[4]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--start", "2027-01-04"], "--start needs puzzles"),
        (["hashi/3/1/1g1", "--start", "4/1/2027"], "such as 2027-01-04, not '4/1/2027'"),
        (["hashi/3/1/1g1", "--start", "2027-02-30"], "year-month-day"),
        (["hashi/3/1/1g1", "hashi/3/1/2g2", "--start", "9999-12-31"], "the calendar ends"),
        (["hashi/3/1/1g2"], "no site was written"),
    ],
)
def test_a_call_that_cannot_work_writes_nothing(arguments, words, tmp_path):
    ran = site(*arguments, "-o", tmp_path / "site")
    assert ran.status and words in ran.err
    assert not (tmp_path / "site").exists()


def test_a_rebuild_may_add_and_change_days_to_come_but_no_other(tmp_path):
    # Whatever the time zone, two days have begun and the fifth has not.
    start = datetime.now(UTC).date() - timedelta(1)
    files = sorted(write_puzzles(tmp_path / "in", PUZZLES).iterdir())
    folder = tmp_path / "site"
    assert site(*files[:5], "-o", folder, "--start", start).status == 0
    before = from_folder(folder)
    for arguments, words in (
        ([files[0], *files[2:], "--start", start], f"{start + timedelta(1)} has had its puzzle"),
        ([files[0], "--start", start], "would now get none"),
        ([*files, "--start", start + timedelta(1)], f"give its puzzles and --start {start}"),
        (files, "a puzzle a day since"),
        ([], "a puzzle a day since"),
    ):
        ran = site(*arguments, "-o", folder)
        assert ran.status == 2 and words in ran.err
    assert from_folder(folder) == before
    assert site(*files[:4], files[5], files[4], "-o", folder, "--start", start).status == 0
    assert [entry["code"] for entry in listed(folder)][4:] == [CODES[5], CODES[4]]

    (folder / "schedule.json").write_text("{")
    assert "is not a site's schedule" in site(*files, "-o", folder, "--start", start).err
    (folder / "schedule.json").unlink()
    ran = site(files[1], "-o", folder, "--start", "2020-01-01")
    assert ran.status == 0 and "That has passed" in ran.out


def test_a_day_is_fixed_once_it_has_begun_anywhere_and_one_that_had_no_puzzle_is_excused(tmp_path):
    start = date(2027, 1, 4)
    (tmp_path / "schedule.json").write_text(json.dumps({"start": str(start), "puzzles": ["a", "b"]}))

    def rebuilt(codes, *now):
        entries = [Entry(code, code, code, "easy", {}, None) for code in codes]
        return scheduled(entries, start, tmp_path, datetime(2027, 1, *now, tzinfo=UTC)).schedule

    assert rebuilt("ax", 4, 9, 59).puzzles == ["a", "x"]
    with pytest.raises(OutputError, match="2027-01-05 has had its puzzle"):
        rebuilt("ax", 4, 10, 0)
    assert rebuilt("abcdef", 5, 9).excused == []
    assert rebuilt("abcdef", 7, 9).excused == [3, 4]
