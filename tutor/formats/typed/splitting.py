"""The ways to cut lines of text into cells."""

import math
import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from hashi_tutor.errors import InputError
from hashi_tutor.formats.typed.cell_grid import GAP, ZERO_ISLAND, Canvas, Row
from hashi_tutor.formats.typed.lines import Line, filled
from hashi_tutor.formats.typed.symbols import DASHES, ISLANDS, ODD_WATER, WATER

SPACES = ("", " ")  # the separators of rows that have no delimiter

_NULLS = frozenset(["null", "None", "nil", "nan", "NaN"])
_TOKEN = re.compile(r"\S+")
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
    if separator in SPACES and (
        written := WATER.intersection(re.sub(r"(?<= )10\b|^10 ", "", "\n".join(rows)))
    ):
        return min(written)
    cells = [[cell.strip() for cell in split(row, separator)] for row in rows if row.strip()]
    others = set(map(bare, set[str]().union(*cells))) - ISLANDS.keys()
    # A bridge cannot run off the board, so dashes at its edge are water.
    is_odd = len(others) == 1 and (others < ODD_WATER or any({row[0], row[-1]} & DASHES for row in cells))
    return min(others & WATER or (others if is_odd else ()), default="")


def packed_rows(lines: Sequence[Line]) -> list[Row]:
    """One character a cell, with indentation ignored."""
    ends = ((line, line.start + len(line.text)) for line in lines)
    return [
        Row(line.number, line.text.strip(), range(end - len(line.text.lstrip()), end)) for line, end in ends
    ]


def word_rows(lines: Sequence[Line]) -> list[Row]:
    """Cells with spaces between them."""
    rows = []
    for number, text, start, _ in lines:
        words = list(_TOKEN.finditer(text))
        rows.append(Row(number, [bare(word[0]) for word in words], [start + word.start() for word in words]))
    return rows


def delimited_rows(lines: Sequence[Line], delimiter: str) -> list[Row]:
    """Cells with commas, semicolons or tabs between them. A `"` may be a bridge, so this is not CSV."""
    rows = []
    for number, text, start, _ in lines:
        symbols, columns = [], []
        for cell in text.split(delimiter):
            symbols.append(bare(cell.strip()))
            columns.append(start + len(cell) - len(cell.lstrip()))
            start += len(cell) + 1
        rows.append(Row(number, symbols, columns))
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
    anchors = {
        (x, y): symbol
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row.symbols)
        if symbol in ISLANDS or symbol in WATER
    }
    if not anchors:
        raise InputError("the puzzle has no islands")
    xs, ys = {x for x, _ in anchors}, {y for _, y in anchors}
    if WATER.isdisjoint(anchors.values()):
        # With no water to count by, take the largest steps that keep islands apart, as they mostly are.
        across = _step(xs, _nearest(anchors), (4, 3, 2)) or _pitch(xs)
        down = _step(ys, _nearest([(y, x) for x, y in anchors]), (2,)) or 1
    else:
        across, down = _pitch(xs), _pitch(ys)
    return Canvas(rows, range(min(xs), max(xs) + 1, across), range(min(ys), max(ys) + 1, down))


def looks_stretched(lines: list[Line]) -> bool:
    """Whether a drawing has spaces inside its bridges, or is wide and would shrink without crowding."""
    if any(re.search(r"[0-9] [-=─═] ", line.text) for line in lines):
        return True
    rows, xs, _ = stretched_canvas(lines)
    anchors = [[x for x, symbol in enumerate(row.symbols) if symbol.isdigit()] for row in rows]
    step = xs[1] - xs[0] if len(xs) > 1 else 1
    touching = any(x + step in row for row in anchors for x in row)
    return step > 1 and not touching and 5 * len(rows[0].symbols) > 7 * len(rows)


def _pitch(positions: Collection[int]) -> int:
    origin = min(positions)
    return math.gcd(*(position - origin for position in positions)) or 1


def _nearest(spots: Collection[tuple[int, int]]) -> int:
    """The least distance between two spots on one line."""
    ordered = sorted((line, along) for along, line in spots)
    return min((b[1] - a[1] for a, b in pairwise(ordered) if a[0] == b[0]), default=0)


def _step(positions: Collection[int], nearest: int, steps: Sequence[int]) -> int | None:
    pitch = _pitch(positions)
    return next((step for step in steps if pitch % step == 0 and nearest >= 2 * step), None)
