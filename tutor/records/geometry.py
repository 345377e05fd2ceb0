"""Which islands can be joined, and which of those links cross, on a grid and on a web."""

from collections.abc import Iterable, Iterator

from hashi_tutor.records.cells import Cell, cell_name

HUB = "Hub"


def grid_links(cells: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
    """Each pair of islands that see each other, upper or left end first, in reading order."""
    last_in_row: dict[int, Cell] = {}
    last_in_column: dict[int, Cell] = {}
    links = []
    for cell in sorted(cells, key=reading_order):
        column, row = cell
        if column in last_in_column:
            links.append((last_in_column[column], cell))
        if row in last_in_row:
            links.append((last_in_row[row], cell))
        last_in_column[column] = last_in_row[row] = cell
    return sorted(links, key=lambda link: (link[0][1], link[0][0], link[1][1]))


def reading_order(cell: Cell) -> tuple[int, int]:
    return cell[1], cell[0]


def water_between(a: Cell, b: Cell) -> list[Cell]:
    """The cells that a link passes over, given its upper or left end first."""
    if a[1] == b[1]:
        return [(column, a[1]) for column in range(a[0] + 1, b[0])]
    return [(a[0], row) for row in range(a[1] + 1, b[1])]


def grid_crossings(links: Iterable[tuple[Cell, Cell]]) -> Iterator[tuple[int, int]]:
    """The indices of each pair of links that pass over the same cell."""
    passing: dict[Cell, int] = {}
    for index, (a, b) in enumerate(links):
        for cell in water_between(a, b):
            if (other := passing.setdefault(cell, index)) != index:
                yield other, index


def knot_names(rings: int, spokes: int, hub: bool) -> list[str]:
    """A knot is named by its spoke's letter and its ring's number, counted from the centre."""
    return [HUB] * hub + [cell_name(spoke, ring) for ring in range(rings) for spoke in range(spokes)]


def web_links(rings: int, spokes: int, hub: bool) -> list[tuple[str, str]]:
    links = [(HUB, cell_name(spoke, 0)) for spoke in range(spokes) if hub]
    for ring in range(rings):
        for spoke in range(spokes):
            first, second = sorted((spoke, (spoke + 1) % spokes))
            links.append((cell_name(first, ring), cell_name(second, ring)))
            if ring + 1 < rings:
                links.append((cell_name(spoke, ring), cell_name(spoke, ring + 1)))
    return links
