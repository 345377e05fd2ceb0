"""A board as the page needs it: where everything stands, what can be joined, and what would cross."""

import json
from math import hypot
from typing import Any

from hashi_tutor.errors import HashiError
from hashi_tutor.formats import convert, parse
from hashi_tutor.records.cells import cell_name, column_name
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle
from hashi_tutor.scenes.layout import Plan, plan_board
from hashi_tutor.scenes.places import Point, frame_radius, on_spoke, places, ring_radius
from hashi_tutor.scenes.scene import Span
from hashi_tutor.scenes.style import MAX_SCALE
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.words.voice import Voice


def layout(puzzle: AnyPuzzle) -> dict[str, Any]:
    """Lengths are in the units that marks are sized in. A1, or a web's centre, is at (0, 0)."""
    indexed, plan = IndexedPuzzle(puzzle), plan_board(puzzle, None, MAX_SCALE)
    pitch = round(plan.pitch / plan.unit, 2)
    centres = places(puzzle)
    marks = {indexed.index(link): [link.min, link.max] for link in puzzle.links}
    islands = sorted(range(indexed.board.size), key=indexed.order.__getitem__)
    numbers = {island.at: island.number for island in puzzle.islands}
    return {
        "kind": puzzle.kind,
        "code": code(puzzle),
        "cap": puzzle.max_bridges,
        "pitch": pitch,
        # A drill or a hint can leave this mark, which no player has drawn before.
        "limit_key": {"known-limit": Voice(puzzle).say("captions", "mark", "known-limit")},
        "islands": [
            {
                "at": (at := indexed.names[island]),
                "number": numbers[at],
                "x": centres[at][0] * pitch,
                "y": centres[at][1] * pitch,
                # The thread to a web's frame counts toward the number.
                "given": int(isinstance(puzzle, WebPuzzle) and puzzle.is_outer(at)),
            }
            for island in islands
        ],
        "links": [
            {
                **dict(zip("ab", indexed.ends(link), strict=True)),
                "crosses": list(indexed.board.crossing[link]),
                "seats": _seats(plan, *indexed.ends(link)),
                "mark": marks.get(link),
            }
            for link in range(len(indexed.board.ends))
        ],
        **(_grid(puzzle) if isinstance(puzzle, Puzzle) else _web(puzzle)),
    }


def code(puzzle: AnyPuzzle) -> str:
    """Short text that reads back as the unmarked puzzle, for the page's address."""
    bare = puzzle.with_links(())
    if isinstance(bare, WebPuzzle):
        shown = {knot.at: "?" if knot.number is None else knot.number for knot in bare.knots}
        rings = [
            [shown[cell_name(spoke, ring)] for spoke in range(bare.spokes)] for ring in range(bare.rings)
        ]
        hub = {"hub": shown[HUB]} if bare.hub else {}
        return json.dumps({"kind": "web", **hub, "numbers": rings}, separators=(",", ":"))
    for name in ("tatham", "puzzlink"):
        try:
            text = convert(bare, name).rpartition("?")[2]
            if set(parse(text).islands) == set(bare.islands):
                return text
        except HashiError:
            continue
    return bare.model_dump_json(exclude={"format", "links"})


def _seats(plan: Plan, a: str, b: str) -> list[float]:
    """Where a cross or a tag belongs to this link alone, as fractions of the way from `a`, best first."""
    track = plan.track(Span(a=a, b=b))
    fractions = [seat / track.length for seat in plan.seats(track)[:4]]
    return [round(part if track.start == plan.centres[a] else 1 - part, 4) for part in fractions]


def _grid(grid: Puzzle) -> dict[str, Any]:
    return {
        "width": grid.width,
        "height": grid.height,
        "columns": [column_name(column) for column in range(grid.width)],
    }


def _web(web: WebPuzzle) -> dict[str, Any]:
    radius = frame_radius(web)
    return {
        "rings": web.rings,
        "radius": radius,
        "spokes": [
            {
                "name": column_name(spoke),
                "label": on_spoke(web, spoke, radius + 0.42),
                "thread": [on_spoke(web, spoke, end) for end in (ring_radius(web, web.rings - 1), radius)],
            }
            for spoke in range(web.spokes)
        ],
        "names": {
            cell_name(spoke, ring): _name_place(web, spoke, ring)
            for ring in range(web.rings)
            for spoke in range(web.spokes)
        },
    }


def _name_place(web: WebPuzzle, spoke: int, ring: int) -> Point:
    """Between the thread that runs outward and the one that runs clockwise."""
    radius = ring_radius(web, ring)
    (x, y), (next_x, next_y) = on_spoke(web, spoke, radius), on_spoke(web, spoke + 1, radius)
    side = hypot(next_x - x, next_y - y)
    dx, dy = x / radius + (next_x - x) / side, y / radius + (next_y - y) / side
    reach = 0.7 / hypot(dx, dy)
    return round(x + dx * reach, 3), round(y + dy * reach, 3)
