import pytest

from tests.clients import program
from tests.server.launch import PATIENCE

_BROWSERS = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
]


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, so it must not outlive the tests that use it."""
    path = program(*_BROWSERS)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000 / 2)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()
