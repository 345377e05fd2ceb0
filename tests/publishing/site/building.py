"""Sites from the real command, but with no engine, which would take downloads and time."""

import json
from unittest.mock import patch

from pydantic_core import to_json

from hashi_tutor import parse
from hashi_tutor.page.layout import layout
from hashi_tutor.publishing.site import building
from tests.cli.running import run

# Easy puzzles with one solution each.
PUZZLES = "4.4.1\n.....\n3.3.1", "2.3\n...\n..1", "1.3.2", "3.4\n...\n1.2", "2.4.2", "1.2.1"


def _no_engine(packages, welcome, wording, cache, tell):
    return {"tutor.zip": b"\0"}, to_json(layout(parse(welcome)))


def write_puzzles(folder, puzzles):
    folder.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(puzzles, 1):
        (folder / f"{number}.txt").write_text(text, "utf-8")
    return folder


def site(*arguments):
    with (
        patch.object(building, "packages", lambda *_: {}),
        patch.object(building, "engine_files", _no_engine),
    ):
        return run("site", *arguments)


def listed(folder):
    return json.loads((folder / "puzzles/from-1.json").read_bytes())
