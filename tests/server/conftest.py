import os
import shutil

import httpx
import pytest

from tests.server.launch import PATIENCE, serving

_BROWSERS = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
]


@pytest.fixture(scope="package")
def address():
    with serving() as (_, address):
        yield address


@pytest.fixture(scope="package")
def client(address):
    with httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, so it must not outlive the tests that use it."""
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        required = os.environ.get("HASHI_REQUIRE_CLIENTS") == "1"
        (pytest.fail if required else pytest.skip)("Chromium is not on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000 / 2)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_player(browser, address):
    """Each player also checks that the page threw nothing and asked nothing of another site."""
    from tests.server.player import Player

    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith((address, "blob:")):
            faults.append(request.url)

    def new(**device):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **device}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000 / 2)
        page.on("pageerror", faults.append)
        page.on("request", watch)
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        return Player(page, address)

    yield new
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def player(new_player):
    return new_player(viewport={"width": 1000, "height": 700})
