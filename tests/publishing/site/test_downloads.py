"""Fetching the pins, from stand-ins for npm and pip."""

import tempfile
import tomllib

import pytest
from packaging.requirements import Requirement

from hashi_tutor import HashiError
from hashi_tutor.publishing.site import downloads
from hashi_tutor.publishing.site.downloads import Pin, digest, packages, pins
from tests.boards import ROOT

PYODIDE, WHEEL = Pin("pyodide", "1", digest(b"runtime\n")), Pin("six", "2", digest(b"wheel\n"))
NPM = 'echo runtime > "${4#*=}/pyodide-1.tgz"'
PIP = 'for last; do :; done; echo wheel > "$last/six-2.whl"'


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "pins", lambda: [PYODIDE, WHEEL])
    monkeypatch.setattr(downloads, "find_spec", lambda name: None)
    monkeypatch.setenv("PATH", str(tmp_path))

    def fetch(**programs):
        for name in ("npm", "pip"):
            (tmp_path / name).unlink(missing_ok=True)
        for name, script in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        return packages(tmp_path / "cache", print)

    return fetch


def test_a_package_is_fetched_once_and_again_if_its_copy_is_damaged(fetch, tmp_path):
    assert fetch(npm=NPM, pip=PIP) == fetch() == {PYODIDE: b"runtime\n", WHEEL: b"wheel\n"}
    (tmp_path / "cache" / WHEEL.sha256).write_text("damaged")
    assert fetch(pip=PIP)[WHEEL] == b"wheel\n"


def test_tempfile_makes_nothing_in_the_cache(fetch, tmp_path, monkeypatch):
    """On Windows it keeps trying where it may not write, and what it makes is for the owner alone."""
    made, mkdtemp = [], tempfile.mkdtemp
    monkeypatch.setattr(tempfile, "mkdtemp", lambda *given: made.append(mkdtemp(*given)) or made[-1])
    fetch(npm=NPM, pip=PIP)
    assert [folder.startswith(str(tmp_path)) for folder in made] == [False]


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({"pip": PIP}, "npm, which is not on PATH; install Node.js"),
        ({"npm": NPM}, "pip, which is not on PATH"),
        ({"npm": NPM, "pip": "echo noise >&2; echo ERROR: offline >&2; exit 1"}, "wheels: ERROR: offline$"),
        ({"npm": NPM.replace("runtime", "other"), "pip": PIP}, "pyodide 1 does not have the pinned SHA-256"),
    ],
)
def test_what_is_missing_or_wrong_is_named(fetch, programs, message):
    with pytest.raises(HashiError, match=message):
        fetch(**programs)


def test_the_pins_meet_our_own_requirements():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    wanted = {each.name: each.specifier for each in map(Requirement, listed)}
    met = [wanted[pin.name].contains(pin.version, prereleases=True) for pin in pins() if pin.name in wanted]
    assert met and all(met)
