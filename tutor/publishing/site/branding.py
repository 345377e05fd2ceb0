"""What makes a site its owner's: a title, a logo, a colour, a link home, and what a link preview says."""

import re
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image, ImageColor, ImageOps

from hashi_tutor import formats
from hashi_tutor.errors import InputError
from hashi_tutor.publishing.site.archives import Files
from hashi_tutor.vision.decoding import decode

Colour = tuple[int, ...]

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
# Of the page's backgrounds in base.css, the one in each theme on which a colour is hardest to read.
_LIGHT, _DARK = (0xED, 0xEA, 0xE0), (0x1B, 0x27, 0x35)
# The contrast that WCAG asks of text.
_LEGIBLE = 4.5
# A logo is part of the first load. A picture is scaled to twice the size at which it is shown.
_LOGO_SIZE = 256, 68
_MOST_SVG_BYTES = 40_000
_SVG = re.compile(rb"(\xef\xbb\xbf)?\s*<.*?(?<=<)svg[\s>]", re.DOTALL)


@dataclass(frozen=True)
class Branding:
    """With no title or description, the templates have their own."""

    title: str | None = None
    description: str | None = None
    logo: Path | None = None
    accent: str | None = None
    home: str | None = None
    # Where the site itself will be.
    url: str | None = None

    def __post_init__(self) -> None:
        if self.title is not None and not self.title.strip():
            raise InputError("the title is empty")
        if self.home is not None and not (_is_address(self.home) or self.home.startswith(("/", "../"))):
            raise InputError(
                f"--home takes an address that starts with https://, / or ../, not {self.home!r}"
            )
        if self.url is not None and not _is_address(self.url):
            raise InputError(f"--url takes an address that starts with https://, not {self.url!r}")

    def colours(self) -> dict[str, str]:
        """Buttons take the accent as it is. For text and lines it is shaded until it can be read."""
        if self.accent is None:
            return {}
        try:
            # A shell takes a bare # for the start of a comment, so it may be left out.
            fill = ImageColor.getrgb(re.sub(r"(?i)^(?=[\da-f]+$)", "#", self.accent.strip()))[:3]
            bytes(fill)
        except ValueError:
            raise InputError(f'{self.accent!r} is not a colour; give one such as "#b3261e" or teal') from None
        colours = {
            "fill": fill,
            "on_fill": max(_WHITE, _BLACK, key=lambda ink: contrast(ink, fill)),
            "light": _legible(fill, _LIGHT, _BLACK),
            "dark": _legible(fill, _DARK, _WHITE),
        }
        return {name: f"#{bytes(colour).hex()}" for name, colour in colours.items()}

    def pictures(self) -> Files:
        """The logo, and from any but an SVG the icons of a tab and of a home screen."""
        if self.logo is None:
            return {}
        try:
            content = formats.read_content(self.logo)
            return {"static/logo.svg": _light(content)} if _SVG.match(content) else _scaled(content)
        except InputError as error:
            raise InputError(f"the logo {self.logo}: {error}") from None


def contrast(one: Colour, other: Colour) -> float:
    low, high = sorted(map(_luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def _luminance(colour: Colour) -> float:
    parts = (part / 255 for part in colour)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _legible(colour: Colour, background: Colour, toward: Colour) -> Colour:
    shades = (
        tuple(round(start + (end - start) * step / 50) for start, end in zip(colour, toward, strict=True))
        for step in range(51)
    )
    return next(shade for shade in shades if contrast(shade, background) >= _LEGIBLE)


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc)


def _light(svg: bytes) -> bytes:
    if len(svg) > _MOST_SVG_BYTES:
        cause = f"an SVG of over {_MOST_SVG_BYTES // 1000} kB would hold up the first puzzle"
        raise InputError(f"{cause}; give it as a PNG, which is scaled down")
    return svg


def _scaled(content: bytes) -> Files:
    logo = Image.fromarray(decode(content)).convert("RGBA")
    # A home screen may cut an icon to a circle, and shows black through it.
    icon, inner = Image.new("RGBA", (512, 512), "white"), _fitted(logo, 360, 360)
    icon.alpha_composite(inner, ((512 - inner.width) // 2, (512 - inner.height) // 2))
    return {
        "static/logo.png": _png(_fitted(logo, *_LOGO_SIZE).quantize()),
        "static/tab.png": _png(ImageOps.pad(_fitted(logo, 48, 48), (48, 48))),
        "icon.png": _png(icon),
    }


def _fitted(image: Image.Image, width: int, height: int) -> Image.Image:
    scale = min(width / image.width, height / image.height)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS)


def _png(image: Image.Image) -> bytes:
    content = BytesIO()
    image.save(content, "PNG", optimize=True)
    return content.getvalue()
