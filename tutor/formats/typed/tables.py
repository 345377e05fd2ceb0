"""Rows of cells that a program wrote, where a null may stand for water."""

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Draft
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.grid import only_reading, row_readings
from hashi_tutor.formats.typed.symbols import WATER

_NULLS = ("null", "None", "nil", "nan", "NaN")


def read_table(rows: list[Row], format: str) -> Draft:
    if not rows:
        raise InputError("the matrix has no rows")
    has_water = any(not WATER.isdisjoint(row.symbols) for row in rows)
    for row in rows if has_water else ():
        for index, symbol in enumerate(row.symbols):
            if symbol in _NULLS:
                cause = f'beside other water, {symbol} could be water or an unknown island; write 0 or "?"'
                raise InputError(cause, *row.place(index))
    rows = [row._replace(symbols=["" if cell in _NULLS else cell for cell in row.symbols]) for row in rows]
    return only_reading(row_readings(rows, format))
