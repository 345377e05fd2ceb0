"""Stretches of water that make a board look bare."""

from collections.abc import Collection

from hashi_tutor.records.cells import Cell


def holes(islands: Collection[Cell], width: int, height: int, largest: int) -> list[Cell]:
    """The middle of each rectangle of water that is just over the largest, and two cells or more wide."""
    # One bit a cell. A spare column keeps the rows apart.
    stride = width + 1
    water = sum(((1 << width) - 1) << stride * y for y in range(height))
    water -= sum([1 << stride * y + x for x, y in islands])
    found, tall, last = [], water, 0
    for rows in range(2, height + 1):
        tall &= tall >> stride
        columns = max(largest // rows + 1, 2)
        if columns == last or columns > width:
            continue
        corners, last = tall, columns
        for _ in range(columns - 1):
            corners &= corners >> 1
        while corners:
            y, x = divmod(corners.bit_length() - 1, stride)
            corners ^= 1 << stride * y + x
            found.append((x + columns // 2, y + rows // 2))
    return found
