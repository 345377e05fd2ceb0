"""Imports run one way, and the public surface is what the manual says."""

import ast
import re
from collections import Counter

import pytest

import hashi_tutor
from tests.boards import ROOT

# Each folder may import itself and those before it.
LAYERS = (
    "records",
    "words",
    "teaching",
    "scenes",
    "painting",
    "vision",
    "formats",
    "generator",
    "publishing",
    "page",
)
FRONTS = "server", "cli"
BARRED = {
    "rules": r"hashi_tutor(?!\.rules\b)|pydantic|jinja2|pysat",
    **{
        f"tutor/{layer}": rf"hashi_tutor\.({'|'.join((*LAYERS[rank + 1 :], *FRONTS))})\b"
        for rank, layer in enumerate(LAYERS)
    },
}
BARRED["tutor/page"] += r"|PIL|fastapi|starlette"
SOURCE = "rules", "templates", "tutor"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize(("folder", "barred"), BARRED.items())
def test_imports_run_one_way(folder, barred):
    found = [(path.name, name) for path in (ROOT / folder).rglob("*.py") for name in imports(path)]
    assert found
    assert [each for each in found if re.match(barred, each[1])] == []


def test_every_public_name_exists_and_is_in_the_manual():
    manual = (ROOT / "docs" / "python-api.md").read_text("utf-8")
    for name in hashi_tutor.__all__:
        assert getattr(hashi_tutor, name).__name__ == name
        assert re.search(rf"`{name}[`(]", manual), name


def test_no_folder_is_crowded():
    folders = Counter(
        path.parent.relative_to(ROOT).as_posix()
        for top in SOURCE
        for path in (ROOT / top).rglob("*")
        if path.suffix in (".py", ".js")
    )
    assert {folder for folder, files in folders.items() if files > 16} <= {"rules/techniques"}
