"""How large a board is drawn, and which pixel each island stands on."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from hashi_tutor.errors import InputError
from hashi_tutor.records.cells import Cell, named_cell
from hashi_tutor.records.geometry import grid_links, water_between
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle
from hashi_tutor.scenes.places import Point, frame_radius, places
from hashi_tutor.scenes.scene import Span, View
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.scenes.track import Box, Track

# In pixels at scale 1.
FIGURE_WIDTH = 800
_LOCATOR_GUTTER = 56
_COORDINATE_GUTTER = 34
_EDGE = 6
_MIN_GRID_UNIT = 16
_MIN_WEB_UNIT = 28

# However large the board and the scale, a frame keeps to about this many pixels a side.
_MAX_SIDE = 4000

# Type of this part of a picture's width is 10 pixels high on a phone 390 wide.
_LEGIBLE = 10 / 390

# In units.
_WEB_LETTERS = 0.85

# A printed pixel is large, so hairlines are one wide and coordinates are small.
_PRINT_SCALE = 0.5


@dataclass(frozen=True, eq=False)
class Plan:
    """Everything here is in pixels."""

    size: tuple[int, int]
    # Marks are sized in units. A cell is `pitch` wide: one unit, or more where marks need the room.
    unit: int
    pitch: int
    scale: float
    # The size that lettering keeps to, where the cells leave room for it.
    legible: float
    # Where (0, 0) in cell units falls.
    origin: Point
    centres: dict[str, Point]
    # The islands in view, with the text on each.
    numbers: dict[str, str]
    # The part of the image that marks may use.
    water: Box
    # For a grid: the cells in view, and the points where two links cross.
    view: View | None = None
    junctions: frozenset[Point] = frozenset()
    locator: Box | None = None
    # The size that no lettering goes below, however small the cells. Only print has one.
    smallest: float = 0

    def point(self, place: Point) -> Point:
        return self.origin[0] + round(place[0] * self.pitch), self.origin[1] + round(place[1] * self.pitch)

    def track(self, span: Span) -> Track:
        return Track(*sorted((self.centres[span.a], self.centres[span.b])))

    def shows(self, span: Span) -> bool:
        if self.locator is None:
            return True
        # With both its islands out of view, an old cross would tell the reader nothing.
        if span.limit == 0 and span == Span(a=span.a, b=span.b, limit=0):
            return span.a in self.numbers or span.b in self.numbers
        (x0, y0), (x1, y1) = sorted((self.centres[span.a], self.centres[span.b]))
        left, top, right, bottom = self.water
        return x1 > left and x0 < right and y1 > top and y0 < bottom

    def seats(self, track: Track) -> list[float]:
        """How far along a link a mark can sit and belong to no other link, the best place first."""
        middle = track.length / 2
        if self.view is None:
            return [middle]
        cells = round(track.length / self.pitch)
        # Only one link passes over the border between two cells. Next to an island, stand clear of it.
        clear = min(middle, 0.655 * self.pitch)
        seats = [min(max((cell + 0.5) * self.pitch, clear), track.length - clear) for cell in range(cells)]
        if cells == 2 and track.at(middle) not in self.junctions:
            seats.append(middle)
        return sorted(seats, key=lambda seat: (not self._holds(track.at(seat)), round(abs(seat - middle))))

    def _holds(self, point: Point) -> bool:
        left, top, right, bottom = self.water
        margin = self.pitch / 8
        return left + margin <= point[0] <= right - margin and top + margin <= point[1] <= bottom - margin


@lru_cache(8)
def plan_board(puzzle: AnyPuzzle, view: View | None, scale: float, coordinates: bool = True) -> Plan:
    """Fit the board into `FIGURE_WIDTH` at scale 1, or overflow that if it would be illegible."""
    if isinstance(puzzle, WebPuzzle):
        return _plan_web(puzzle, scale)
    return _plan_grid(puzzle, _clipped(view, puzzle), scale, coordinates)


def plan_to_measure(
    puzzle: AnyPuzzle, view: View | None, pitch: int, unit: int, gutter: int, smallest: float
) -> Plan:
    """For print, where the page sets the size of a cell, and the press the least size of a mark."""
    if isinstance(puzzle, WebPuzzle):
        plan = _place_web(puzzle, pitch, _PRINT_SCALE)
    else:
        plan = _place_grid(puzzle, _clipped(view, puzzle), pitch, unit, gutter, 2, _PRINT_SCALE)
    return replace(plan, legible=smallest, smallest=smallest)


def spread_of(puzzle: Puzzle, view: View | None) -> float:
    """Units to a cell. Touching islands need water between them, and wide bridges need it beside them."""
    cells = set(_in_view(puzzle, _clipped(view, puzzle)).values())
    if any((column + 1, row) in cells or (column, row + 1) in cells for column, row in cells):
        return 1.55
    return 1.35 if puzzle.max_bridges > 2 else 1.0


def web_across(web: WebPuzzle) -> float:
    """In units, with the letters of the spokes."""
    return 2 * (frame_radius(web) + _WEB_LETTERS)


def _clipped(view: View | None, puzzle: Puzzle) -> View:
    whole = View(left=0, top=0, right=puzzle.width - 1, bottom=puzzle.height - 1)
    if view is None:
        return whole
    left, right = max(view.left, 0), min(view.right, whole.right)
    top, bottom = max(view.top, 0), min(view.bottom, whole.bottom)
    if left > right or top > bottom:
        raise InputError(f"the view holds no cell of the {puzzle.width}x{puzzle.height} board")
    return View(left=left, top=top, right=right, bottom=bottom)


def _numbers(puzzle: AnyPuzzle) -> dict[str, str]:
    return {island.at: "?" if island.number is None else str(island.number) for island in puzzle.islands}


def _plan_web(web: WebPuzzle, scale: float) -> Plan:
    across = web_across(web)
    unit = int(min(max(min(FIGURE_WIDTH / across, 54), _MIN_WEB_UNIT) * scale, _MAX_SIDE / across))
    return _place_web(web, unit, scale)


def _place_web(web: WebPuzzle, unit: int, scale: float) -> Plan:
    half = ceil(web_across(web) * unit / 2)
    centres: dict[str, Point] = {
        name: (half + round(x * unit), half + round(y * unit)) for name, (x, y) in places(web).items()
    }
    size = 2 * half, 2 * half
    return Plan(
        size, unit, unit, scale, size[0] * _LEGIBLE, (half, half), centres, _numbers(web), (0, 0, *size)
    )


def _in_view(puzzle: Puzzle, view: View) -> dict[str, Cell]:
    cells = ((island.at, named_cell(island.at)) for island in puzzle.islands)
    return {
        name: (column, row)
        for name, (column, row) in cells
        if view.left <= column <= view.right and view.top <= row <= view.bottom
    }


def _plan_grid(puzzle: Puzzle, view: View, scale: float, coordinates: bool) -> Plan:
    columns, rows = view.right - view.left + 1, view.bottom - view.top + 1
    cropped = (columns, rows) != (puzzle.width, puzzle.height)
    # The locator stands in the corner, between the two rows of coordinates.
    margin = _LOCATOR_GUTTER if cropped else _COORDINATE_GUTTER if coordinates else _EDGE

    spread = spread_of(puzzle, view)
    longest = max(columns, rows)
    ideal = min(68, max(44, 76 - 3 * longest)) * spread**0.6
    fitting = (FIGURE_WIDTH - margin - _EDGE) / (columns - 1 + 2 * MEASURES.shore)
    wanted = max(min(ideal, fitting, 1.4 * FIGURE_WIDTH / rows), _MIN_GRID_UNIT * spread)
    pitch = int(min(wanted * scale, _MAX_SIDE / longest))
    scale = min(scale, (pitch + 1) / wanted)
    gutter, edge = round(margin * scale), int(_EDGE * scale)
    return _place_grid(puzzle, view, pitch, round(pitch / spread), gutter, edge, scale)


def _place_grid(
    puzzle: Puzzle, view: View, pitch: int, unit: int, gutter: int, edge: int, scale: float
) -> Plan:
    cells, in_view = {island.at: named_cell(island.at) for island in puzzle.islands}, _in_view(puzzle, view)
    columns, rows = view.right - view.left + 1, view.bottom - view.top + 1
    cropped = (columns, rows) != (puzzle.width, puzzle.height)
    shore = round(MEASURES.shore * pitch)
    right, bottom = (gutter + 2 * shore + (count - 1) * pitch for count in (columns, rows))
    x, y = gutter + shore - view.left * pitch, gutter + shore - view.top * pitch
    far, cell = gutter - edge, (gutter - 1.5 * edge) / max(puzzle.width, puzzle.height)
    near_x, near_y = (far - max(edge, round(cell * side)) for side in (puzzle.width, puzzle.height))
    passes = Counter(cell for link in grid_links(cells.values()) for cell in water_between(*link))
    return Plan(
        size=(right + edge, bottom + edge),
        unit=unit,
        pitch=pitch,
        scale=scale,
        legible=(right + edge) * _LEGIBLE,
        origin=(x, y),
        centres={name: (x + column * pitch, y + row * pitch) for name, (column, row) in cells.items()},
        numbers={name: number for name, number in _numbers(puzzle).items() if name in in_view},
        water=(gutter, gutter, right, bottom),
        view=view,
        junctions=frozenset((x + c * pitch, y + r * pitch) for (c, r), count in passes.items() if count > 1),
        locator=(near_x, near_y, far, far) if cropped else None,
    )
