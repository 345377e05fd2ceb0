"""Bytes from a file or a stream, never more than the limit."""

import os
from pathlib import Path
from typing import IO

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_COLLECTION_BYTES, MAX_FILE_BYTES, MAX_PICTURE_BYTES


def split_name(name: str) -> tuple[Path, int | None]:
    """The file, and the 3 of `FILE#3`. A file whose own name ends like that comes first."""
    file, _, number = name.rpartition("#")
    if file and number.isascii() and number.isdigit() and len(number) < 10 and not os.path.lexists(name):
        return Path(file), int(number)
    return Path(name), None


def read_content(path: Path) -> bytes:
    """The bytes of a puzzle file."""
    try:
        if path.is_dir():
            raise InputError("this is a folder, not a puzzle file")
        with path.open("rb") as stream:
            return read_stream(stream)
    except FileNotFoundError:
        raise InputError("there is no such file") from None
    except OSError as error:
        raise InputError(f"the file cannot be read: {error.strerror or error}") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("this cannot be the name of a file") from None


def read_stream(stream: IO[bytes]) -> bytes:
    """The bytes of a stream. A pipe has no size to ask for, so reading stops just past the limit."""
    try:
        content = stream.read(MAX_COLLECTION_BYTES + 1)
    except OSError as error:
        raise InputError(f"the input cannot be read: {error.strerror or error}") from None
    check_length(len(content), MAX_COLLECTION_BYTES)
    return content


def check_length(length: int, limit: int = MAX_FILE_BYTES) -> None:
    if length > limit:
        megabytes = [size // 2**20 for size in (MAX_FILE_BYTES, MAX_PICTURE_BYTES, MAX_COLLECTION_BYTES)]
        limits = "{} MB for a puzzle, {} MB for a picture or {} MB for a file of many".format(*megabytes)
        raise InputError(f"the input is larger than the limit of {limits}")
