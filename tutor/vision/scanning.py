"""A picture file to a position. NumPy and Pillow are loaded only once a picture has come."""

import os
from pathlib import Path

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_PICTURE_BYTES
from hashi_tutor.records.scan import Scan
from hashi_tutor.vision.sniffing import picture_format


def scan(picture: bytes | str | os.PathLike[str]) -> Scan:
    """Read the position in a screenshot or photo, given as a path or as the bytes of the file."""
    content = picture if isinstance(picture, bytes) else read_picture(Path(picture))
    picture_format(content)
    from hashi_tutor.vision.decoding import decode
    from hashi_tutor.vision.reading import read_pixels

    return read_pixels(decode(content))


def read_picture(path: Path) -> bytes:
    """Stops just past the limit, which `scan` then reports."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise InputError(f"the file cannot be read: {getattr(error, 'strerror', None) or error}") from None
