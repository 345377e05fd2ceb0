"""A site, built by the real command and served as a plain static host would."""

import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "puzzles/hashi/"


def build(root, *arguments):
    """The folder of a site under `root`. Downloads are kept in the user's cache folder."""
    folder = root / SUB_PATH
    command = sys.executable, "-m", "hashi_tutor", "site", "-o", folder, "--time-limit", "600", *arguments
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


@contextmanager
def hosting(root, is_plain=True):
    """The site's address, and a list that gains the path of each file that is sent."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def guess_type(self, path):
            """As a host that knows only the oldest types."""
            is_known = str(path).endswith((".html", ".css", ".js", ".svg", ".png", ".txt"))
            return super().guess_type(path) if is_known or not is_plain else "application/octet-stream"

        def log_request(self, status, *_):
            if status == 200:
                asked.append(self.path)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, *_):
            """A page that is closed drops its downloads."""

    with Server(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}", asked
        finally:
            server.shutdown()
