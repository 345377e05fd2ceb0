"""Printing that ends cleanly on a closed pipe, a full disk or a terminal without Unicode."""

import codecs
import errno
import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import BaseModel

DONE, AT_FAULT, UNREADABLE, STOPPED = range(4)
# As a shell reports the signal.
PIPE_CLOSED = 141

_PLAIN = {"–": "-", "×": "x"}
_WIDEST = 100


def prepare() -> None:
    codecs.register_error("plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")
            # Here and not in `show`, as the libraries print help and usage themselves.
            for name in ("write", "flush"):
                setattr(stream, name, partial(_guarded, stream, getattr(stream, name)))


def use_utf8() -> None:
    """For output that is a file format, whatever the console's code page."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="plain")


def has_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")


def show(text: str) -> None:
    print(text, flush=True)


def note(text: str) -> None:
    """Something for the user that is no part of the result."""
    print(text, file=sys.stderr, flush=True)


def complain(message: str) -> None:
    note(f"hashi-tutor: {printable(message)}")


def printable(text: str) -> str:
    """A file name may hold control codes, or bytes that are no text at all."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text)


def shortened(name: str) -> str:
    return name if len(name) <= 200 else f"{name[:60]}..."


def as_json(record: "BaseModel") -> str:
    return record.model_dump_json(ensure_ascii=not has_unicode())


def prose(text: str) -> str:
    """Wrapped for a terminal, hanging from each step's number. A file gets whole lines."""
    if not (sys.stdout and sys.stdout.isatty()):
        return text
    width = max(40, min(shutil.get_terminal_size().columns, _WIDEST))
    return "\n".join(
        textwrap.fill(line, width, subsequent_indent=" " * len(lead), break_on_hyphens=False)
        for line in text.split("\n")
        for lead in re.findall(r"^ *(?:(?:\d+\.|\(\d+\)|\*) )?", line)
    )


def table(rows: Iterable[Sequence[object]]) -> str:
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def _guarded(stream: io.TextIOWrapper, method: Callable[..., object], *arguments: object) -> object:
    try:
        return method(*arguments)
    except OSError as error:
        # Otherwise Python would try the same write again as it exits, and report that.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if stream is sys.stderr:
            return None
        if isinstance(error, BrokenPipeError) or (sys.platform, error.errno) == ("win32", errno.EINVAL):
            sys.exit(PIPE_CLOSED)
        complain(f"the output cannot be written: {error.strerror}")
        sys.exit(UNREADABLE)


def _plain(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(
        _PLAIN.get(character, "?") for character in error.object[error.start : error.end]
    ), error.end
