"""Which of the things that look like islands make up a board, and in which cells."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.cells import Cell
from hashi_tutor.vision.finding import Sighting, circles_of, look_at
from hashi_tutor.vision.lattice import Lattice, fit
from hashi_tutor.vision.networks import UNREADABLE, WATER
from hashi_tutor.vision.sampling import Floats, Pyramid

# The islands of a board differ in radius by no more than this, as a logarithm.
_LIKE_SIZE = 0.33
_MOST_PROBED = 2500


class Group(NamedTuple):
    """Islands of one size and kind that share rows and columns."""

    members: list[Sighting]
    ringed: bool
    # Like these, but in no line with them.
    outsiders: int


class Board(NamedTuple):
    lattice: Lattice
    # Every cell that may hold an island.
    cells: dict[Cell, Sighting]
    # Whether something like an island lies on the board and has no cell.
    has_strays: bool


def groups(sightings: list[Sighting]) -> list[Group]:
    """The likeliest first. Bare digits count for less, since coordinates and scores are such."""
    found = []
    for ringed in (True, False):
        numbered = [seen for seen in sightings if seen.numbered > 0.5 and (seen.ringed > 0.5 or not ringed)]
        for alike in _by_size(numbered):
            members = _largest_network(alike)
            if len(members) > 1 and (ringed or np.median([seen.ringed for seen in members]) < 0.5):
                found.append(Group(members, ringed, len(alike) - len(members)))
    return sorted(found, key=lambda group: len(group.members) * (3 if group.ringed else 1), reverse=True)


def lay_out(pyramid: Pyramid, group: Group, sightings: list[Sighting]) -> Board | None:
    """Reads each island again, upright, and looks in every empty cell for one that the finder missed."""
    circles = circles_of(group.members)
    lattice = fit(circles).widened()
    if max(len(lattice.columns), len(lattice.rows)) > MAX_SIDE:
        return None
    places, misses = lattice.cells(circles[:, :2])
    nearest = {places[index]: index for index in np.argsort(-misses).tolist()}
    radii = _usual_radii(circles, circles[:, :2])
    cells = {}
    for (cell, index), seen in zip(
        nearest.items(), _read(pyramid, lattice, circles[list(nearest.values()), :2], circles), strict=True
    ):
        is_odd = misses[index] > 0.5 or abs(np.log(circles[index, 2] / radii[index])) > 0.15
        cells[cell] = _doubted(seen, 0.15 * is_odd)
    cells |= _overlooked(pyramid, lattice, cells, circles, group.ringed)
    return Board(lattice, cells, _has_strays(lattice, cells, sightings, group.ringed))


def _by_size(sightings: list[Sighting]) -> Iterator[list[Sighting]]:
    for _ in range(3):
        if len(sightings) < 2:
            return
        sizes = np.log(circles_of(sightings)[:, 2])
        usual = sizes[np.exp(-np.square((sizes[:, None] - sizes) / 0.15)).sum(1).argmax()]
        is_alike = np.abs(sizes - usual) < _LIKE_SIZE
        yield [seen for seen, alike in zip(sightings, is_alike, strict=True) if alike]
        sightings = [seen for seen, alike in zip(sightings, is_alike, strict=True) if not alike]


def _largest_network(sightings: list[Sighting]) -> list[Sighting]:
    """The most islands that rows and columns join, and any that lie among them, as a misprint might."""
    if len(sightings) < 2:
        return sightings
    circles = circles_of(sightings)
    cells = np.array(fit(circles).cells(circles[:, :2])[0])
    in_line = (cells[:, None] == cells).any(2)
    labels = np.arange(len(cells))
    while ((joined := np.where(in_line, labels, len(cells)).min(1)) != labels).any():
        labels = joined
    network = cells[labels == np.bincount(labels).argmax()]
    is_inside = ((network.min(0) <= cells) & (cells <= network.max(0))).all(1)
    return [seen for seen, inside in zip(sightings, is_inside, strict=True) if inside]


def _usual_radii(circles: Floats, centres: Floats) -> Floats:
    """The radius of the islands near each centre. In a photo it changes across the board."""
    nearest = np.argsort(np.linalg.norm(centres[:, None] - circles[:, :2], axis=2))[:, :7]
    return np.asarray(np.median(circles[nearest, 2], axis=1), np.float32)


def _read(pyramid: Pyramid, lattice: Lattice, centres: Floats, circles: Floats) -> list[Sighting]:
    """The mean of a closer and a wider look, which seldom agree on a wrong number."""
    axes = lattice.view.axes(centres, _usual_radii(circles, centres))
    closer, wider = (look_at(pyramid, centres, axes * np.float32(zoom)) for zoom in (0.93, 1.07))
    return [
        Sighting(a.x, a.y, (a.radius + b.radius) / 2, (a.chances + b.chances) / 2, (a.ringed + b.ringed) / 2)
        for a, b in zip(closer, wider, strict=True)
    ]


def _doubted(seen: Sighting, share: float) -> Sighting:
    """With this share of its chances moved to open water."""
    chances = seen.chances * np.float32(1 - share)
    chances[WATER] += share
    return seen._replace(chances=chances)


def _overlooked(
    pyramid: Pyramid, lattice: Lattice, taken: dict[Cell, Sighting], circles: Floats, ringed: bool
) -> dict[Cell, Sighting]:
    width, height = len(lattice.columns), len(lattice.rows)
    empty = [(x, y) for x, y in product(range(width), range(height)) if (x, y) not in taken][:_MOST_PROBED]
    centres = lattice.centres(empty)
    axes = lattice.view.axes(centres, _usual_radii(circles, centres))
    # A digit varies both across and down, which water, grid lines and bridges do not.
    middles = pyramid.patches(centres, axes, every=2)[:, 4:-4, 4:-4]
    unevenness = middles - middles.mean(1, keepdims=True)
    unevenness = (unevenness - unevenness.mean(2, keepdims=True)).std((1, 2, 3))
    in_picture = ((centres > 0) & (centres < pyramid.levels[0].shape[1::-1])).all(1)
    worth = np.nonzero((unevenness > 2.5) & in_picture)[0].tolist()
    found = {}
    for index, seen in zip(worth, look_at(pyramid, centres[worth], axes[worth]), strict=True):
        x, y = empty[index]
        is_inside = 0 < x < width - 1 and 0 < y < height - 1
        chance = (seen.numbered + seen.chances[UNREADABLE] * is_inside) * (seen.ringed if ringed else 1)
        if chance > 0.1:
            # Beyond the edge there are buttons and coordinates, so only the rules can bring one in.
            found[x, y] = _doubted(seen, 1 - min(chance, 1 if is_inside else 0.4))
    return found


def _has_strays(
    lattice: Lattice, cells: dict[Cell, Sighting], sightings: list[Sighting], ringed: bool
) -> bool:
    plain = circles_of([seen for seen in sightings if seen.numbered * (seen.ringed if ringed else 1) > 0.9])
    flat = lattice.view.to_board(plain[:, :2])
    low, high = (np.array([lattice.columns[end], lattice.rows[end]]) for end in (1, -2))
    on_board = plain[((low - 1 < flat) & (flat < high + 1)).all(1)]
    islands = circles_of(list(cells.values()))
    distances = np.linalg.norm(on_board[:, None, :2] - islands[:, :2], axis=2)
    return bool((distances > islands[:, 2]).all(1).any())
