"""Draws a hint, or what was read, over the user's own picture."""

import io
import re

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.puzzle import Link
from hashi_tutor.records.results import Hint
from hashi_tutor.records.scan import Scan
from hashi_tutor.scenes.style import PALETTES, Colour
from hashi_tutor.vision.decoding import decode
from hashi_tutor.vision.sampling import opaque

_Point = NDArray[np.float64]

_COLOURS = PALETTES["light"]
_NAME = re.compile(r"\b[A-Z]{1,2}[1-9]\d*\b")
# A picture is enlarged until its tags can be read, and shrunk if it is larger than any screen.
_LEAST_RADIUS = 20
_LONGEST_SIDE = 2600
_SMOOTHING = 2


def mark_hint(content: bytes, scan: Scan, hint: Hint) -> bytes:
    """A PNG that shows what the hint's level allows, and names each island that its text names."""
    sheet = _Sheet(content, scan)
    for link in hint.draw:
        sheet.bridges(link, _COLOURS.new)
    for link in (mistake.link for mistake in hint.told):
        sheet.cross(link, _COLOURS.fault)
    for name in hint.look:
        sheet.ring(name, _COLOURS.cited)
    sheet.doubts(scan)
    named = {*_NAME.findall(hint.text), *hint.look}
    for island in hint.puzzle.islands:
        if island.at in named:
            sheet.tag(island.at, island.at, _COLOURS.ink)
    return sheet.png()


def mark_reading(content: bytes, scan: Scan) -> bytes:
    """A PNG with each number and bridge as read, and a named box around each doubt."""
    sheet = _Sheet(content, scan)
    for link in scan.puzzle.links:
        if link.max:
            sheet.bridges(link, _COLOURS.new, share=0.4)
        else:
            sheet.cross(link, _COLOURS.new)
    sheet.doubts(scan)
    for island in scan.puzzle.islands:
        drawn = sum(link.min for link in scan.puzzle.links if island.at in (link.a, link.b))
        shown = "?" if island.number is None else island.number - drawn * (scan.numbers == "missing")
        sheet.tag(island.at, str(shown), _COLOURS.new, side=1)
    return sheet.png()


class _Sheet:
    """A layer over the picture, measured in island radii. A white edge lets a mark show on any ground."""

    def __init__(self, content: bytes, scan: Scan) -> None:
        picture = Image.fromarray(opaque(decode(content)))
        radius = float(np.median([spot.radius for spot in scan.spots]))
        zoom = min(max(_LEAST_RADIUS / radius, 1), _LONGEST_SIDE / max(picture.size))
        # Islands may touch the edge of the picture, and their marks must not be cut off.
        clear = min(min(s.x, s.y, picture.width - s.x, picture.height - s.y) for s in scan.spots)
        margin = round(max(2 * radius - clear, 0) * zoom)
        width, height = (round(side * zoom) for side in picture.size)
        self._picture = Image.new("RGB", (width + 2 * margin, height + 2 * margin), _COLOURS.paper)
        self._picture.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (margin, margin))
        self._layer = Image.new("RGBA", (self._picture.width * _SMOOTHING, self._picture.height * _SMOOTHING))
        self._pen = ImageDraw.Draw(self._layer)
        self._unit = radius * zoom * _SMOOTHING
        self._font = ImageFont.load_default(max(round(0.7 * self._unit), 1))
        self._centres: dict[str, _Point] = {
            spot.at: (np.array([spot.x, spot.y]) * zoom + margin) * _SMOOTHING for spot in scan.spots
        }

    def ring(self, name: str, colour: Colour) -> None:
        for ink, width in (_COLOURS.paper, 0.34), (colour, 0.22):
            self._pen.ellipse(self._box([name], 1.25 + width / 2), None, ink, round(width * self._unit))

    def bridges(self, link: Link, colour: Colour, share: float = 1) -> None:
        """Over this share of the water, so that what the picture shows can be seen beside them."""
        start, end = self._centre(link.a), self._centre(link.b)
        along = (end - start) / np.linalg.norm(end - start) * self._unit
        offsets = along[::-1] * (1, -1) * 0.45 * (np.arange(link.min)[:, None] - (link.min - 1) / 2)
        half = float(np.linalg.norm(end - start)) / self._unit / 2
        shore = along * (half - max((half - 1) * share, 0.3))
        self._lines([(start + shore + offset, end - shore + offset) for offset in offsets], colour)

    def cross(self, link: Link, colour: Colour) -> None:
        middle = (self._centre(link.a) + self._centre(link.b)) / 2
        arms = np.array([(1, 1), (1, -1)]) * 0.55 * self._unit
        self._lines([(middle - arm, middle + arm) for arm in arms], colour)

    def doubts(self, scan: Scan) -> None:
        places = [doubt.at for doubt in scan.unsure if doubt.at]
        for names in places:
            for ink, width in (_COLOURS.paper, 0.22), (_COLOURS.supposed, 0.12):
                self._pen.rectangle(
                    self._box(list(names), 1.2 + width / 2), None, ink, round(width * self._unit)
                )
        for name in dict.fromkeys(name for names in places for name in names):
            self.tag(name, name, _COLOURS.supposed)

    def tag(self, name: str, words: str, colour: Colour, side: int = -1) -> None:
        """Above the island, to its left or its right, where no bridge runs."""
        x, y = self._centre(name) + np.array([side, -1]) * self._unit * (1.15 if side < 0 else 0.85)
        across, down = self._font.getlength(words) / 2 + 0.18 * self._unit, 0.42 * self._unit
        box = x - across, y - down, x + across, y + down
        self._pen.rounded_rectangle(box, down / 2, colour, _COLOURS.paper, round(0.05 * self._unit))
        self._pen.text((x, y), words, _COLOURS.paper, self._font, "mm", stroke_width=0.012 * self._unit)

    def png(self) -> bytes:
        layer = self._layer.reduce(_SMOOTHING)
        self._picture.paste(layer, mask=layer)
        saved = io.BytesIO()
        self._picture.save(saved, "PNG", compress_level=3)
        return saved.getvalue()

    def _lines(self, lines: list[tuple[_Point, _Point]], colour: Colour) -> None:
        for ink, width in (_COLOURS.paper, 0.36), (colour, 0.22):
            for start, end in lines:
                self._pen.line([*start, *end], ink, round(width * self._unit))

    def _box(self, names: list[str], reach: float) -> list[float]:
        centres = np.array([self._centre(name) for name in names])
        return [*(centres.min(0) - reach * self._unit), *(centres.max(0) + reach * self._unit)]

    def _centre(self, name: str) -> _Point:
        """A cell where no island was read is placed from the islands near it."""
        if name in self._centres:
            return self._centres[name]
        steps = np.array([named_cell(known) for known in self._centres]) - named_cell(name)
        weights = 1 / (1 + np.linalg.norm(steps, axis=1, keepdims=True))
        known = np.hstack([steps, np.ones((len(steps), 1))]) * weights
        return np.asarray(
            np.linalg.lstsq(known, np.array(list(self._centres.values())) * weights, None)[0][2]
        )
