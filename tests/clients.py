"""Other programs that some tests need. Without them those tests skip, except in CI."""

import os
import shutil

import pytest


def missing(reason):
    required = os.environ.get("HASHI_REQUIRE_CLIENTS") == "1"
    (pytest.fail if required else pytest.skip)(reason)


def program(*names):
    """The path of the first of these that is installed."""
    path = os.pathsep.join((os.environ.get("PATH", ""), "/usr/games"))
    found = (shutil.which(name, path=path) for name in names)
    return next(filter(None, found), None) or missing(f"{names[0]} is not on PATH")
