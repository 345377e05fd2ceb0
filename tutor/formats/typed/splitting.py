"""The ways to cut lines of text into cells."""

import math
import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from hashi_tutor.errors import InputError
from hashi_tutor.formats.lines import Line, filled
from hashi_tutor.formats.typed.cell_grid import GAP, ZERO_ISLAND, Canvas, Row
from hashi_tutor.formats.typed.symbols import ISLANDS, WATER

_TOKEN = re.compile(r"\S+")
_QUOTED = re.compile(r"""(["'“‘])(.*)["'”’]""")
_WHOLE_DECIMAL = re.compile(r"[0-9]{1,9}(?:\.0*|(?:\.[0-9]+)?[eE]\+0[01])")
_WIDE_ISLAND = re.compile(r"\( ?([0-9]{1,2}|\?) ?\)|[0-9]{2}")


def packed_rows(lines: Sequence[Line]) -> list[Row]:
    """One character a cell, with indentation ignored."""
    rows = []
    for number, text, start in lines:
        start += len(text) - len(text.lstrip())
        rows.append(Row(number, text.strip(), range(start, start + len(text))))
    return rows


def word_rows(lines: Sequence[Line]) -> list[Row]:
    """Cells with spaces between them."""
    rows = []
    for number, text, start in lines:
        words = list(_TOKEN.finditer(text))
        rows.append(Row(number, [bare(word[0]) for word in words], [start + word.start() for word in words]))
    return rows


def delimited_rows(lines: Sequence[Line], delimiter: str) -> list[Row]:
    """Cells with commas, semicolons or tabs between them. A `"` may be a bridge, so this is not CSV."""
    rows = []
    for number, text, start in lines:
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


def spaced_rows(lines: list[Line], size: tuple[int, int] | None = None) -> list[Row]:
    """One character a cell, where space is water: blank lines are rows and indentation counts."""
    lengths = {len(line.text) for line in lines if line.text}
    width = max(len(line.text.rstrip()) for line in lines)
    if len(lengths) == 1:
        width = lengths.pop()
        if any(line.text.endswith(" ") for line in lines) and not size:
            # This writer pads its rows, so an empty line above them is not one.
            lines = lines[next(index for index, line in enumerate(lines) if line.text) :]
    last = max(index for index, line in enumerate(lines) if line.text.strip() or len(line.text) == width)
    lines = lines[: last + 1]
    if size and all(len(line.text.rstrip()) <= size[0] for line in lines):
        width = size[0]
        lines += [Line(lines[-1].number, "")] * (size[1] - len(lines))
    return [Row(number, text.ljust(width)[:width], range(at, at + width)) for number, text, at in lines]


def picture_rows(lines: Sequence[Line], *, wide_islands: bool = True) -> list[Row]:
    """One symbol a character, where an island such as `12` or `(4)` sits at its first digit."""
    width = max(len(line.text.rstrip()) for line in lines)
    rows = []
    for number, text, start in lines:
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
