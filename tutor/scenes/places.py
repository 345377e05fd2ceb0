"""Where islands stand, in cell units, with x to the right and y downward."""

from math import cos, pi, sin

from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import AnyPuzzle, WebPuzzle

Point = tuple[float, float]

# The shortest thread leaves room for a cross between two ringed knots.
_THREAD = 1.6
_FRAME_THREAD = 1.0


def places(puzzle: AnyPuzzle) -> dict[str, Point]:
    """The centre of each island. On a grid A1 is at (0, 0); on a web the centre is."""
    if not isinstance(puzzle, WebPuzzle):
        return {island.at: named_cell(island.at) for island in puzzle.islands}
    centres = {HUB: (0.0, 0.0)} if puzzle.hub else {}
    for ring in range(puzzle.rings):
        for spoke in range(puzzle.spokes):
            centres[cell_name(spoke, ring)] = on_spoke(puzzle, spoke, ring_radius(puzzle, ring))
    return centres


def on_spoke(web: WebPuzzle, spoke: float, radius: float) -> Point:
    """Spoke 0 points up, and the rest follow clockwise."""
    angle = 2 * pi * spoke / web.spokes
    return round(radius * sin(angle), 6), round(-radius * cos(angle), 6)


def ring_radius(web: WebPuzzle, ring: int) -> float:
    half_sector = pi / web.spokes
    # Threads are straight, so with few spokes they run much closer together than their knots do.
    gap = max(_THREAD, 1.05 / cos(half_sector))
    innermost = max(gap if web.hub else 1.2, _THREAD / (2 * sin(half_sector)))
    return innermost + ring * gap


def frame_radius(web: WebPuzzle) -> float:
    """The frame is a circle, and each outer knot's thread runs out to it along the spoke."""
    return ring_radius(web, web.rings - 1) + _FRAME_THREAD
