"""Typed grids and drawings.

The same text can be cut into cells in several ways. Each way that the text allows gives a reading, and
where two of them differ the caller is asked to choose.
"""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Draft, Options, check_size
from hashi_tutor.formats.lines import Line, filled
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.typed import splitting
from hashi_tutor.formats.typed.cell_grid import Canvas, Row, cell_canvas, read_canvas
from hashi_tutor.formats.typed.cuts import dash_at_edge, delimiter_of, likely_cuts, space_is_water
from hashi_tutor.formats.typed.finding_rows import find_rows
from hashi_tutor.formats.typed.plain_grid import has_a_board_a_row
from hashi_tutor.formats.typed.size_lines import Size, possible_sizes
from hashi_tutor.formats.typed.spreadsheet import check_not_labels, table_body
from hashi_tutor.formats.typed.symbols import DASHES, ISLANDS, MARKS, ODD_WATER, WATER
from hashi_tutor.records.puzzle import Puzzle

_MEANINGS = {
    "sized": "the first line as its size",
    "packed": "one character a cell",
    "separated": "separators between the cells",
    "spaces": "space as water",
    "stretched": "several characters a cell",
    "dashes": "dashes as water",
    "drawing": "dashes as bridges",
}
_CUTS = ("packed", "separated", "spaces", "stretched")
_PLAIN_SIZE = re.compile(r"# *([0-9]{1,6}):([0-9]{1,6}) *\(plain\)")


class Reading(NamedTuple):
    formats: tuple[str, ...]  # each value of --format that allows this reading
    draft: Draft


def read(text: str, options: Options) -> Puzzle:
    lines = find_rows(text, joined=options.format == "joined")
    if plain := _PLAIN_SIZE.match(text.lstrip()):
        size = Size((int(plain[1]), int(plain[2])), None, 1, lines, width_first=True)
        check_size(*size.sides, (1, None))
        readings = _readings(lines, "spaces", size)
    else:
        readings = _readings_with_or_without_size(lines, options.format)
    draft = only_reading(readings)
    if options.format == "grid":
        check_not_flat(draft, readings[0].formats[0])
    return draft.finish(options.max_bridges)


def only_reading(readings: Sequence[Reading]) -> Draft:
    distinct = {
        (r.draft.width, r.draft.height, *r.draft.islands.items(), *r.draft.marks): r for r in readings
    }
    if len(distinct) == 1:
        return readings[0].draft
    labels = {}
    for reading in distinct.values():
        others = {name for other in distinct.values() if other is not reading for name in other.formats}
        name = next((name for name in reading.formats if name not in others), reading.formats[0])
        labels[name] = f"Read a {reading.draft.width}x{reading.draft.height} board with {_MEANINGS[name]}"
    raise format_error("this could be read in more than one way", labels, *readings[0].draft.size_place)


def check_not_flat(draft: Draft, format: str) -> None:
    """A long row may be a square board that has lost its line ends."""
    side = math.isqrt(draft.width)
    if side < 4 or side**2 != draft.width or format == "sized" or draft.marks:
        return
    if draft.height == 1 or has_a_board_a_row(draft.islands, side, draft.height):
        cause = f"this could be a {side}x{side} board on one line, whose rows each need a line of their own"
        labels = {format: f"Read a board {draft.width} wide and {draft.height} high"}
        raise format_error(cause, labels, *draft.size_place)


def row_readings(rows: Sequence[Row], format: str) -> list[Reading]:
    """The readings of rows that are already cut into cells."""
    return _dash_readings(cell_canvas(rows), "separated", format, sized=False)


def _readings_with_or_without_size(lines: list[Line], format: str) -> list[Reading]:
    sized: list[Reading] = []
    errors = []
    sizes = possible_sizes(lines)
    for size in sizes:
        try:
            sized = sized or _readings(size.rest, format, size)
        except InputError as error:
            errors.append(error)
    if format == "sized":
        if not sized:
            raise errors[0] if errors else InputError("this line is not a size", filled(lines)[0].number)
        return sized
    if sizes and not _could_be_row(filled(lines)):
        # Where space is water, a row whose end was trimmed can look like a size.
        trimmed_row = re.fullmatch(r"(?: *[1-9]\b)+ *", filled(lines)[0].text) and space_is_water(
            sizes[-1].rest
        )
        if sized and (not trimmed_row or _fills(sizes[-1].rest, sized[0].draft)):
            return sized
        if format not in _CUTS and not trimmed_row:
            raise errors[0]
    try:
        unsized = _readings(lines, format, None)
    except InputError:
        if sized:
            return sized
        raise
    return unsized if format in _CUTS else sized + unsized


def _could_be_row(rows: list[Line]) -> bool:
    """Whether the first line has the shape of the second, and so may be a row and not a size."""
    top, below = rows[0].text, rows[1].text
    counts = [str(len(rows) - 2), str(len(rows[-1].text.split()))]
    if [top.strip(), below.strip()] == counts and counts[1] != "1":
        return False  # they count the rows and the columns below them
    padded = top != top.strip(" ") or "  " in top
    if padded and {len(row.text) for row in rows} == {len(top)} and space_is_water(rows[1:]):
        return True
    if delimiter_of(rows[1:2]):
        below = re.sub(r"\b10\b", "1", below)  # its 0 is no water
    if WATER.isdisjoint(below) and top.count("\t") == below.count("\t") > 0:
        return True
    if len(top) < len(below) and any(row.text.endswith(" ") for row in rows[1:]) and space_is_water(rows[1:]):
        return False  # this writer pads its rows to one length
    # A spreadsheet pads a size line with empty cells, which are no water where water is written out.
    padding = " \t" if WATER.isdisjoint(below) else " \t,;"
    first, second = (re.split(r"\s*[,;]\s*|\s+", row.text.strip(padding)) for row in rows[:2])
    return len(first) == len(second) and (len(first) > 1 or len(first[0]) == len(second[0]))


