"""Scenes as a looping animation.

Pillow's own writers hold every frame in memory. Here each frame is cut down to the part that changed
and compressed at once, and the pieces are put into the file's envelope at the end.
"""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from hashi_tutor.errors import InputError
from hashi_tutor.painting.indexed import indexed, png_bytes
from hashi_tutor.painting.raster import paint
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.shapes.drawing import drawing
from hashi_tutor.scenes.style import Style
from hashi_tutor.scenes.track import Box

FRAME_MILLISECONDS = 700
LAST_FRAME_MILLISECONDS = 4000

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class _Patch(NamedTuple):
    box: Box
    data: bytes


def to_animation(scenes: Iterable[Scene], style: Style, format: Literal["png", "gif"]) -> bytes:
    """One frame a scene, holding the last. Frames of different sizes share their top left corner."""
    if format not in ("png", "gif"):
        raise InputError(f"there is no animation format {format!r}; choose from png, gif")
    frames = (indexed(paint(drawing(scene, style), style.palette), style.palette) for scene in scenes)
    if format == "png":
        return b"".join(_apng(*_patches(frames, _png_patch)))
    return b"".join(_gif(*_patches(frames, _gif_patch)))


def _patches(
    frames: Iterator[Image.Image], compress: Callable[[Image.Image, Box], _Patch]
) -> tuple[Image.Image, list[_Patch]]:
    """The first frame at the size of the whole animation, and what each frame changes."""
    first = previous = next(frames, None)
    if first is None or previous is None:
        raise InputError("an animation needs at least one scene")
    whole = 0, 0, first.width, first.height
    later = []
    for frame in frames:
        whole = 0, 0, max(whole[2], frame.width), max(whole[3], frame.height)
        # Cropping beyond an image pads it with index 0, which is the paper.
        changed = ImageChops.difference(previous.crop(whole), frame.crop(whole)).getbbox() or (0, 0, 1, 1)
        later.append(compress(frame, changed))
        previous = frame
    return first.crop(whole), [compress(first, whole), *later]


def _timed(patches: list[_Patch]) -> Iterator[tuple[_Patch, int]]:
    for patch in patches[:-1]:
        yield patch, FRAME_MILLISECONDS
    yield patches[-1], LAST_FRAME_MILLISECONDS


def _png_chunks(image: Image.Image) -> Iterator[tuple[bytes, bytes]]:
    file, start = png_bytes(image), len(_PNG_SIGNATURE)
    while start < len(file):
        length, kind = struct.unpack_from(">I4s", file, start)
        yield kind, file[start + 8 : start + 8 + length]
        start += length + 12


def _png_chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _png_patch(frame: Image.Image, box: Box) -> _Patch:
    return _Patch(box, b"".join(body for kind, body in _png_chunks(frame.crop(box)) if kind == b"IDAT"))


def _apng(first: Image.Image, patches: list[_Patch]) -> Iterator[bytes]:
    yield _PNG_SIGNATURE
    yield from (_png_chunk(kind, body) for kind, body in _png_chunks(first) if kind in (b"IHDR", b"PLTE"))
    yield _png_chunk(b"acTL", struct.pack(">II", len(patches), 0))
    for index, (((left, top, right, bottom), data), milliseconds) in enumerate(_timed(patches)):
        # fcTL and fdAT chunks are numbered in one sequence, and the first frame has no fdAT.
        control = max(0, 2 * index - 1), right - left, bottom - top, left, top, milliseconds, 1000, 0, 0
        yield _png_chunk(b"fcTL", struct.pack(">5I2H2B", *control))
        yield _png_chunk(b"fdAT", struct.pack(">I", 2 * index) + data) if index else _png_chunk(b"IDAT", data)
    yield _png_chunk(b"IEND", b"")


def _gif_patch(frame: Image.Image, box: Box) -> _Patch:
    return _Patch(box, b"".join(GifImagePlugin.getdata(frame.crop(box), box[:2])))


def _gif(first: Image.Image, patches: list[_Patch]) -> Iterator[bytes]:
    # The flags announce one table of 256 colours for all frames.
    yield b"GIF89a" + struct.pack("<2H3B", first.width, first.height, 0xF7, 0, 0)
    yield bytes(first.getpalette() or ()).ljust(3 * 256, b"\0")
    yield b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"  # loop for ever
    for patch, milliseconds in _timed(patches):
        yield b"!\xf9\x04\x04" + struct.pack("<H", milliseconds // 10) + b"\0\0"  # wait, and leave in place
        yield patch.data
    yield b";"
