"""The rows and columns that a set of circles lie on, seen from any likely angle."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hashi_tutor.records.cells import Cell
from hashi_tutor.vision.sampling import Floats

_Reals = NDArray[np.float64]
# A link, with its upper or left end first.
Pair = tuple[Cell, Cell]

_MOST_TILT = np.radians(30)
# How much nearer the camera the edge of a board may be than its middle.
_MOST_LEAN = 0.3
# Lengths are in island radii. Islands on a diagonal can overlap in both directions.
_LEAST_PITCH = 1.4
_IN_LINE = 0.4


class View(NamedTuple):
    """The perspective from the picture to the flat board, on which an island has a radius of about 1."""

    matrix: _Reals

    def to_board(self, points: Floats | _Reals) -> _Reals:
        return _moved(self.matrix, points)

    def to_picture(self, points: _Reals) -> Floats:
        return _moved(np.linalg.inv(self.matrix).astype(float), points).astype(np.float32)

    def axes(self, centres: Floats, radii: Floats) -> Floats:
        """At each centre, the ways right and down the board, each a radius long."""
        flat = self.to_board(centres)
        ways = np.stack([self.to_picture(flat + step) - centres for step in np.eye(2)], 1)
        return np.asarray(
            ways / np.linalg.norm(ways, axis=2, keepdims=True) * radii[:, None, None], np.float32
        )


class Lattice(NamedTuple):
    view: View
    # Where each column and each row lies on the flat board, empty ones too.
    columns: _Reals
    rows: _Reals

    def centres(self, cells: list[Cell]) -> Floats:
        return self.view.to_picture(
            np.array([(self.columns[x], self.rows[y]) for x, y in cells]).reshape(-1, 2)
        )

    def cells(self, points: Floats) -> tuple[list[Cell], _Reals]:
        """The nearest cell to each point, and how many radii away that is."""
        flat = self.view.to_board(points)
        across, down = np.abs(flat[:, :1] - self.columns), np.abs(flat[:, 1:] - self.rows)
        cells = zip(across.argmin(1).tolist(), down.argmin(1).tolist(), strict=True)
        return list(cells), np.maximum(across.min(1), down.min(1))

    def widened(self) -> "Lattice":
        """With one more line on every side."""

        def wider(lines: _Reals) -> _Reals:
            pitch = np.median(np.diff(lines)) if len(lines) > 1 else 2.5
            return np.concatenate([lines[:1] - pitch, lines, lines[-1:] + pitch])

        return Lattice(self.view, wider(self.columns), wider(self.rows))


def fit(circles: Floats) -> Lattice:
    view = _view(circles)
    flat = view.to_board(circles[:, :2])
    distances = np.linalg.norm(flat[:, None] - flat, axis=2) + np.diag(np.full(len(flat), 1e9))
    # Islands that stand far apart, as a hand draws them, may also stand further out of line.
    slack = np.clip(0.3 * np.quantile(distances.min(1), 0.2), 1.05, 1.4)
    columns, rows = (_lines(np.sort(values), slack) for values in flat.T)
    across, down = _pitch(columns), _pitch(rows)
    return Lattice(view, _filled(columns, _shared(across, down)), _filled(rows, _shared(down, across)))


def _view(circles: Floats) -> View:
    """Tries every tilt and lean, for rows and for columns, and keeps those that put most islands in line."""
    middle, radius = circles[:, :2].mean(0), np.median(circles[:, 2])
    x, y = ((circles[:, :2] - middle) / radius).T
    reach = max(np.abs(x).max(), np.abs(y).max(), 1)
    steps = int(np.clip(reach * 2, 20, 70))
    tilts = np.linspace(-_MOST_TILT, _MOST_TILT, 2 * steps + 1)
    leans = np.linspace(-_MOST_LEAN, _MOST_LEAN, steps // 2 * 2 + 1)

    def in_line(along: Floats, across: Floats) -> _Reals:
        slopes = np.tan(tilts)[:, None, None]
        gaps = np.diff(np.sort((across - slopes * along) / (1 + leans[:, None] * along / reach)))
        pairs = sum(np.exp(-np.square(gaps / slack)).sum(2) for slack in (_IN_LINE, _IN_LINE / 2)) / 2
        # Nearer islands are larger, which tells the lean where too few are in line to show it.
        told = along @ np.log(circles[:, 2] / radius) / (along @ along + reach**2) * reach / 1.5
        return np.asarray(pairs - np.square((leans - told) / 0.15) - np.abs(tilts)[:, None])

    rows, columns = in_line(x, y), in_line(y, -x)
    # A screenshot is square on, and on a sparse board some slant will line up a pair or two by chance.
    for scores in rows, columns:
        scores[steps, steps // 2] += 1
    skew = np.square((tilts[:, None] - tilts) / np.radians(8))
    row, column = divmod(int((rows.max(1)[:, None] + columns.max(1) - skew).argmax()), len(tilts))
    # The first two columns are the points at which the rows, and the columns, would meet.
    to_picture = np.array(
        [
            [1, -np.tan(tilts[column]), 0],
            [np.tan(tilts[row]), 1, 0],
            [-leans[rows[row].argmax()] / reach, -leans[columns[column].argmax()] / reach, 1],
        ]
    )
    to_picture[:, :2] *= np.cos(tilts[[row, column]])
    return View(
        np.linalg.inv(np.array([[radius, 0, middle[0]], [0, radius, middle[1]], [0, 0, 1]]) @ to_picture)
    )


def _moved(matrix: _Reals, points: Floats | _Reals) -> _Reals:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def _lines(values: _Reals, slack: float) -> _Reals:
    """The middle of each run of sorted values, parted at the widest gaps."""
    gaps = np.diff(values)
    if not len(gaps) or (gaps.max() < slack and values[-1] - values[0] < 1.4 * slack):
        return np.array([np.median(values)])
    cut = gaps.argmax() + 1
    return np.concatenate([_lines(values[:cut], slack), _lines(values[cut:], slack)])


def _pitch(lines: _Reals) -> float:
    """The longest step of which nearly every gap is a multiple; on an uneven board, a short gap."""
    gaps = np.diff(lines)
    if not len(gaps):
        return np.inf
    for step in sorted((gaps[:, None] / np.arange(1, 4)).ravel(), reverse=True):
        counts = np.maximum(np.round(gaps / step), 1)
        if step > _LEAST_PITCH and np.mean(np.abs(gaps - counts * step) < 0.12 * step) > 0.85:
            return float(gaps.sum() / counts.sum())
    return float(np.quantile(gaps, 0.25))


def _shared(pitch: float, other: float) -> float:
    """Cells are square unless the gaps say otherwise."""
    ratio = pitch / other if np.isfinite(pitch + other) else 1
    return pitch / round(ratio) if ratio > 1.5 and abs(ratio / round(ratio) - 1) < 0.08 else pitch


def _filled(lines: _Reals, pitch: float) -> _Reals:
    places = np.concatenate([[0], np.maximum(np.round(np.diff(lines) / pitch), 1).cumsum()])
    return np.interp(np.arange(places[-1] + 1), places, lines)
