import pytest

from tests.server.launch import PATIENCE, serving


@pytest.fixture(scope="package")
def address():
    with serving() as (_, address):
        yield address


@pytest.fixture
def new_player(browser, address):
    """Each player also checks that the page threw nothing and asked nothing of another site."""
    from tests.page.player import Player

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
