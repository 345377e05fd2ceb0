"""What each link of a board shows."""

from typing import NamedTuple

import numpy as np

from hashi_tutor.records.cells import Cell
from hashi_tutor.records.geometry import grid_crossings, grid_links
from hashi_tutor.vision import networks
from hashi_tutor.vision.crosses import Span, read_crosses
from hashi_tutor.vision.finding import Sighting, circles_of
from hashi_tutor.vision.lattice import Lattice, Pair
from hashi_tutor.vision.sampling import Floats, Pyramid

_MOST_DECOYS = 16


class Links(NamedTuple):
    # The chances of 0 to 4 bridges on each link.
    counts: dict[Pair, Floats]
    # The chance of a cross, on some of those with none.
    crosses: dict[Pair, float]


def read_links(pyramid: Pyramid, lattice: Lattice, islands: dict[Cell, Sighting]) -> Links:
    links = grid_links(islands)
    if not links:
        return Links({}, {})
    decoys = _decoys(list(islands))
    pairs = links + decoys[:: len(decoys) // _MOST_DECOYS + 1]
    starts = circles_of([islands[start] for start, _ in pairs])
    ends = lattice.centres([end for _, end in pairs])
    ends[: len(links)] = circles_of([islands[end] for _, end in links])[:, :2]
    axes = lattice.view.axes((starts[:, :2] + ends) / 2, starts[:, 2])
    sideways = axes[np.arange(len(pairs)), [int(start[1] == end[1]) for start, end in pairs]]
    even, uneven = (pyramid.strips(starts[:, :2], ends, sideways, bunching) for bunching in (1, 1.25))
    close_ups = pyramid.close_ups(starts[:, :2], ends, sideways)
    crossings = list(grid_crossings(links))
    looks = [
        networks.read_links(*views, len(links), crossings)
        for views in ((even, close_ups), (uneven[:, ::-1, ::-1], close_ups[:, ::-1, ::-1]))
    ]
    counts = dict(zip(links, np.mean(looks, 0), strict=True))
    spans = zip(links, map(Span, starts[:, :2], ends, axes), strict=False)
    return Links(
        counts, read_crosses(pyramid, {pair: span for pair, span in spans if counts[pair][0] > 0.25})
    )


def _decoys(cells: list[Cell]) -> list[Pair]:
    """From each outermost island to the edge of the board. A line there is no bridge, however it looks."""
    decoys = []
    for axis in (0, 1):
        for outermost in (min, max):
            edge = outermost(cell[axis] for cell in cells)
            for line in sorted({cell[1 - axis] for cell in cells}):
                last = outermost(cell for cell in cells if cell[1 - axis] == line)
                if last[axis] != edge:
                    decoys.append((last, (line, edge) if axis else (edge, line)))
    return decoys
