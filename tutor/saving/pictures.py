"""A lone PNG, SVG or PDF. It has no manifest, so it carries its own digest where viewers ignore it."""

import os
import re
import struct
import zlib
from pathlib import Path

from hashi_tutor.errors import OutputError
from hashi_tutor.saving.digests import digest, plain_line_ends
from hashi_tutor.saving.staging import put, reporting

_PNG_END = 12
# The seal of a PNG, of an SVG or of a PDF.
_SEAL = re.compile(
    rb"(?s).{4}tEXtSoftware\0hashi-tutor \w{64}.{4}|<!-- hashi-tutor \w{64} -->\n|%hashi-tutor \w{64}\n"
)


def check_picture(path: Path) -> None:
    """Refuse as `save_picture` would, before any work is spent."""
    with reporting(path):
        if os.path.lexists(path) and not _is_sealed(path):
            raise OutputError(f"{path} exists and is not a file as hashi-tutor wrote it; choose another name")


def save_picture(path: Path, content: bytes) -> None:
    check_picture(path)
    put(path, _sealed(content))


def _sealed(content: bytes) -> bytes:
    words = b"hashi-tutor " + digest(content).encode()
    if content.startswith(b"%PDF"):
        at, seal = content.rfind(b"startxref"), b"%" + words + b"\n"
    elif content.startswith(b"<svg"):
        at, seal = content.rfind(b"</svg>"), b"<!-- " + words + b" -->\n"
    else:
        body = b"tEXtSoftware\0" + words
        at, seal = -_PNG_END, struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return content[:at] + seal + content[at:]


def _is_sealed(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    content = plain_line_ends(path.read_bytes())
    return content == _sealed(_SEAL.sub(b"", content))
