"""Cells in reading order with runs of water as letters, as game IDs and links both have them."""

from collections.abc import Callable
from itertools import groupby

from hashi_tutor.formats.draft import Draft


def pack_cells(draft: Draft, write_number: Callable[[int | None], str], water_runs: str) -> str:
    """`water_runs` has the letter for a run of one cell, then of two, and so on."""
    parts = []
    cells = map(draft.cell_at, range(draft.width * draft.height))
    for is_island, run in groupby(cells, key=draft.islands.__contains__):
        if is_island:
            parts += [write_number(draft.islands[cell]) for cell in run]
        else:
            longest, rest = divmod(len(list(run)), len(water_runs))
            parts.append(water_runs[-1] * longest + (water_runs[rest - 1] if rest else ""))
    return "".join(parts)
