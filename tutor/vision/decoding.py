"""A picture file to upright pixels. The reader itself needs no Pillow, so a browser can decode for it."""

import io
import struct
import warnings
from collections.abc import Callable

import numpy as np
from PIL import ExifTags, GifImagePlugin, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from hashi_tutor.errors import InputError
from hashi_tutor.vision.sampling import Pixels
from hashi_tutor.vision.sniffing import check_pixels, picture_format

# Unlike Image.open, these leave the limit on size to us.
_OPENERS: dict[str, Callable[[io.BytesIO], Image.Image]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "GIF": GifImagePlugin.GifImageFile,
    "WEBP": WebPImagePlugin.WebPImageFile,
}
_DAMAGE = OSError, SyntaxError, ValueError, EOFError, TypeError, struct.error, Image.DecompressionBombError
# What sets a picture upright, by its EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(content: bytes) -> Pixels:
    """Rows of RGB, or of RGBA if the picture has transparency. Of an animation, the first frame."""
    opener = _OPENERS[picture_format(content)]
    try:
        with warnings.catch_warnings(action="ignore"), opener(io.BytesIO(content)) as image:
            check_pixels(*image.size)
            image.load()
            if (turn := _turn(image)) is not None:
                image, lying = image.transpose(turn), image
                lying.close()
            if image.mode.startswith("I"):
                return np.repeat((np.asarray(image) >> 8).astype(np.uint8)[..., None], 3, 2)
            mode = "RGBA" if image.has_transparency_data else "RGB"
            return np.asarray(image if image.mode == mode else image.convert(mode))
    except InputError:
        raise
    except _DAMAGE:
        raise InputError("the picture is cut off or damaged; save or send it again") from None


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Pillow's `exif_transpose` also writes every tag again, and fails on the odd ones that cameras leave."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except _DAMAGE:
        return None
