"""Takes off what is put around a grid: frames, rules, quotes, brackets, labels and margins."""

import re
from collections.abc import Sequence

from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.lines import Line
from hashi_tutor.formats.typed.symbols import DASHES, WATER
from hashi_tutor.records.cells import column_name

_FRAME_EDGE = re.compile(r"\s*[+┌╔╭][-─═]+[+┐╗╮]\s*|\s*[└╚╰][─═]+[┘╝╯]\s*")
_TABLE_RULE = re.compile(
    r"\s*[|+]?(?: *(?::?[-=]{2,}+:?|:-:?|-:) *[|+]?)++\s*|\s*(?:\+[-=]++)++\+\s*|\s*[┌├└][─┬┼┴]++[┐┤┘]\s*"
)
_SHORT_RULE = re.compile(r"\s*\|?(?: *- *\|?)++\s*")
# Rows as a program's source has them: each in quotes or brackets, or each ending in a semicolon.
_WRAPPED_ROWS = (
    r"""\s*["']([^"',;]{2,})["'],?\s*""",
    r"\s*[\[({]([^][(){}]*)[\])}][,;]?\s*",
    r"(?=\s*+[^\s,]++[ ,]++[^;])([^;]++);\s*",
)


def bare_rows(rows: list[Line]) -> list[Line]:
    if rows[0].text[:1] in ".0123456789" and not re.search(r"\||; *$", rows[0].text):
        return rows
    return _unwrapped(_without_bars(_unframed(rows)))


def _unframed(rows: list[Line]) -> list[Line]:
    left, right = len(rows[0].text) - len(rows[0].text.lstrip()), len(rows[0].text.rstrip()) - 1
    has_edges = len(rows) > 2 and _FRAME_EDGE.fullmatch(rows[0].text) and _FRAME_EDGE.fullmatch(rows[-1].text)
    sides = (row.text[left : left + 1] + row.text[right:].rstrip() for row in rows[1:-1])
    if not has_edges or not all(re.fullmatch("[|│║]{2}", pair) for pair in sides):
        return rows
    return [Line(row.number, row.text[left + 1 : right], row.start + left + 1) for row in rows[1:-1]]


def _without_bars(lines: list[Line]) -> list[Line]:
    """A table with bars between its cells, as one with commas. No bridge hangs in a board's top row."""
    table = [row._replace(text=row.text.replace("│", "|")) for row in lines]
    rows = [row for row in table if not _TABLE_RULE.fullmatch(row.text)]
    # Markdown's rule may have one dash a column, which is a row where dashes are water.
    if len(rows) > 2 and [row for row in rows if "-" in row.text] == table[1:2]:
        rows = [row for row in rows if not _SHORT_RULE.fullmatch(row.text)]
    bars = {row.text.count("|") for row in rows}
    if len(bars) != 1 or bars == {0}:
        return lines
    if all(row.text.strip()[0] == row.text.strip()[-1] == "|" for row in rows):
        # Markdown insists on a heading, which people leave empty.
        if len(rows) > 1 and not table[0].text.strip("| ") and table[1] not in rows:
            rows = rows[1:]
        rows = [Line(at, text.strip()[1:-1], start + text.index("|") + 1) for at, text, start, _ in rows]
    return [row._replace(text=row.text.replace("|", ",")) for row in rows]


def _unwrapped(rows: list[Line]) -> list[Line]:
    for pattern in _WRAPPED_ROWS:
        found = [(row, match) for row in rows if (match := re.fullmatch(pattern, row.text))]
        if len(found) == len(rows):
            return [Line(row.number, match[1], row.start + match.start(1)) for row, match in found]
    return rows


def table_body(rows: list[Row]) -> list[Row]:
    rows = _without_labels(rows)
    symbols = {symbol for row in rows for symbol in row.symbols}
    has_dashes = any(DASHES.intersection(row.symbols[:1]) for row in rows)
    if "" in symbols and (has_dashes or not symbols.isdisjoint(WATER)):
        # A spreadsheet leaves empty cells around a grid whose water is written out.
        used = [index for row in rows for index, symbol in enumerate(row.symbols) if symbol]
        inner = slice(min(used), max(used) + 1)
        return _without_labels([Row(line, symbols[inner], columns[inner]) for line, symbols, columns in rows])
    width = max(len(row.symbols) for row in rows)
    # Some programs leave out the empty cells at the end of each row.
    if "" in symbols and all(row.symbols[-1] or not any(row.symbols) for row in rows):
        return [row._replace(symbols=[*row.symbols, *[""] * (width - len(row.symbols))]) for row in rows]
    return rows


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop a row of column labels, and the column of row numbers that goes with it."""
    has_corner = rows[0].symbols[:1] == [""]
    labels, body = rows[0].symbols[has_corner:], rows[1:]
    lettered = len(labels) > 1 and all(label.upper() == column_name(at) for at, label in enumerate(labels))
    is_indexed = len(labels) > 2 and len(body) > 2 and counts_up(labels)
    if not body or not (lettered or is_indexed):
        return rows
    lengths = {len(row.symbols) for row in body}
    if lengths == {len(labels) + 1} and counts_up([row.symbols[0] for row in body]):
        return [Row(row.line, row.symbols[1:], row.columns[1:]) for row in body]
    return body if lettered and not has_corner and max(lengths) <= len(labels) else rows


def counts_up(symbols: Sequence[str]) -> bool:
    return any(list(symbols) == [str(first + step) for step in range(len(symbols))] for first in (0, 1))
