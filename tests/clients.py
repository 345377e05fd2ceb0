"""Other programs that some tests need. Without them those tests skip, except in CI."""

import os
import shutil
from contextlib import contextmanager

import pytest

from tests.server.launch import PATIENCE

ARE_REQUIRED = os.environ.get("HASHI_REQUIRE_CLIENTS") == "1"
# The first has no windows to set up, and so opens a page in a fraction of the time.
_BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
]


def missing(reason):
    (pytest.fail if ARE_REQUIRED else pytest.skip)(reason)


def program(*names):
    """The path of the first of these that is installed."""
    path = os.pathsep.join((os.environ.get("PATH", ""), "/usr/games"))
    found = (shutil.which(name, path=path) for name in names)
    return next(filter(None, found), None) or missing(f"{' or '.join(names[:2])} is not on PATH")


@contextmanager
def chromium():
    """Playwright keeps an event loop running, so it must not outlive the tests that use it."""
    path = program(*_BROWSERS)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000 / 2)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()
