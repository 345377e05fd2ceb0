"""Runs the three small networks in NumPy. tests/vision/training/ draws their data and trains them."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import count, takewhile

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hashi_tutor.vision.sampling import Floats, Pixels

# The finder answers once for each square of this many pixels, and knows radii of about 5 to 15.
STRIDE = 4
USUAL_RADIUS = 9
# The classes of `read_digits`, apart from the numbers 0 to 16.
WATER, UNREADABLE = 17, 18

# Both keep the unfolded windows of a convolution small.
_BATCH = 64
_BAND_PIXELS = 400_000
# How far the finder sees past a cell, in whole cells.
_REACH = 5


def find_islands(pixels: Pixels) -> Floats:
    """For each cell: the log odds of a centre there, the way to it in cells, and the log of its radius."""
    band = max(_BAND_PIXELS // pixels.shape[1] // STRIDE, 4 * _REACH)
    found = []
    for top in range(0, len(pixels) // STRIDE, band):
        above = min(top, _REACH)
        rows = pixels[(top - above) * STRIDE : (top + band + _REACH) * STRIDE]
        features = _convolved("finder", _centred(rows[None]))[0, above : above + band]
        found.append(_dense("finder.head", features))
    return np.concatenate(found)


def read_digits(patches: Floats) -> tuple[Floats, Floats]:
    """For each patch: the chance of each class, and the chance that a number there has a ring or a disc."""
    found = _judged(patches)
    return _softmax(found[:, : UNREADABLE + 1]), _softmax(found[:, -3:-1])[:, 0]


def read_crosses(patches: Floats) -> Floats:
    """For each patch, the chance of a cross at its centre."""
    return _softmax(_judged(patches)[:, UNREADABLE + 1 :])[:, -1]


def _judged(patches: Floats) -> Floats:
    """A score for each class, and then for nothing, a ringed number, a bare one and a cross."""
    levelled = _levelled(patches)
    levelled /= np.sqrt(np.square(levelled).mean((1, 2, 3), keepdims=True)) + 0.03
    return _dense("digits.head", np.maximum(_described("digits", levelled), 0))


def read_links(strips: Floats, close_ups: Floats, links: int, crossings: Iterable[tuple[int, int]]) -> Floats:
    """The chances of 0 to 4 bridges on each of the first strips. The rest are water that holds no link.

    Each strip is judged beside the others, since only they tell a faint bridge from a line of the grid.
    What two crossing links have in common is no bridge either.
    """
    levelled = _levelled(strips)
    scale = np.sqrt(np.square(levelled).mean()) + 0.03
    gaps = _dense("links.gaps", _convolved("links.close_up", _levelled(close_ups) / scale).max((1, 2)))
    own = np.maximum(_described("links", levelled / scale) + gaps, 0)
    own, decoys = own[:links], own[links:]
    crossing, crossed = np.zeros_like(own), set()
    for first, second in crossings:
        crossing[[first, second]] = own[[second, first]]
        crossed |= {first, second}
    common = np.minimum(own, crossing).sum(0) / max(len(crossed), 1)
    board = np.concatenate([common, own.mean(0), own.max(0), decoys.sum(0) / max(len(decoys), 1)])
    features = np.hstack([own, crossing, np.broadcast_to(board, (links, len(board)))])
    for layer in "links.compare", "links.weigh":
        features = np.maximum(_dense(layer, features), 0)
    return _softmax(_dense("links.head", features))


@cache
def _weights() -> dict[str, Floats]:
    with files("hashi_tutor.vision").joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def _centred(pixels: Pixels | Floats) -> Floats:
    return np.asarray(pixels, np.float32) / np.float32(127.5) - np.float32(1)


def _levelled(patches: Floats) -> Floats:
    centred = _centred(patches)
    return np.asarray(centred - centred.mean((1, 2), keepdims=True), np.float32)


def _described(network: str, patches: Floats) -> Floats:
    batches = [
        _convolved(network, patches[first : first + _BATCH]) for first in range(0, len(patches), _BATCH)
    ]
    return _dense(f"{network}.hidden", np.concatenate(batches).reshape(len(patches), -1))


def _convolved(network: str, planes: Floats) -> Floats:
    weights = _weights()
    for layer in takewhile(lambda name: f"{name}.bias" in weights, (f"{network}.{n}" for n in count())):
        kernel, (down, across) = weights[f"{layer}.weight"], weights[f"{layer}.stride"].astype(int)
        padded = np.pad(planes, ((0, 0), (1, 1), (1, 1), (0, 0)))
        windows = sliding_window_view(padded, kernel.shape[:3], (1, 2, 3))[:, ::down, ::across]
        sums = windows.reshape(-1, kernel[..., 0].size) @ kernel.reshape(-1, kernel.shape[3])
        sums += weights[f"{layer}.bias"]
        planes = np.maximum(sums, 0, out=sums).reshape(*windows.shape[:3], -1)
    return planes


def _dense(layer: str, features: Floats) -> Floats:
    return features @ _weights()[f"{layer}.weight"] + _weights()[f"{layer}.bias"]


def _softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(1, keepdims=True))
    return np.asarray(powers / powers.sum(1, keepdims=True), np.float32)
