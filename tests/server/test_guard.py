import asyncio
import socket
from urllib.parse import urlsplit

import httpx
import pytest
from fastapi import Response

from hashi_tutor.server.guard import Guard
from hashi_tutor.server.settings import MAX_CONTENT_BYTES, MAX_JSON_BYTES
from tests.server.launch import PATIENCE

JSON = {"content-type": "application/json"}


def through_guard(app, bound_to, headers):
    """Asked within this process, so that nothing listens anywhere."""

    async def ask():
        transport = httpx.ASGITransport(Guard(app, bound_to))
        async with httpx.AsyncClient(transport=transport) as client:
            return await client.get("http://localhost/", headers=headers)

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("bound_to", "host", "status"),
    [
        ("127.0.0.1", "127.0.0.1:8642", 200),
        ("127.0.0.1", "LOCALHOST", 200),
        ("127.0.0.1", "[::1]:80", 200),
        ("127.0.0.1", "puzzles.example", 400),
        ("127.0.0.1", "localhost.puzzles.example", 400),
        ("127.0.0.1", "localhost:80@puzzles.example", 400),
        ("127.0.0.1", "192.0.2.7", 400),
        ("127.0.0.1", "", 400),
        ("0.0.0.0", "192.0.2.7:8642", 200),
        ("0.0.0.0", "puzzles.example", 400),
        ("puzzles.example", "puzzles.example:8642", 200),
    ],
)
def test_the_host_must_be_this_server(bound_to, host, status):
    assert through_guard(Response(), bound_to, {"host": host}).status_code == status


def test_a_fault_of_our_own_is_logged_and_not_shown(caplog):
    async def broken(scope, receive, send):
        raise KeyError("a private detail")

    answer = through_guard(broken, "127.0.0.1", {})
    assert answer.status_code == 500
    assert "private" not in answer.json()["error"]
    assert "a private detail" in caplog.text


def test_the_running_server_checks_host_and_origin(client, address):
    assert address.startswith("http://127.0.0.1:")
    assert client.get("/", headers={"host": "puzzles.example"}).status_code == 400
    for origin, status in ((address.rstrip("/"), 200), ("http://puzzles.example", 403), ("null", 403)):
        answer = client.post("/api/rate", json={"puzzle": "1.1"}, headers={"origin": origin})
        assert answer.status_code == status


@pytest.mark.parametrize(
    ("content", "headers", "status", "message"),
    [
        (b'{"puzzle": "1.1"}', {"content-type": "text/plain"}, 415, "Content-Type: application/json"),
        (b'{"puzzle": ', JSON, 400, "not valid JSON"),
        (b'{"puzzle": "\xff"}', JSON, 400, "not UTF-8"),
        ('{"puzzle": "1.1"}'.encode("utf-16-le"), JSON, 400, "not UTF-8"),
        (b'{"puzzle": ' + b"[" * 50_000, JSON, 400, "nested past the limit of 64"),
        (b'{"puzzle": ' + b"9" * 50_000 + b"}", JSON, 400, "JSON"),
    ],
    ids=["type", "cut short", "bytes", "utf-16", "deep", "long number"],
)
def test_an_unreadable_body_is_refused_in_words(client, content, headers, status, message):
    answer = client.post("/api/rate", content=content, headers=headers)
    assert answer.status_code == status
    assert message in answer.json()["error"]


@pytest.mark.parametrize(
    ("path", "header", "body"),
    [
        ("/api/rate", f"Content-Length: {MAX_JSON_BYTES + 1}", b""),
        ("/page/puzzles/file?question=%7B%7D", f"Content-Length: {MAX_CONTENT_BYTES + 1}", b""),
        ("/api/rate", "Transfer-Encoding: chunked", b"%x\r\n" % 2**30 + b" " * (MAX_JSON_BYTES + 1)),
    ],
    ids=["stated", "file", "chunked"],
)
def test_a_large_body_is_refused_before_it_ends(address, path, header, body):
    place = urlsplit(address)
    with socket.create_connection((place.hostname, place.port), PATIENCE) as line:
        line.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode() + body)
        assert line.makefile("rb").readline().split()[1] == b"413"


def test_a_chunked_body_within_the_limit_is_read(client):
    answer = client.post("/api/rate", content=iter([b'{"puzzle":', b' "1.1"}']), headers=JSON)
    assert answer.json()["verdict"] == "unique"


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/static/%2e%2e/hints.j2",
        "/static/js",
    ],
)
def test_only_the_pages_own_files_are_served(client, path):
    answer = client.get(path)
    assert (answer.status_code, "nothing at this address" in answer.json()["error"]) == (404, True)


def test_the_page_may_load_nothing_from_outside(client):
    assert client.get("/").headers["content-security-policy"].startswith("default-src 'self';")
