"""Cuts upright patches of one size out of a picture, for the networks to look at."""

import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Pixels = NDArray[np.uint8]

PATCH = 40
STRIP_LENGTH = 32
_ACROSS = np.linspace(-1.25, 1.25, PATCH, dtype=np.float32)
# A strip keeps both islands to scale, with a look behind each, and squeezes the water between them.
_END = np.linspace(-1.75, 0.65, 8, dtype=np.float32)
_MIDDLE = np.linspace(0, 1, STRIP_LENGTH - 2 * len(_END), dtype=np.float32)
_SHORE = 0.85
# Rows along a link, and half pixels across it.
CLOSE_UP = 4, 64
# A cross is looked at as if it were an island of this many radii.
CROSS_ZOOM = 0.6


class Pyramid:
    """A picture at full size, half size, a quarter and so on."""

    def __init__(self, pixels: Pixels) -> None:
        self.levels = [pixels]
        while min(self.levels[-1].shape[:2]) >= 32:
            self.levels.append(_halved(self.levels[-1]))

    def sample(self, points: Floats, step: float) -> Floats:
        """The colours at these (x, y), from the level that suits points `step` pixels apart."""
        level = min(max(math.floor(math.log2(step) + 0.5), 0), len(self.levels) - 1)
        height, width = self.levels[level].shape[:2]
        colours = self.levels[level].reshape(-1, 3)
        x = np.clip(points[..., 0] / 2**level - 0.5, 0, width - 1.001)
        y = np.clip(points[..., 1] / 2**level - 0.5, 0, height - 1.001)
        corner = y.astype(np.intp) * width + x.astype(np.intp)
        right, down = (x - np.floor(x))[..., None], (y - np.floor(y))[..., None]
        upper = colours.take(corner, 0) * (1 - right) + colours.take(corner + 1, 0) * right
        lower = colours.take(corner + width, 0) * (1 - right) + colours.take(corner + width + 1, 0) * right
        return np.asarray(upper + (lower - upper) * down, np.float32)

    def patches(self, centres: Floats, axes: Floats, every: int = 1) -> Floats:
        """One square for each island. Its two `axes` point right and down the board, one radius long."""
        right, down = axes[:, None, None, 0], axes[:, None, None, 1]
        across = _ACROSS[::every, None]
        points = centres[:, None, None] + across * right + across[:, None] * down
        return self._sample_each(points, np.linalg.norm(axes, axis=2).mean(1))

    def strips(self, starts: Floats, ends: Floats, sideways: Floats, bunching: float = 1) -> Floats:
        """One strip for each link, running down from start to end. `sideways` is one radius across it.

        Even steps can fall on every dash of a dashed line. Any other `bunching` than 1 makes them uneven.
        """
        radii = np.linalg.norm(sideways, axis=1)
        lengths = np.linalg.norm(ends - starts, axis=1)
        share = (radii / np.maximum(lengths, 1))[:, None]
        shore = np.minimum(_SHORE * share, 0.5)
        along = np.hstack([_END * share, shore + (1 - 2 * shore) * _MIDDLE**bunching, 1 - _END[::-1] * share])
        spine = starts[:, None] + along[..., None] * (ends - starts)[:, None]
        return self._sample_each(spine[:, :, None] + _ACROSS[:, None] * sideways[:, None, None], radii)

    def close_ups(self, starts: Floats, ends: Floats, sideways: Floats) -> Floats:
        """A few cuts across each link at full size, where two lines a pixel apart are still two."""
        rows, columns = CLOSE_UP
        radii = np.linalg.norm(sideways, axis=1, keepdims=True)
        shore = np.minimum(radii / np.maximum(np.linalg.norm(ends - starts, axis=1, keepdims=True), 1), 0.5)
        along = shore + (1 - 2 * shore) * np.linspace(0.17, 0.83, rows)
        spine = starts[:, None] + along[..., None] * (ends - starts)[:, None]
        step = sideways / np.maximum(2 * radii, columns / 2)
        across = (np.arange(columns) - (columns - 1) / 2)[:, None] * step[:, None, None]
        return self.sample((spine[:, :, None] + across).astype(np.float32), 1)

    def _sample_each(self, points: Floats, radii: Floats) -> Floats:
        steps = np.exp2(np.round(np.log2(radii * (_ACROSS[1] - _ACROSS[0]))))
        colours = np.empty((*points.shape[:-1], 3), np.float32)
        for step in set(steps.tolist()):
            colours[steps == step] = self.sample(points[steps == step].astype(np.float32), step)
        return colours


def opaque(pixels: Pixels) -> Pixels:
    """Transparency is laid on white, or on black if all that shows is light, as made for a dark page."""
    if pixels.shape[2] == 3 or pixels[..., 3].min(initial=255) == 255:
        return np.ascontiguousarray(pixels[..., :3])
    glance = pixels[::2, ::2]
    shown = glance[glance[..., 3] > 127][:, :3]
    ground = 0 if len(shown) and np.mean(shown.max(1) < 140) < 0.005 else 255
    flat = np.empty((*pixels.shape[:2], 3), np.uint8)
    alpha = pixels[..., 3].astype(np.uint16)
    for channel in range(3):
        flat[..., channel] = (pixels[..., channel] * alpha + ground * (255 - alpha)) // 255
    return flat


def _halved(pixels: Pixels) -> Pixels:
    even = pixels[: pixels.shape[0] // 2 * 2, : pixels.shape[1] // 2 * 2]
    rows = np.add(even[::2], even[1::2], dtype=np.uint16)
    return np.asarray((rows[:, ::2] + rows[:, 1::2] + 2) >> 2, np.uint8)
