import os
import signal

import pytest

from tests.clients import ARE_REQUIRED, chromium

# Many tests start a Python of their own, and each would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A run in the background is deaf to Ctrl-C, and would pass that on to the commands under test.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if item.get_closest_marker("slow") and not ARE_REQUIRED:
            item.add_marker(pytest.mark.skip("slow; set HASHI_REQUIRE_CLIENTS=1 to run it, as CI does"))