def _fills(lines: list[Line], draft: Draft) -> bool:
    """Whether the text spans the whole board, so that the size had no water to add."""
    widths = {len(line.text) for line in lines}
    return len(lines) >= draft.height and (max(widths) >= draft.width or len(widths) == 1)


def _readings(lines: list[Line], format: str, size: Size | None) -> list[Reading]:
    """The readings of the rows of a grid. If there are none, the fault in the likeliest one is raised."""
    readings = []
    errors = []
    for cut in [format] if format in _CUTS else likely_cuts(lines, sized=size is not None):
        try:
            canvas = _canvas(cut, lines, size, chosen=cut == format)
            found = _dash_readings(canvas, cut, format, sized=size is not None)
            if size:
                size.check(found[0].draft)
                found = [Reading(("sized", *reading.formats), reading.draft) for reading in found]
            readings += found
        except InputError as error:
            errors.append(error)
        # With water written out, the first cut that works has counted the cells rightly.
        if readings and any(not WATER.isdisjoint(line.text) for line in lines):
            break
    if not readings:
        raise errors[0]
    return readings


def _canvas(cut: str, lines: list[Line], size: Size | None, *, chosen: bool) -> Canvas:
    if cut == "stretched":
        return splitting.stretched_canvas(lines)
    if cut == "spaces":
        return _spaced_canvas(lines, size)
    delimiter = delimiter_of(filled(lines)) if cut == "separated" else None
    rows = _grid_lines(lines, delimiter, trusted=size is not None)
    if cut == "packed":
        packed = splitting.packed_rows(rows)
        if not chosen and size is None:
            # One character a column can only count to 9.
            check_not_labels("row", packed[0].symbols[:9], packed[0].line, "packed")
        return cell_canvas(packed)
    cells = splitting.delimited_rows(rows, delimiter) if delimiter else splitting.word_rows(rows)
    return cell_canvas(table_body(cells, trusted=chosen or size is not None))


def _spaced_canvas(lines: list[Line], size: Size | None) -> Canvas:
    if size is None:
        return cell_canvas(splitting.spaced_rows(lines))
    check_size(*size.sides, (size.line, None))
    # Trailing water may have been trimmed, so the size fills it in: rows first, unless that cannot be.
    widest = max(len(line.text.rstrip()) for line in lines)
    highest = lines.index(filled(lines)[-1]) + 1
    orders = [size.sides] if size.width_first else [size.sides[::-1], size.sides]
    fitting = [sides for sides in orders if widest <= sides[0] and highest <= sides[1]]
    # Rows of spaces at the bottom show which side is the height.
    fitting.sort(key=lambda sides: sides != (len(lines[-1].text), len(lines)))
    return cell_canvas(splitting.spaced_rows(lines, fitting[0] if fitting else None))


def _grid_lines(lines: list[Line], delimiter: str | None, *, trusted: bool) -> list[Line]:
    """The lines that are rows. A blank one only parts bands, unless water is empty too."""
    kept = [
        at for at, line in enumerate(lines) if line.text.strip() or (delimiter and delimiter in line.text)
    ]
    blank = next((at + 1 for at, below in pairwise(kept) if below > at + 1), None)
    water = WATER | DASHES | ODD_WATER
    has_water = any(not water.isdisjoint(line.text) for line in lines)
    # A writer who spells out one empty row does so for all.
    if blank and delimiter and not has_water and all(lines[at].text.strip(" " + delimiter) for at in kept):
        if delimiter == "\t":  # an editor has trimmed its tabs
            return lines[kept[0] : kept[-1] + 1]
        if not trusted:
            cause = "a blank line breaks the grid; remove it, or fill it with water"
            raise InputError(cause, lines[blank].number)
    return [lines[at] for at in kept]


def _dash_readings(canvas: Canvas, cut: str, format: str, *, sized: bool) -> list[Reading]:
    """A dash is a bridge where something else is the water, and water where it cannot be a bridge."""
    symbols = {symbol for row in canvas.rows for symbol in row.symbols}
    odd = symbols - ISLANDS.keys()
    # In a single row or column, an "x" or a "#" is as likely a cross or a bridge.
    could_be_mark = format == "drawing" or min(len(canvas.xs), len(canvas.ys)) == 1
    if len(odd) == 1 and odd < ODD_WATER and not (could_be_mark and odd < MARKS):
        return [Reading((cut,), read_canvas(canvas, odd))]
    other_water = cut == "stretched" or not symbols.isdisjoint(WATER | {"", " "})
    only_bridge = other_water or not symbols.isdisjoint(MARKS - DASHES) or symbols.isdisjoint(DASHES)
    if format == "drawing" or (only_bridge and format != "dashes"):
        return [Reading((cut, "drawing"), read_canvas(canvas))]
    as_water = Reading((cut, "dashes"), read_canvas(canvas, DASHES))
    if format == "dashes" or sized or dash_at_edge(canvas.rows):
        return [as_water]
    return [as_water, Reading((cut, "drawing"), read_canvas(canvas))]
