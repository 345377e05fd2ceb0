"""A picture file to a position. NumPy and Pillow are loaded only once a picture has come."""

import os
from pathlib import Path
from typing import get_args

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_PICTURE_BYTES
from hashi_tutor.records.scan import Doubt, Scan, Shown
from hashi_tutor.vision.sniffing import picture_format


def scan(picture: bytes | str | os.PathLike[str], *, numbers: Shown | None = None) -> Scan:
    """Read the position in a screenshot or photo, given as a path or as the bytes of the file.

    `numbers` says whether its islands show their totals or the bridges still missing.
    Of several boards it gives the first, with a doubt that says so.
    """
    first, *others = scan_all(picture, numbers=numbers)
    more = Doubt(at=(), why=f"this is the first of {len(others) + 1} boards", code="other-boards")
    return first.model_copy(update={"unsure": (*first.unsure, more)}) if others else first


def scan_all(picture: bytes | str | os.PathLike[str], *, numbers: Shown | None = None) -> list[Scan]:
    """Every board in a picture, in reading order."""
    if numbers not in (None, *get_args(Shown)):
        raise InputError(f"the numbers in a picture are total or missing, not {numbers!r}")
    content = picture if isinstance(picture, bytes) else read_picture(Path(picture))
    picture_format(content)
    from hashi_tutor.vision.decoding import decode
    from hashi_tutor.vision.reading import read_pixels

    return read_pixels(decode(content), numbers)


def read_picture(path: Path) -> bytes:
    """Stops just past the limit, which `scan` then reports."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise InputError(f"the file cannot be read: {getattr(error, 'strerror', None) or error}") from None
