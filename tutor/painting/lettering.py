"""Text as stencils, in the font that Pillow bundles, which has little beyond ASCII and no bold."""

import re
import unicodedata
from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from hashi_tutor.painting.stencils import OVERSAMPLING, Path, Stencil

_CAP_HEIGHT = 0.71
_IN_FONT = frozenset(map(chr, range(32, 127))) | frozenset("©«°±·»‘’“”…")

# Signs that the font lacks: the advance, and strokes measured in ems from the left end of the baseline.
_DRAWN: dict[str, tuple[float, tuple[Path, ...]]] = {
    "≤": (0.62, (((0.52, -0.68), (0.08, -0.46), (0.52, -0.24)), ((0.08, -0.05), (0.52, -0.05)))),
    "≥": (0.62, (((0.08, -0.68), (0.52, -0.46), (0.08, -0.24)), ((0.08, -0.05), (0.52, -0.05)))),
    "×": (0.6, (((0.1, -0.52), (0.5, -0.12)), ((0.1, -0.12), (0.5, -0.52)))),
    "–": (0.58, (((0.05, -0.32), (0.53, -0.32)),)),
    "—": (0.9, (((0.03, -0.32), (0.87, -0.32)),)),
}
_RUNS = re.compile(f"[{''.join(_DRAWN)}]|[^{''.join(_DRAWN)}]+")


@lru_cache(32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _runs(words: str, em: int) -> list[tuple[str, float]]:
    """Stretches of the font's own letters, and single drawn signs, each with its advance."""
    # Accents are dropped, since a bare letter reads better than an empty box.
    letters = (char for char in unicodedata.normalize("NFKD", words) if not unicodedata.combining(char))
    plain = "".join(char if char in _IN_FONT or char in _DRAWN else "?" for char in letters)
    return [
        (run, _DRAWN[run][0] * em if run in _DRAWN else _font(em).getlength(run))
        for run in _RUNS.findall(plain)
    ]


def text_width(words: str, size: float) -> float:
    return sum(advance for _, advance in _runs(words, round(size * OVERSAMPLING))) / OVERSAMPLING


@lru_cache(1024)
def text(words: str, size: float, bold: bool = False) -> Stencil:
    """One line, with the middle of its capitals on the point that it is stamped on."""
    em = round(size * OVERSAMPLING)
    runs = _runs(words, em)
    advance = sum(width for _, width in runs)
    across, down = ceil(advance / 2 / OVERSAMPLING + size / 8), ceil(size * 0.75)
    image = Image.new("L", (2 * across * OVERSAMPLING, 2 * down * OVERSAMPLING))
    draw = ImageDraw.Draw(image)
    x, baseline = (image.width - advance) / 2, round((image.height + _CAP_HEIGHT * em) / 2)
    # Even plain text is thickened a little, as small unhinted strokes come out pale.
    swell = em * (0.024 if bold else 0.006)
    for run, width in runs:
        if run in _DRAWN:
            for path in _DRAWN[run][1]:
                points = [(x + dx * em, baseline + dy * em) for dx, dy in path]
                draw.line(points, 255, round(0.07 * em + 2 * swell), joint="curve")
        else:
            draw.text((x, baseline), run, 255, _font(em), anchor="ls", stroke_width=swell)
        x += width
    return Stencil(image.reduce(OVERSAMPLING), -across, -down)


def wrapped(words: str, size: float, width: float) -> list[str]:
    """Lines no wider than `width`. A word is split only if it is too long for a line of its own."""
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:
            if lines[-1] and text_width(lines[-1] + char, size) > width:
                lines.append("")
            lines[-1] += char
    return lines
