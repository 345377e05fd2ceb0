"""The text of licences.txt: the terms of everything that a site carries."""

import re
from pathlib import Path

from hashi_tutor import templates
from hashi_tutor.publishing.site.archives import from_zip
from hashi_tutor.publishing.site.downloads import PYODIDE, Pin

_FOLDER = Path(templates.__file__).parent / "site" / "licences"
# What a package has compiled into it and does not give the terms of. A new pin may add to these.
_LEFT_OUT = {
    PYODIDE: {
        "its own terms. Its source is at https://github.com/pyodide/pyodide": "pyodide.txt",
        "Python": "python.txt",
        "Emscripten": "emscripten.txt",
        "the libraries in it": "inside-pyodide.txt",
    },
    "pydantic-core": {"the Rust crates in it": "inside-pydantic-core.txt"},
}
_IN_A_WHEEL = re.compile(r"\.dist-info/(?:licenses/)?(.*(LICENSE|COPYING|NOTICE).*)")


def licences(packages: dict[Pin, bytes]) -> bytes:
    texts = {"hashi-tutor": (_FOLDER / "hashi-tutor.txt").read_bytes()}
    for pin, package in packages.items():
        files = {} if pin.name == PYODIDE else from_zip(package)
        parts = {found[1]: text for name, text in files.items() if (found := _IN_A_WHEEL.search(name))}
        parts |= {part: (_FOLDER / name).read_bytes() for part, name in _LEFT_OUT.get(pin.name, {}).items()}
        texts |= {f"{pin.name} {pin.version}: {part}": text for part, text in parts.items()}
    return b"\n\n".join(f"==== {title} ====\n\n".encode() + text for title, text in texts.items())
