"""The files in format-1/ were saved by a release. They must always open whole, so never edit them."""

import json
import random
from pathlib import Path

import pytest

from hashi_tutor import InputError, load, load_walkthrough, solve
from hashi_tutor.publishing.articles.walkthroughs import article_files

FOLDER = Path(__file__).parent / "format-1"
WALKTHROUGHS = sorted(FOLDER.glob("walkthrough-*.json"))
PUZZLES = sorted(FOLDER.glob("puzzle-*.json"))


def holds(now, saved):
    """Whether every saved value is still there. Later releases may add fields."""
    if isinstance(saved, dict):
        return all(key in now and holds(now[key], value) for key, value in saved.items())
    if isinstance(saved, list):
        return len(now) == len(saved) and all(map(holds, now, saved))
    return now == saved


def test_none_has_gone_missing():
    assert (len(PUZZLES), len(WALKTHROUGHS)) == (3, 6)


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_a_saved_puzzle_opens_whole(path):
    assert holds(load(path).model_dump(mode="json"), json.loads(path.read_bytes()))


@pytest.mark.parametrize("path", WALKTHROUGHS, ids=lambda path: path.stem)
def test_a_saved_walkthrough_opens_whole_and_renders(path):
    files = article_files(load_walkthrough(path))
    assert holds(json.loads(files["walkthrough.json"]), json.loads(path.read_bytes()))
    assert b"frames/002-" in files["index.md"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda record: record.update(format=2), "format 2"),
        (lambda record: record["steps"][1].pop("because"), r"steps\.1\.because"),
        (lambda record: record["steps"][0].update(rule="magic"), "step 1 names 'magic'"),
        (lambda record: record["steps"][0].update(counts=[]), "step 1 lacks"),
        (lambda record: record["steps"][0].update(before=[]), "step 1 does not start"),
        (lambda record: record["steps"].pop(1), "step [2-9]"),
        (lambda record: record.update(steps=record["steps"][:1]), "after step 1, before the board is solved"),
        (lambda record: record["steps"][0]["counts"][0].update(need=7), "step 1 says that .* needs 7"),
        (lambda record: record["steps"][0].update(rule="crossing-block"), "step 1 does not follow"),
        (lambda record: record["steps"][0].update(level="hard"), "step 1 calls"),
        (lambda record: record["solutions"][0].pop(), "a solution that breaks the rules"),
        (lambda record: record.update(verdict="multiple"), "takes 2 different solutions"),
        (lambda record: record["steps"][0].update(focus=["<script>"]), "not in its puzzle"),
        (lambda record: record.pop("steps"), "not a saved walkthrough"),
    ],
)
def test_a_damaged_walkthrough_is_refused(tmp_path, damage, words):
    record = json.loads((FOLDER / "walkthrough-unique.json").read_bytes())
    damage(record)
    (tmp_path / "damaged.json").write_text(json.dumps(record))
    with pytest.raises(InputError, match=words):
        load_walkthrough(tmp_path / "damaged.json")


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key, path
            yield from leaves(value[key], (*path, key))


@pytest.mark.parametrize("path", WALKTHROUGHS, ids=lambda path: path.stem)
def test_any_edit_is_refused_or_renders_and_a_changed_sum_is_refused(tmp_path, path):
    chance, edited, refused = random.Random(1), tmp_path / "edited.json", 0
    for _ in range(40):
        record = json.loads(path.read_bytes())
        holder, key, above = chance.choice(list(leaves(record)))
        value, is_sum = holder[key], key in ("need", "drawn", "more")
        if type(value) is int:
            holder[key] += 1
        elif isinstance(value, str):
            holder[key] = chance.choice(
                [island["at"] for island in record["puzzle"].get("islands") or record["puzzle"]["knots"]]
            )
        else:
            del holder[key]
        edited.write_text(json.dumps(record))
        try:
            walkthrough = load_walkthrough(edited)
        except InputError:
            refused += 1
            continue
        assert not is_sum, (*above, key)
        if chance.random() < 0.2:
            article_files(walkthrough)
    assert refused > 10


@pytest.mark.parametrize("path", WALKTHROUGHS, ids=lambda path: path.stem)
def test_what_is_saved_today_loads(tmp_path, path):
    fresh = solve(load_walkthrough(path).puzzle)
    (tmp_path / "fresh.json").write_text(fresh.model_dump_json())
    assert load_walkthrough(tmp_path / "fresh.json") == fresh
