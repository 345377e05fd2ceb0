"""Smooth-edged stencils. Each is drawn large and reduced once, then stamped as often as it is needed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, cos, floor, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from hashi_tutor.scenes.places import Point

Path = tuple[Point, ...]

OVERSAMPLING = 4
_MAX_OVERSAMPLED_SIDE = 4800
_KEPT = 512


class Stencil(NamedTuple):
    """A mask, and where its top left corner lies from the point that it is stamped on."""

    mask: Image.Image
    left: int
    top: int


class _Pen:
    """Draws on an oversampled mask, in the pixels of the finished one."""

    def __init__(self, points: Sequence[Point], margin: float) -> None:
        xs, ys = zip(*points, strict=True)
        self._left, self._top = floor(min(xs) - margin), floor(min(ys) - margin)
        width, height = ceil(max(xs) + margin) - self._left + 1, ceil(max(ys) + margin) - self._top + 1
        self._zoom = max(1, min(OVERSAMPLING, _MAX_OVERSAMPLED_SIDE // int((width * height) ** 0.5)))
        self._image = Image.new("L", (width * self._zoom, height * self._zoom))
        self._draw = ImageDraw.Draw(self._image)

    def _zoomed(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._left) * self._zoom), round((y - self._top) * self._zoom)

    def _box(self, centre: Point, across: float, down: float) -> tuple[int, int, int, int]:
        left, top = self._zoomed(centre[0] - across, centre[1] - down)
        right, bottom = self._zoomed(centre[0] + across, centre[1] + down)
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def disc(self, centre: Point, radius: float) -> None:
        self._draw.ellipse(self._box(centre, radius, radius), 255)

    def box(self, across: float, down: float, corner: float) -> None:
        self._draw.rounded_rectangle(self._box((0, 0), across, down), round(corner * self._zoom), 255)

    def polygon(self, corners: Path) -> None:
        self._draw.polygon([self._zoomed(*corner) for corner in corners], 255)

    def line(self, path: Path, width: float) -> None:
        self._draw.line([self._zoomed(*point) for point in path], 255, max(1, round(width * self._zoom)))

    def stencil(self) -> Stencil:
        return Stencil(self._image.reduce(self._zoom), self._left, self._top)


@lru_cache(_KEPT)
def disc(radius: float) -> Stencil:
    pen = _Pen([(0, 0)], radius)
    pen.disc((0, 0), radius)
    return pen.stencil()


@lru_cache(_KEPT)
def box(width: float, height: float, corner: float) -> Stencil:
    pen = _Pen([(-width / 2, -height / 2), (width / 2, height / 2)], 0)
    pen.box(width / 2, height / 2, corner)
    return pen.stencil()


@lru_cache(_KEPT)
def polygon(corners: Path) -> Stencil:
    pen = _Pen(corners, 0)
    pen.polygon(corners)
    return pen.stencil()


@lru_cache(_KEPT)
def strokes(paths: tuple[Path, ...], width: float, rounded: bool = True) -> Stencil:
    pen = _Pen([point for path in paths for point in path], width)
    for path in paths:
        pen.line(path, width)
        for point in path if rounded else ():
            pen.disc(point, width / 2)
    return pen.stencil()


def _around(count: int, radius_at: Callable[[int], float]) -> Path:
    angles = (2 * pi * index / count for index in range(count))
    return tuple((radius_at(i) * sin(angle), -radius_at(i) * cos(angle)) for i, angle in enumerate(angles))


@lru_cache(_KEPT)
def burst(radius: float, valley: float, spikes: int) -> Stencil:
    return polygon(_around(2 * spikes, lambda index: valley if index % 2 else radius))


@lru_cache(_KEPT)
def dashed_ring(radius: float, width: float) -> Stencil:
    rim = _around(64, lambda _: radius)
    return strokes(tuple(rim[start + 2 : start + 7] for start in range(0, 64, 8)), width)


def cross(reach: float, width: float) -> Stencil:
    return strokes((((-reach, -reach), (reach, reach)), ((-reach, reach), (reach, -reach))), width)
