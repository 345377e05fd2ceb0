import pytest

from hashi_tutor import InputError, lesson
from hashi_tutor.publishing.articles.lessons import lesson_files


def test_a_lesson_has_its_parts(tmp_path):
    text = lesson("isolated-pair", tmp_path).read_text("utf-8")
    headings = [line for line in text.split("\n") if line.startswith("#")]
    assert headings == [
        "# Isolated pair",
        "## The idea",
        "## How to spot it",
        "## A worked example",
        "## Exercise",
        "## Answer",
    ]
    assert len(list((tmp_path / "frames").iterdir())) == text.count("![") == 4


def test_a_seed_changes_only_the_exercise():
    stored, fresh, again = (
        lesson_files("leftover", seed=seed)["index.md"].split(b"## Exercise") for seed in (None, 3, 3)
    )
    assert fresh == again
    assert fresh[1] != stored[1]
    assert fresh[0].split(b"The pictures use")[0] == stored[0].split(b"The pictures use")[0]


def test_the_basics_show_five_rules():
    assert lesson_files("basics")["index.md"].count(b"*Not allowed") == 5


def test_an_unknown_topic_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean parity"):
        lesson_files("parrity")
