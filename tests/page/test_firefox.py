"""A site in Firefox. Playwright drives only its own build of that, so this speaks WebDriver."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx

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
    done([words.textContent, bridges()]);
})();
"""


@contextmanager
def firefox():
    """A function that sends one command to a new window."""
    path = Path(program("firefox", "firefox-esr"))
    # conda-forge puts a script on PATH, and geckodriver wants the program itself.
    binary = next(path.parent.glob("FirefoxApp/firefox"), path)
    options = {"binary": str(binary), "args": ["-headless"]}
    wishes = {"moz:firefoxOptions": options, "timeouts": {"script": 2 * PATIENCE * 1000}}
    command = program("geckodriver"), "--port", "0", "--websocket-port", "0", "--log", "info"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as driver:
        try:
            place = re.search(r"127\.0\.0\.1:\d+", driver.stdout.readline())[0]
            with httpx.Client(base_url=f"http://{place}", timeout=3 * PATIENCE, trust_env=False) as client:

                def post(path, **body):
                    answer = client.post(path, json=body)
                    assert answer.is_success, answer.text
                    return answer.json()["value"]

                session = f"/session/{post('/session', capabilities={'alwaysMatch': wishes})['sessionId']}"
                try:
                    yield lambda path, **body: post(f"{session}/{path}", **body)
                finally:
                    client.delete(session)
        finally:
            driver.terminate()


def test_a_game_is_finished_by_hints(site_root):
    with hosting(site_root) as (address, _), firefox() as send:
        send("url", url=f"{address}#p={boards.SMALL}")
        words, bridges = send("execute/async", script=PLAY, args=[])
    assert "Solved" in words
    assert bridges == 8
