"""A board as the page needs it: where everything stands, what can be joined, and what would cross.

A site lays a grid out in the same way before its engine has loaded, in grid-layout.js.
"""

from typing import Any

from hashi_tutor.formats import puzzle_code
from hashi_tutor.page.panels import elements, key_items, page_plan, to_cells
from hashi_tutor.records.cells import column_name
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle
from hashi_tutor.scenes.layout import Plan
from hashi_tutor.scenes.legend import key_entry
from hashi_tutor.scenes.places import frame_radius, places
from hashi_tutor.scenes.scene import Span
from hashi_tutor.scenes.shapes import webs
from hashi_tutor.scenes.shapes.measures import MEASURES
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.words.voice import Voice


def layout(puzzle: AnyPuzzle) -> dict[str, Any]:
    """Lengths are in the units that marks are sized in. A1, or a web's centre, is at (0, 0)."""
    indexed, plan = IndexedPuzzle(puzzle), page_plan(puzzle)
    pitch = round(plan.pitch / plan.unit, 2)
    centres = places(puzzle)
    marks = {indexed.index(link): [link.min, link.max] for link in puzzle.links}
    islands = sorted(range(indexed.board.size), key=indexed.order.__getitem__)
    numbers = {island.at: island.number for island in puzzle.islands}
    return {
        "kind": puzzle.kind,
        "code": puzzle_code(puzzle),
        "cap": puzzle.max_bridges,
        "pitch": pitch,
        # A drill or a hint can leave this mark, which no player has drawn before.
        "limit_key": key_items([key_entry("known-limit", Voice(puzzle))]),
        "measures": MEASURES._asdict(),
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
                "seat": _seat(plan, *indexed.ends(link)),
                "mark": marks.get(link),
            }
            for link in range(len(indexed.board.ends))
        ],
        **(_grid(puzzle) if isinstance(puzzle, Puzzle) else _web(puzzle, plan)),
    }


def _seat(plan: Plan, a: str, b: str) -> float:
    """Where a cross or a tag belongs to this link alone, as a fraction of the way from `a`."""
    track = plan.track(Span(a=a, b=b))
    part = plan.seats(track)[0] / track.length
    return round(part if track.start == plan.centres[a] else 1 - part, 4)


def _grid(grid: Puzzle) -> dict[str, Any]:
    return {
        "width": grid.width,
        "height": grid.height,
        "columns": [column_name(column) for column in range(grid.width)],
    }


def _web(web: WebPuzzle, plan: Plan) -> dict[str, Any]:
    backdrop = elements([*webs.threads(plan, web), *webs.names(plan, web)])
    return {"rings": web.rings, "radius": frame_radius(web), "backdrop": backdrop, "to_cells": to_cells(plan)}
