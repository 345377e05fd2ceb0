import pytest

from tests.clients import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
