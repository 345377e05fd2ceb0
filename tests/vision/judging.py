"""How a reading compares with the truth, and real puzzles in looks that no network has seen."""

import random
from types import SimpleNamespace

import numpy as np

from hashi_tutor import InputError, check, generate
from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import grid_links
from hashi_tutor.records.puzzle import Link
from hashi_tutor.vision.reading import read_pixels
from tests.vision.screenshots import half_played, places
from tests.vision.training.boards import water
from tests.vision.training.samples import Example

# Training stays far below this.
FIRST_UNSEEN = 1_000_000


def outcome(position, image):
    """A wrong reading has doubts only if one names a wrong island or link, or the whole board."""
    try:
        scan, *others = read_pixels(np.asarray(image))
    except InputError:
        return "refused"
    read, true = facts(scan.puzzle), facts(position)
    wrong = {place for place in read | true if read.get(place, "none") != true.get(place, "none")}
    if not (wrong or others):
        return "exact with doubts" if scan.unsure else "exact"
    # With the islands in other places, names cannot be compared.
    is_moved = any(len(place) == 1 for place in read.keys() ^ true.keys())
    place_of = places(scan.puzzle)
    is_named = (not doubt.at or frozenset(map(place_of.get, doubt.at)) in wrong for doubt in scan.unsure)
    return "wrong with doubts" if (scan.unsure if is_moved else any(is_named)) else "wrong in silence"


def facts(puzzle):
    """Each number, and each link's bridges, with 0 for a cross."""
    place_of = places(puzzle)
    numbers = {frozenset([place_of[island.at]]): island.number for island in puzzle.islands}
    return numbers | {frozenset((place_of[link.a], place_of[link.b])): link.min for link in puzzle.links}


def in_unseen_look(seed, fonts):
    """A half-played position, and the example that shows it."""
    rng = random.Random(seed)
    puzzle = generate(rng.randint(6, 10), rng.randint(6, 10), seed=seed)
    position = half_played(puzzle, rng)
    cells = {island.at: named_cell(island.at) for island in puzzle.islands}
    names = {cell: name for name, cell in cells.items()}
    links = dict.fromkeys(grid_links(names), 0) | {(cells[k.a], cells[k.b]): k.min for k in position.links}
    drawn = {cell: sum(count for pair, count in links.items() if cell in pair) for cell in names}
    needed = {(cells[link.a], cells[link.b]) for link in check(puzzle).solutions[0] if link.min}
    covered = {cell for pair, count in links.items() if count for cell in water(pair)}

    def deal(rng, look):
        unused = [pair for pair in links if pair not in needed and not water(pair) & covered]
        totals = {cells[island.at]: island.number for island in puzzle.islands}
        return SimpleNamespace(
            columns=puzzle.width,
            rows=puzzle.height,
            numbers={cell: total - drawn[cell] * look.counts_down for cell, total in totals.items()},
            links=links,
            finished={cell for cell, total in totals.items() if drawn[cell] == total},
            crossed={pair for pair in unused if look.crosses != "none" and rng.random() < 0.5},
        )

    example = Example(FIRST_UNSEEN + seed, fonts, deal)
    crosses = [
        Link(a=names[a], b=names[b], min=0, max=0) for (a, b), at in example.drawn.crosses.items() if at
    ]
    return position.with_links([*position.links, *crosses]), example
