"""Which of the things that look like islands make up a board, and in which cells."""

from collections.abc import Iterator
from itertools import compress, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.cells import Cell
from hashi_tutor.vision.finding import Sighting, circles_of, look_at
from hashi_tutor.vision.lattice import Lattice, fit
from hashi_tutor.vision.networks import UNREADABLE, WATER
from hashi_tutor.vision.sampling import Floats, Pyramid

# The islands of a board differ in radius by no more than this, as a logarithm.
_LIKE_SIZE = 0.33
_MOST_PROBED = 2500
# With fewer islands than this, to have a solution may be mere luck.
FEWEST = 5


class Group(NamedTuple):
    """Islands of one size and kind that share rows and columns."""

    members: list[Sighting]
    ringed: bool
    # Bare digits are as likely a table or another puzzle, so only a solution shows them to be a board.
    needs_solution: bool


class Board(NamedTuple):
    lattice: Lattice
    # Every cell that may hold an island.
    cells: dict[Cell, Sighting]
    # The nearest cell to each thing that is like an island and has no cell.
    strays: list[Cell]


def groups(sightings: list[Sighting]) -> list[Group]:
    """The likeliest first. Bare digits count for less, since coordinates and scores are such."""
    numbered = [seen for seen in sightings if seen.numbered > 0.3]
    bare = [seen for seen in numbered if seen.ringed <= 0.5]
    found = []
    for ringed in (True, False):
        for sized in _by_size([seen for seen in numbered if seen.ringed > 0.5 or not ringed]):
            members = largest_network(sized)
            if len(members) < 2:
                continue
            # In a table of bare digits, the lines around a few of them look like rings.
            bare_share = _count_among(members, bare) / len(members)
            if ringed or bare_share > 0.1:
                found.append(Group(members, ringed, not ringed or bare_share > 0.5))
    return sorted(found, key=lambda group: len(group.members) * (3 if group.ringed else 1), reverse=True)


def alike(group: Group, sightings: list[Sighting]) -> list[Sighting]:
    """Those that could be islands of another board on the same page."""
    usual = float(np.median(circles_of(group.members)[:, 2]))
    ringed = (seen for seen in sightings if seen.numbered > 0.3 and seen.ringed > 0.5)
    return [seen for seen in ringed if abs(np.log(seen.radius / usual)) < 2 * _LIKE_SIZE]


def lay_out(pyramid: Pyramid, group: Group, sightings: list[Sighting]) -> Board | None:
    """Reads each island again, upright, and looks in every empty cell for one that the finder missed."""
    circles = circles_of(group.members)
    lattice = fit(circles).widened()
    if max(len(lattice.columns), len(lattice.rows)) > MAX_SIDE:
        return None
    places, misses = lattice.cells(circles[:, :2])
    trust = _trust(pyramid, circles, misses)
    read = _read(pyramid, lattice, circles[:, :2], circles)
    plainness = np.array([seen.numbered * (seen.ringed if group.ringed else 1) for seen in read])
    plain = np.array(places)[plainness >= min(0.9, float(np.median(plainness)))]
    cells = {}
    for index in np.argsort(-misses).tolist():
        # What juts out beyond the plain islands, and is not plain itself, is more likely a button.
        juts = ((places[index] < plain.min(0)) | (places[index] > plain.max(0))).any()
        cells[places[index]] = _doubted(read[index], 1 - trust[index] * (plainness[index] if juts else 1))
    cells |= _overlooked(pyramid, lattice, cells, circles, group.ringed)
    return Board(lattice, cells, _strays(lattice, cells, sightings, group.ringed))


def _count_among(members: list[Sighting], others: list[Sighting]) -> int:
    """How many of the others are about the size of the members, and within their bounds."""
    circles, rest = circles_of(members), circles_of(others)
    low, high = circles.min(0) * (1, 1, 0.7) - (2, 2, 0), circles.max(0) * (1, 1, 1.3) + (2, 2, 0)
    return int(((low <= rest) & (rest <= high)).all(1).sum())


def _by_size(sightings: list[Sighting]) -> Iterator[list[Sighting]]:
    for _ in range(3):
        if len(sightings) < 2:
            return
        sizes = np.log(circles_of(sightings)[:, 2])
        usual = sizes[np.exp(-np.square((sizes[:, None] - sizes) / 0.15)).sum(1).argmax()]
        is_alike = np.abs(sizes - usual) < _LIKE_SIZE
        yield list(compress(sightings, is_alike))
        # Those at the edge of this size may be the board, beside a row of buttons.
        sightings = list(compress(sightings, np.abs(sizes - usual) > 0.7 * _LIKE_SIZE))


def largest_network(sightings: list[Sighting]) -> list[Sighting]:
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


def _trust(pyramid: Pyramid, circles: Floats, misses: NDArray[np.float64]) -> NDArray[np.float64]:
    """Less for each way in which an island is unlike the others: its line, its size, its fill, its water."""
    axes = np.eye(2, dtype=np.float32) * circles[:, 2, None, None]
    patches = pyramid.patches(circles[:, :2], axes, every=3)
    oddities = [misses > 0.5, np.abs(np.log(circles[:, 2] / _usual_radii(circles, circles[:, :2]))) > 0.15]
    for part in patches[:, 3:-3, 3:-3], patches[:, ::13, ::13]:
        colours = np.median(part, (1, 2))
        oddities.append(np.sort(np.abs(colours[:, None] - colours).max(2))[:, 1] > 50)
    return np.asarray(np.take([1, 0.85, 0.45, 0.3, 0.2], np.sum(oddities, 0)), np.float64)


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


def _strays(
    lattice: Lattice, cells: dict[Cell, Sighting], sightings: list[Sighting], ringed: bool
) -> list[Cell]:
    plain = circles_of([seen for seen in sightings if seen.numbered * (seen.ringed if ringed else 1) > 0.9])
    islands = circles_of(list(cells.values()))
    distances = np.linalg.norm(plain[:, None, :2] - islands[:, :2], axis=2)
    return lattice.cells(plain[(distances > islands[:, 2]).all(1), :2])[0]
