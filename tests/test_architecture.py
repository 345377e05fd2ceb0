"""Imports run one way, and the public surface is what the manual says."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import hashi_tutor
from tests.boards import ROOT

SOURCE = "rules", "templates", "tutor"


def test_the_layers_hold():
    """They are listed in pyproject.toml. Imports inside functions, and those for types, count too."""
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_no_file_is_in_an_import_circle():
    graph = grimp.build_graph("hashi_tutor", cache_dir=None)
    assert len(graph.modules) > 200
    TopologicalSorter(
        {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    ).prepare()


def test_type_checkers_see_the_same_public_names():
    tree = ast.parse(Path(hashi_tutor.__file__).read_text("utf-8"))
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    assert (
        sorted(name.asname for node in imports for name in node.names if name.asname) == hashi_tutor.__all__
    )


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
