"""The ways to cut lines of text into cells."""

import math
import re
from collections.abc import Sequence

from hashi_tutor.errors import InputError
from hashi_tutor.formats.typed.cell_grid import GAP, ZERO_ISLAND, Canvas, Row
from hashi_tutor.formats.typed.lines import Line, filled
from hashi_tutor.formats.typed.symbols import DASHES, ISLANDS, ODD_WATER, WATER

SPACES = ("", " ")  # the separators of rows that have no delimiter

_NULLS = frozenset(["null", "None", "nil", "nan", "NaN"])
_QUOTED = re.compile(r"""(["'“‘])(.*)["'”’]""")
_WHOLE_DECIMAL = re.compile(r"[0-9]{1,9}(?:\.0*|(?:\.[0-9]+)?[eE]\+0[01])")
_WIDE_ISLAND = re.compile(r"\( ?([0-9]{1,2}|\?) ?\)|[0-9]{2}")


def separator_of(rows: Sequence[str]) -> str:
    """The one thing that parts the cells of these rows. Packed cells have nothing."""
    text = "\n".join(row.strip() for row in rows)
    if delimiter := next((delimiter for delimiter in ";,\t" if delimiter in text), None):
        return delimiter
    if rows and all(row.count(":") > (len(rows) == 1) for row in rows):
        return ":"
    # Tabs that only indent or end the lines separate nothing.
    if any("\t" in row for row in rows) and all(len(row.strip()) <= 2 for row in rows):
        return "\t"
    return " " if " " in text else ""


def split(row: str, separator: str) -> Sequence[str]:
    return row.strip() if not separator else row.split() if separator == " " else row.split(separator)


def water_of(rows: Sequence[str]) -> str:
    """What stands for water in these rows, or nothing where it is left blank."""
    separator = separator_of(rows)
    text = re.sub(r"(?<= )10\b|^10 ", "", "\n".join(rows))
    if separator in SPACES and (written := WATER.intersection(text)):
        return min(written)
    cells = [[cell.strip() for cell in split(row, separator)] for row in rows if row.strip()]
    others = set(map(bare, set[str]().union(*cells))) - ISLANDS.keys()
    # A bridge cannot run off the board, so dashes at its edge are water.
    is_odd = len(others) == 1 and (others < ODD_WATER or any({row[0], row[-1]} & DASHES for row in cells))
    return min(others & WATER or (others if is_odd else ()), default="")


def cut_rows(lines: Sequence[Line], separator: str) -> list[Row]:
    """A `"` may be a bridge, so this is not CSV. Indentation is ignored."""
    rows = []
    for number, text, start, _ in lines:
        if not separator:
            end = start + len(text)
            rows.append(Row(number, text.strip(), range(end - len(text.lstrip()), end)))
            continue
        cell = r"(\S+)" if separator == " " else rf"(?<![^{separator}]) *+([^{separator}]*)"
        found = list(re.finditer(cell, text))
        rows.append(Row(number, [bare(at[1].strip()) for at in found], [start + at.start(1) for at in found]))
    return rows


def bare(cell: str) -> str:
    """A cell without the quotes, brackets or `.0` that a program put around it."""
    if len(cell) < 2:
        return cell
    if quoted := _QUOTED.fullmatch(cell):
        cell = quoted[2].strip().replace('""', '"').replace('\\"', '"')
    if cell != ZERO_ISLAND and cell[:1] + cell[-1:] == "()":
        return cell[1:-1]
    return str(int(float(cell))) if _WHOLE_DECIMAL.fullmatch(cell) and float(cell).is_integer() else cell


def without_nulls(rows: list[Row]) -> list[Row]:
    """A program's null is water, unless something else is."""
    for row in rows if any(not WATER.isdisjoint(row.symbols) or "" in row.symbols for row in rows) else ():
        for null in _NULLS.intersection(row.symbols):
            cause = f'beside other water, {null} could be water or an unknown island; write 0 or "?"'
            raise InputError(cause, *row.place(row.symbols.index(null)))
    return [row._replace(symbols=["" if cell in _NULLS else cell for cell in row.symbols]) for row in rows]


def spaced_rows(lines: list[Line], sizes: Sequence[Sequence[int]]) -> list[Row]:
    """One character a cell, where space is water. The size that fits best gives back any that was trimmed."""
    lengths = {len(line.text) for line in lines if line.text}
    widest = max(len(line.text.rstrip()) for line in lines)
    found = [lengths.pop() if len(lengths) == 1 else widest, len(lines)]
    fitting = [size for size in sizes if widest <= size[0] and len(lines) <= size[1]]
    width, height = found if found in fitting or not fitting else fitting[0]
    lines = lines + [Line(lines[-1].number, "")] * (height - len(lines))
    return [Row(number, text.ljust(width)[:width], range(at, at + width)) for number, text, at, _ in lines]


def picture_rows(lines: Sequence[Line], *, wide_islands: bool = True) -> list[Row]:
    """One symbol a character, where an island such as `12` or `(4)` sits at its first digit."""
    width = max(len(line.text.rstrip()) for line in lines)
    rows = []
    for number, text, start, _ in lines:
        symbols = [GAP if character == " " else character for character in text.ljust(width)[:width]]
        for island in _WIDE_ISLAND.finditer(text) if wide_islands else ():
            symbols[island.start() : island.end()] = [GAP] * len(island[0])
            at = island.start(1) if island[1] else island.start()
            symbols[at] = ZERO_ISLAND if island[1] == "0" else island[1] or island[0]
        rows.append(Row(number, symbols, range(start, start + width)))
    return rows


def stretched_canvas(lines: list[Line]) -> Canvas:
    """A drawing that spends several characters on a cell, and perhaps a filler line on each row."""
    first, last = filled(lines)[0], filled(lines)[-1]
    rows = picture_rows(lines[lines.index(first) : lines.index(last) + 1])
    spots = ((x, y, symbol) for y, row in enumerate(rows) for x, symbol in enumerate(row.symbols))
    anchors = {(x, y): symbol for x, y, symbol in spots if symbol in ISLANDS or symbol in WATER}
    if not anchors:
        raise InputError("the puzzle has no islands")
    xs, ys = zip(*anchors, strict=True)
    across, down = (math.gcd(*(at - along[0] for at in along)) or 1 for along in (xs, ys))
    if WATER.isdisjoint(anchors.values()):
        # With no water to count by, keep islands apart, as they mostly are.
        across //= 2 if across % 2 == 0 and any((x + across, y) in anchors for x, y in anchors) else 1
        down //= 2 if down % 2 == 0 and any((x, y + down) in anchors for x, y in anchors) else 1
    return Canvas(rows, range(min(xs), max(xs) + 1, across), range(min(ys), max(ys) + 1, down))


def looks_stretched(lines: list[Line]) -> bool:
    """Whether a drawing has spaces inside its bridges, or is wide and would shrink without crowding."""
    if any(re.search(r"[0-9] [-=─═] ", line.text) for line in lines):
        return True
    rows, xs, _ = stretched_canvas(lines)
    return len(xs) > 1 and xs[1] - xs[0] > 1 and 5 * len(rows[0].symbols) > 7 * len(rows)
