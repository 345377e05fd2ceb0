"""The pinned packages, fetched through the user's own pip and npm, checked, and kept for the next build."""

import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from hashi_tutor.errors import HashiError
from hashi_tutor.saving.staging import put, scratch_folder

PYODIDE = "pyodide"
PINS = Path(__file__).with_name("pins.txt")
_WHEELS_FOR = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux2014_x86_64",
)


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


def pins() -> list[Pin]:
    lines = re.findall(r"(?m)^(\S+)==(\S+) --hash=sha256:(\w+)$", PINS.read_text("utf-8"))
    return [Pin(*line) for line in lines]


def packages(cache: Path, tell: Callable[[str], None]) -> dict[Pin, bytes]:
    """Each pin's archive. The cache names a file by its digest, so a damaged one is fetched again."""
    if missing := [pin for pin in pins() if _cached(cache, pin) is None]:
        tell(f"Fetching {', '.join(pin.name for pin in missing)}")
        # Before the wait, so that a cache that cannot be made is heard of at once.
        cache.mkdir(parents=True, exist_ok=True)
        with scratch_folder() as folder:
            try:
                _fetch(missing, folder)
            finally:
                for path in (*folder.glob("*.whl"), *folder.glob("*.tgz")):
                    if (found := digest(content := path.read_bytes())) in {pin.sha256 for pin in missing}:
                        put(cache / found, content)
    archives = {}
    for pin in pins():
        if (archive := _cached(cache, pin)) is None:
            raise HashiError(f"what was fetched as {pin.name} {pin.version} does not have the pinned SHA-256")
        archives[pin] = archive
    return archives


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def node_program(name: str) -> str:
    if (path := shutil.which(name)) is None:
        raise HashiError(f"a site is built with {name}, which is not on PATH; install Node.js 20 or later")
    return path


def run(command: Sequence[str], failure: str) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"it ended with status {done.returncode}"]
        causes = [line.strip()[:200] for line in lines if re.match(r"(npm )?\w*err", line, re.I)] or lines[
            -1:
        ]
        raise HashiError(f"{failure}: {' '.join(causes[:3])}")


def _cached(cache: Path, pin: Pin) -> bytes | None:
    path = cache / pin.sha256
    return content if path.is_file() and digest(content := path.read_bytes()) == pin.sha256 else None


def _fetch(wanted: list[Pin], folder: Path) -> None:
    commands = {}
    for pin in wanted:
        if pin.name == PYODIDE:
            pack = "pack", f"{pin.name}@{pin.version}", "--ignore-scripts", f"--pack-destination={folder}"
            commands[f"npm could not fetch Pyodide {pin.version}"] = [node_program("npm"), *pack]
    if wheels := [pin for pin in wanted if pin.name != PYODIDE]:
        listed = folder / "wheels.txt"
        listed.write_text("".join("{}=={} --hash=sha256:{}\n".format(*pin) for pin in wheels), "utf-8")
        download = "download", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check", *_WHEELS_FOR
        commands["pip could not fetch the wheels"] = [
            *_pip(),
            *download,
            "-r",
            str(listed),
            "-d",
            str(folder),
        ]
    for failure, command in commands.items():
        run(command, failure)


def _pip() -> list[str]:
    """An environment that uv made has no pip of its own, and any other can download."""
    if find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip"]
    if path := shutil.which("pip3") or shutil.which("pip"):
        return [path]
    raise HashiError("a site is built with pip, which is not on PATH; run: python -m ensurepip")
