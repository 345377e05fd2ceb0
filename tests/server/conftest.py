import httpx
import pytest

from tests.server.launch import PATIENCE, serving


@pytest.fixture(scope="package")
def address():
    with serving() as (_, address):
        yield address


@pytest.fixture(scope="package")
def client(address):
    with httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False) as client:
        yield client
