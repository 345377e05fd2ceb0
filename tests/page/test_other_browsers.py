"""A site in Firefox and WebKit. Playwright drives only its own builds of those, so this speaks WebDriver."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.clients import program
from tests.page import boards
from tests.page.hosting import hosting
from tests.server.launch import PATIENCE

PLAY = """
const done = arguments[0], hint = document.getElementById("hint"), words = document.getElementById("words");
const bridges = () => document.querySelectorAll("#board .bridge").length;
// A hint on show draws its own bridge.
const isFull = () => bridges() === 8 && !document.querySelector("#pips .lit");
const until = async (holds) => {
    while (!holds()) await new Promise((next) => setTimeout(next, 20));
};
(async () => {
    await until(() => document.querySelector("#grade .chip"));
    for (let presses = 0; presses < 100 && !isFull(); presses++) {
        hint.click();
        await until(() => !hint.hasAttribute("aria-busy"));
    }
    if (isFull()) await until(() => /Solved/.test(words.textContent));
    const { fill } = getComputedStyle(document.querySelector("#board .land"));
    done([words.textContent, bridges(), fill]);
})();
"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(port):
    """Starts its driver, and gives what to ask that for."""
    path = Path(program("firefox", "firefox-esr"))
    # conda-forge puts a script on PATH, and geckodriver wants the program itself.
    binary = next(path.parent.glob("FirefoxApp/firefox"), path)
    with running(program("geckodriver"), f"--port={port}", "--websocket-port=0", stdout=subprocess.DEVNULL):
        yield {"moz:firefoxOptions": {"binary": str(binary), "args": ["-headless"]}}


@contextmanager
def webkit(port):
    """It cannot do without a screen."""
    driver = program("WebKitWebDriver")
    with running(program("Xvfb"), "-displayfd", "1", stdout=subprocess.PIPE) as screen:
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        with running(driver, f"--port={port}", env=os.environ | display):
            yield {}


@contextmanager
def window(browser):
    """A function that sends one command to a new window."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=3 * PATIENCE, trust_env=False)

    def post(path, **body):
        answer = client.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    with browser(port) as wishes, client:
        for _ in range(PATIENCE * 10):
            with suppress(httpx.ConnectError):
                client.get("/status")
                break
            time.sleep(0.1)
        wishes["timeouts"] = {"script": 2 * PATIENCE * 1000}
        session = f"/session/{post('/session', capabilities={'alwaysMatch': wishes})['sessionId']}"
        try:
            yield lambda path, **body: post(f"{session}/{path}", **body)
        finally:
            client.delete(session)


@pytest.mark.parametrize("browser_driver", [firefox, webkit])
def test_a_game_is_finished_by_hints(site_root, browser_driver):
    with hosting(site_root) as (address, _), window(browser_driver) as send:
        send("url", url=f"{address}#p={boards.SMALL}")
        words, bridges, land = send("execute/async", script=PLAY, args=[])
    assert "Solved" in words
    assert bridges == 8
    # A colour that the browser cannot read leaves an island black.
    assert land != "rgb(0, 0, 0)"
