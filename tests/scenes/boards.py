"""Boards and scenes for the picture tests."""

import random

from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.records.geometry import knot_names, water_between
from hashi_tutor.records.puzzle import Island, Puzzle, WebPuzzle
from hashi_tutor.scenes.scene import Scene, Span, Spot


def grid(*rows: str, max_bridges: int = 2) -> Puzzle:
    """Numbers are in base 17, so "g" is 16."""
    islands = tuple(
        Island(at=cell_name(column, row), number=None if char == "?" else int(char, 17))
        for row, line in enumerate(rows)
        for column, char in enumerate(line)
        if char != "."
    )
    return Puzzle(width=len(rows[0]), height=len(rows), max_bridges=max_bridges, islands=islands)


def web(rings: int, spokes: int, hub: bool = False) -> WebPuzzle:
    names = knot_names(rings, spokes, hub)
    knots = tuple(Island(at=name, number=(2, 3, None, 1, 2)[index % 5]) for index, name in enumerate(names))
    return WebPuzzle(rings=rings, spokes=spokes, hub=hub, knots=knots)


def mid_solve(width: int, height: int) -> Scene:
    """As busy as a frame from the middle of a solve, with islands on about a quarter of the cells."""
    chance = random.Random(1)
    cells: set[tuple[int, int]] = set()
    for row in range(height):
        for column in range(width):
            if not cells & {(column - 1, row), (column, row - 1)} and chance.random() < 0.44:
                cells.add((column, row))
    islands = tuple(Island(at=cell_name(*cell), number=chance.randint(1, 6)) for cell in sorted(cells))
    puzzle = Puzzle(width=width, height=height, islands=islands)

    spans: list[Span] = []
    bridged: set[tuple[int, int]] = set()
    for a, b in puzzle.pairs():
        water = water_between(named_cell(a), named_cell(b))
        if bridged.intersection(water):
            if chance.random() < 0.4:
                spans.append(Span(a=a, b=b, limit=0))
        elif chance.random() < 0.65:
            bridged.update(water)
            spans.append(Span(a=a, b=b, known=chance.randint(1, 2)))
    newest = [span for span in spans if span.known][len(spans) // 3 :][:3]
    for number, span in enumerate(newest, 1):
        spans[spans.index(span)] = Span(a=span.a, b=span.b, known=span.known - 1, new=1, label=str(number))
    spots = {island.at: Spot(at=island.at, finished=True) for island in islands if chance.random() < 0.4}
    for span in newest:
        spots |= {span.a: Spot(at=span.a, role="focus"), span.b: Spot(at=span.b, role="cited")}
    return Scene(puzzle=puzzle, spots=tuple(spots.values()), spans=tuple(spans))
