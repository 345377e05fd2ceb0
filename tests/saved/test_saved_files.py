"""The files in format-1/ were saved by a release. They must always open whole, so never edit them."""

import json
from pathlib import Path

import pytest

from hashi_tutor import InputError, load, load_walkthrough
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
        (lambda record: record["steps"][0].update(before=[]), "step 1 lacks"),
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
