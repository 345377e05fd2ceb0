import json
import select
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import pytest

from hashi_tutor import InputError
from hashi_tutor.server.settings import Settings
from tests.page import boards
from tests.server.launch import COMMAND, PATIENCE, press_ctrl_c, serving


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def test_a_slow_request_holds_up_neither_others_nor_ctrl_c():
    body = json.dumps({"width": 200, "height": 200, "level": "extreme"})
    head = "POST /api/generate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with serving() as (process, address):
        place = urlsplit(address).hostname, urlsplit(address).port
        with socket.create_connection(place) as slow, socket.create_connection(place) as stalled:
            slow.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
            stalled.sendall(f"{head}Content-Length: 99\r\n\r\n".encode())
            question = {"puzzle": boards.SMALL}
            answer = httpx.post(f"{address}api/hint", json=question, timeout=PATIENCE, trust_env=False)
            assert answer.json()["status"] == "hint"
            assert select.select([slow], [], [], 0)[0] == []
            assert press_ctrl_c(process) == ""
        assert process.returncode == 0


def test_a_port_in_use_is_named(address):
    port = urlsplit(address).port
    done = run(*COMMAND, "--port", str(port))
    assert done.returncode == 2
    assert done.stderr.startswith(f"hashi-tutor: port {port} is already in use; choose another with --port")


def test_without_the_web_extra_it_says_how_to_install_it():
    script = "import sys; sys.modules['fastapi'] = None; from hashi_tutor.cli import main; main()"
    done = run(sys.executable, "-c", script, "serve", "--port", "0")
    assert done.returncode == 2
    assert done.stderr.rstrip().endswith('pip install ".[web]"')


@pytest.mark.parametrize(
    "setting", [{"port": 70000}, {"port": -1}, {"host": ""}, {"time_limit": 0}, {"time_limit": float("nan")}]
)
def test_a_setting_out_of_range_is_refused(setting):
    with pytest.raises(InputError, match=next(iter(setting)).replace("_", " ")):
        Settings(**setting)
