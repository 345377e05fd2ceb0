"""Browser tests run against the server, or with HASHI_TEST_SITE=1 against a site, which takes far longer."""

import os

import pytest

from tests.clients import chromium, program
from tests.page.hosting import build, hosting
from tests.server.launch import PATIENCE, serving

IS_SITE = os.environ.get("HASHI_TEST_SITE") == "1"


def pytest_configure(config):
    config.addinivalue_line("markers", "server_only: watches or blocks the page's requests to a server")


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    if not IS_SITE:
        pytest.skip("building a site needs downloads; set HASHI_TEST_SITE=1")
    program("npm")
    build(root := tmp_path_factory.mktemp("host"))
    return root


@pytest.fixture(scope="package")
def address(request):
    if IS_SITE:
        with hosting(request.getfixturevalue("site_root")) as (address, _):
            yield address
    else:
        with serving() as (_, address):
            yield address


@pytest.fixture
def new_player(request, browser, address):
    """Each player also checks that the page threw nothing and asked nothing of another site."""
    from tests.page.player import Player

    if IS_SITE and request.node.get_closest_marker("server_only"):
        pytest.skip("a site has no server")
    contexts, faults = [], []

    def new(address=address, **device):
        def watch(request):
            if not request.url.startswith((address, "blob:", "data:")):
                faults.append(request.url)

        # Keeping a copy of a site for each test would only cost time.
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        contexts.append(browser.new_context(**usual | device))
        contexts[-1].set_default_timeout(PATIENCE * 1000 / 2)
        page = contexts[-1].new_page()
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


@pytest.fixture
def phone(new_player):
    from tests.page.player import PHONE

    return new_player(**PHONE)
