"""The cells of a table, without the labels and margins that a spreadsheet leaves around them."""

from collections.abc import Sequence

from hashi_tutor.errors import InputError
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.symbols import WATER
from hashi_tutor.records.cells import column_name


def table_body(rows: list[Row], *, trusted: bool) -> list[Row]:
    """With `trusted`, a size line or the caller vouches for rows that would otherwise be in doubt."""
    top = rows[0].line
    rows = _without_labels(rows)
    symbols = {symbol for row in rows for symbol in row.symbols}
    if "" in symbols and not WATER.isdisjoint(symbols):
        rows = _without_labels(_without_margins(rows))
        for row in rows:
            if not any(row.symbols):
                raise InputError("an empty row breaks the grid; remove it, or fill it with water", row.line)
    elif "" in symbols:
        if not trusted and not any(rows[0].symbols) and (rows[0].line or 1) > 1 and rows[0].line == top:
            cause = "this empty row could be water, or a gap under the title that should be removed"
            raise format_error(cause, {"separated": "Read it as water"}, top)
        # Spreadsheets may leave out the empty cells at the end of a row.
        width = max(len(row.symbols) for row in rows)
        rows = [row._replace(symbols=[*row.symbols, *[""] * (width - len(row.symbols))]) for row in rows]
    if not trusted:
        check_not_labels("row", rows[0].symbols, rows[0].line, "separated")
        check_not_labels("column", [row.symbols[0] for row in rows if row.symbols], rows[0].line, "separated")
    return rows


def check_not_labels(edge: str, labels: Sequence[str], line: int | None, format: str) -> None:
    """Refuse a first row or column that only numbers the others. Rows may count down, as in chess."""
    if len(labels) > 3 and (_counts_up(labels) or (edge == "column" and _counts_up(labels[::-1]))):
        cause = f"the first {edge} counts {'up' if _counts_up(labels) else 'down'} like labels"
        choices = {format: "Read it as part of the puzzle"}
        raise format_error(f"{cause}, which should be removed", choices, line)


def _without_margins(rows: list[Row]) -> list[Row]:
    """Drop the empty cells that a spreadsheet leaves around a grid whose water is written out."""
    used = [[index for index, symbol in enumerate(row.symbols) if symbol] for row in rows]
    left, right = min(row[0] for row in used if row), max(row[-1] for row in used if row) + 1
    kept = [index for index, row in enumerate(used) if row]
    return [
        Row(row.line, row.symbols[left:right], row.columns[left:right])
        for row in rows[kept[0] : kept[-1] + 1]
    ]


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop a row of column labels, and the column of row numbers that goes with it."""
    if len(rows) < 2:
        return rows
    labels = list(rows[0].symbols)
    has_corner = labels[:1] == [""]
    labels = labels[has_corner:]
    lettered = len(labels) > 1 and [label.upper() for label in labels] == [
        column_name(column) for column in range(len(labels))
    ]
    numbered = all(len(row.symbols) == len(labels) + 1 for row in rows[1:]) and _counts_up(
        [row.symbols[0] for row in rows[1:]]
    )
    if numbered and (lettered or (len(labels) > 2 and len(rows) > 3 and _counts_up(labels))):
        return [Row(row.line, row.symbols[1:], row.columns[1:]) for row in rows[1:]]
    fits = all(len(row.symbols) <= len(labels) for row in rows[1:])
    return rows[1:] if lettered and fits and not has_corner else rows


def _counts_up(symbols: Sequence[str]) -> bool:
    return any(list(symbols) == [str(first + step) for step in range(len(symbols))] for first in (0, 1))
