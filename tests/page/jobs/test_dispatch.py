"""How a name and a body become a job's answer."""

import json
import subprocess
import sys

import pytest

from hashi_tutor import InputError
from hashi_tutor.page.cache import Cache
from hashi_tutor.page.dispatch import UnknownJobError, dispatch
from hashi_tutor.page.questions import Question
from tests.page import boards


def test_a_job_is_found_by_its_name():
    assert (
        json.loads(dispatch("puzzles/verdict", json.dumps({"puzzle": boards.SMALL})))["verdict"] == "unique"
    )


@pytest.mark.parametrize("name", ["", "hints", "hints/nothing", "dispatch/dispatch"])
def test_nothing_else_can_be_called(name):
    with pytest.raises(UnknownJobError):
        dispatch(name, "{}")


@pytest.mark.parametrize(("body", "message"), [("{}", "puzzle is missing"), ("[", "must be a JSON object")])
def test_a_bad_body_is_told_what_is_wrong(body, message):
    with pytest.raises(InputError, match=message):
        dispatch("puzzles/verdict", body)


def test_a_lesson_is_one_page_with_its_pictures():
    html = json.loads(dispatch("lessons/lesson", '{"topic": "full-house", "theme": "dark"}'))["html"]
    assert html.count('src="data:image/') == html.count("<img") > 0


def test_it_needs_no_web_framework_and_no_pillow():
    script = (
        "import sys; sys.modules.update(PIL=None, fastapi=None, starlette=None)\n"
        "from hashi_tutor.page.dispatch import dispatch\n"
        """dispatch("records/hint", '{"puzzle": "1.1"}')"""
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_caller_may_shorten_the_time_limit_but_not_lengthen_it():
    assert [Question(time_limit=asked).seconds(7) for asked in (None, 0, 2, 900)] == [7, 0, 2, 7]


def test_the_cache_drops_what_was_unused_for_longest():
    cache = Cache(room=4)
    for key in "abac":
        cache.kept(key, lambda: b"11")
    assert [cache.kept(key, lambda: b"22") for key in "acb"] == [b"11", b"11", b"22"]
