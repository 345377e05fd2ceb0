"""Imports run one way, and the public surface is what the manual says."""

import ast
import re

import pytest

import hashi_tutor
from tests.boards import ROOT

# What each folder may not import.
BARRED = {
    "rules": r"hashi_tutor(?!\.rules\b)|pydantic|jinja2|pysat",
    "tutor/words": r"hashi_tutor\.(teaching|pictures|articles|formats|generator|cli|server)",
    "tutor/teaching": r"hashi_tutor\.(pictures|articles|formats|generator|cli|server)",
    "tutor/formats": r"hashi_tutor\.(teaching|pictures|articles|generator|cli|server)",
    "tutor/pictures": r"hashi_tutor\.(teaching|articles|generator|cli|server)",
    "tutor/generator": r"hashi_tutor\.(pictures|articles|cli|server)",
    "tutor/articles": r"hashi_tutor\.(cli|server)",
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize(("folder", "barred"), BARRED.items())
def test_imports_run_one_way(folder, barred):
    found = [(path.name, name) for path in (ROOT / folder).glob("*.py") for name in imports(path)]
    assert found
    assert [each for each in found if re.match(barred, each[1])] == []


def test_every_public_name_exists_and_is_in_the_manual():
    manual = (ROOT / "docs" / "python-api.md").read_text("utf-8")
    for name in hashi_tutor.__all__:
        assert getattr(hashi_tutor, name).__name__ == name
        assert re.search(rf"`{name}[`(]", manual), name
