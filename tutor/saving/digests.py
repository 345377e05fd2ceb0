"""Telling whether a file is still as we wrote it."""

import hashlib
from pathlib import Path


def is_text(content: bytes) -> bool:
    """As Git decides it."""
    return b"\0" not in content


def digest(content: bytes) -> str:
    """The same whichever line ends a text has."""
    return hashlib.sha256(plain_line_ends(content)).hexdigest()


def plain_line_ends(content: bytes) -> bytes:
    return content.replace(b"\r\n", b"\n") if is_text(content) else content


def is_unchanged(path: Path, digests: list[str]) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    content = path.read_bytes()
    # A manifest of format 1 has the digest of the bytes as they were.
    return digest(content) in digests or hashlib.sha256(content).hexdigest() in digests
