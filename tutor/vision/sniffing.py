"""Tells a picture by its first bytes, without loading anything heavy."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_PICTURE_BYTES

MAX_PIXELS = 50_000_000

_READ = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
}
_REFUSED = {
    rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)": "this is a HEIC picture; export it as JPEG or take a screenshot",
    rb"....ftypavi[fs]": "this is an AVIF picture; save it as PNG or JPEG, or take a screenshot of it",
    rb"%PDF-": "this is a PDF; take a screenshot of the board, and give that",
    rb"II\*\0|MM\0\*": "this is a TIFF picture; save it as PNG or JPEG",
    rb"BM....\0\0\0\0": "this is a BMP picture; save it as PNG or JPEG",
}


def is_picture(content: bytes) -> bool:
    """Also true of the kinds that `picture_format` refuses with advice. The first 16 bytes are enough."""
    return any(re.match(start, content, re.DOTALL) for start in (*_READ.values(), *_REFUSED))


def picture_format(content: bytes) -> str:
    """PNG, JPEG, GIF or WEBP. Anything else, or too much of it, is refused."""
    for start, advice in _REFUSED.items():
        if re.match(start, content, re.DOTALL):
            raise InputError(advice)
    for name, start in _READ.items():
        if re.match(start, content, re.DOTALL):
            check_bytes(len(content))
            return name
    raise InputError("this is not a PNG, JPEG, WebP or GIF picture")


def check_bytes(length: int) -> None:
    if length > MAX_PICTURE_BYTES:
        raise InputError(
            f"the picture is larger than the limit of {MAX_PICTURE_BYTES // 2**20} MB; "
            "crop it to the board, or save it as JPEG"
        )


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(
            f"the picture is {width}x{height}, over the limit of {MAX_PIXELS // 10**6} megapixels; "
            "crop it to the board, or shrink it"
        )
