"""The jobs that read a picture, which the browser has decoded, and take the player's corrections."""

from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_json

from hashi_tutor import check
from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_BRIDGES, MAX_NUMBER, MAX_SIDE
from hashi_tutor.page.layout import layout
from hashi_tutor.page.questions import Question
from hashi_tutor.records.cells import Cell, cell_name, named_cell
from hashi_tutor.records.puzzle import Island, Link, Puzzle
from hashi_tutor.records.results import Verdict
from hashi_tutor.records.scan import Scan, Shown
from hashi_tutor.vision.sniffing import check_bytes, check_pixels, picture_format

_Side = Annotated[int, Field(ge=1)]
# A cell counts from the top left of the board as read, so one that was missed may be at -1.
_Line = Annotated[int, Field(ge=-1, le=MAX_SIDE)]
DraftCell = tuple[_Line, _Line]
_CROSS = -1
# The bridges on a link, or a cross.
Count = Annotated[int, Field(ge=_CROSS, le=MAX_BRIDGES)]
# The player is waiting between two taps.
_CHECK_SECONDS = 2.0


class FileFacts(Question):
    """A picture's bytes, and its pixels if the browser knows its format."""

    size: int
    pixels: tuple[int, int] | None


class Pixels(Question):
    width: _Side
    height: _Side


class Draft(Question):
    """A reading, as the player has corrected it. Its islands hold their totals, whatever `numbers` show."""

    cap: Annotated[int, Field(ge=1, le=MAX_BRIDGES)]
    numbers: Shown = "total"
    islands: list[tuple[DraftCell, Annotated[int, Field(ge=0, le=MAX_NUMBER)] | None]]
    bridges: list[tuple[DraftCell, DraftCell, Count]]


def admitted(question: FileFacts, content: bytes) -> bytes:
    """Refuses a picture before it is decoded. `content` is its first bytes."""
    check_bytes(question.size)
    if question.pixels is None:
        picture_format(content)
        raise InputError("the picture is damaged or cut off; save it again, or take a new screenshot")
    check_pixels(*question.pixels)
    return b"{}"


def reading(question: Pixels, content: bytes) -> bytes:
    """One for each board. `content` is rows of RGBA bytes."""
    import numpy as np

    from hashi_tutor.vision.reading import read_pixels

    if len(content) != question.width * question.height * 4:
        raise InputError(f"the pixels do not fill a picture of {question.width}x{question.height}")
    pixels = np.frombuffer(content, np.uint8).reshape(question.height, question.width, 4)
    return to_json([_drafted_from(scan) | _lattice(scan) for scan in read_pixels(pixels)])


def drafted(question: Draft, seconds: float) -> bytes:
    """The game that a draft would open, and its links. A bridge whose link is gone is dropped."""
    bare, cells = bare_puzzle(dict(question.islands), question.cap)
    drawn = {frozenset((a, b)): min(count, question.cap) for a, b, count in question.bridges}
    counts = {(a, b): drawn.get(frozenset((cells[a], cells[b])), 0) for a, b in bare.pairs()}
    marks = (
        Link(a=a, b=b, min=max(count, 0), max=0 if count == _CROSS else question.cap)
        for (a, b), count in counts.items()
        if count
    )
    return to_json(
        {
            "cells": cells,
            "links": [(cells[a], cells[b], count) for (a, b), count in counts.items()],
            "verdict": verdict_of(bare, seconds),
            "layout": layout(bare.with_links(marks)),
        }
    )


def bare_puzzle(islands: dict[Cell, int | None], cap: int) -> tuple[Puzzle, dict[str, Cell]]:
    """With the cell that each name stands for."""
    if not islands:
        raise InputError("a puzzle needs at least one island")
    columns, rows = zip(*islands, strict=True)
    left, top = min(columns), min(rows)
    cells = {cell_name(column - left, row - top): (column, row) for column, row in islands}
    numbered = tuple(Island(at=name, number=islands[cell]) for name, cell in cells.items())
    width, height = max(columns) - left + 1, max(rows) - top + 1
    return Puzzle(width=width, height=height, max_bridges=cap, islands=numbered), cells


def verdict_of(puzzle: Puzzle, seconds: float) -> Verdict:
    return check(puzzle, time_limit=min(seconds, _CHECK_SECONDS)).verdict


def _drafted_from(scan: Scan) -> dict[str, Any]:
    puzzle = scan.puzzle
    counts = {(link.a, link.b): link.min or _CROSS for link in puzzle.links}
    return {
        "draft": {
            "cap": puzzle.max_bridges,
            "numbers": scan.numbers,
            "islands": [(named_cell(island.at), island.number) for island in puzzle.islands],
            "bridges": [(named_cell(a), named_cell(b), counts.get((a, b), 0)) for a, b in puzzle.pairs()],
        },
        "doubts": [doubt.model_dump() | {"at": list(map(named_cell, doubt.at))} for doubt in scan.unsure],
    }


def _lattice(scan: Scan) -> dict[str, Any]:
    """Where every cell is in the picture, with one more all round, and how far apart they are."""
    import numpy as np

    seen = {named_cell(spot.at): (spot.x, spot.y) for spot in scan.spots}
    every: list[Cell] = [
        (column, row)
        for row in range(-1, scan.puzzle.height + 1)
        for column in range(-1, scan.puzzle.width + 1)
    ]
    cells, points, wanted = np.array(list(seen), float), np.array(list(seen.values())), np.array(every, float)
    radius = float(np.median([spot.radius for spot in scan.spots]))
    pitch = float(np.ptp(points, axis=0).sum() / np.ptp(cells, axis=0).sum()) if len(seen) > 1 else 3 * radius

    def terms(at: Any) -> Any:
        x, y = (at - cells.mean(axis=0)).T
        return np.stack([np.ones_like(x), x, y, x * y, x * x, y * y], axis=1)

    # A square grid, bent only as far as the islands ask, so that one row of them is enough.
    known = terms(cells)
    stiffness = np.diag([0, 0.01, 0.01, 1, 1, 1])
    bend = np.linalg.solve(known.T @ known + stiffness, known.T @ (points - pitch * cells))
    fitted = (pitch * wanted + terms(wanted) @ bend).round(1).tolist()
    places = [(cell, seen.get(cell, point)) for cell, point in zip(every, fitted, strict=True)]
    return {"places": places, "pitch": pitch, "radius": radius}
