import pytest

from tests.clients import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
