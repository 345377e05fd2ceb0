"""Typed grids and drawings.

The same text can be cut into cells in several ways. Each way that the text allows gives a reading, and
where two of them differ the caller is asked to choose.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats import splitting
from hashi_tutor.formats.canvas import Canvas, Row, cell_canvas, read_canvas
from hashi_tutor.formats.draft import Draft, Options, check_size
from hashi_tutor.formats.page import Line, filled, read_page
from hashi_tutor.formats.size_lines import Size, possible_sizes
from hashi_tutor.formats.symbols import DASHES, MARKS, WATER
from hashi_tutor.puzzle import Puzzle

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
    lines, cap = read_page(text)
    if plain := _PLAIN_SIZE.match(text.lstrip()):
        size = Size((int(plain[1]), int(plain[2])), None, 1, lines)
        check_size(*size.sides, (1, None))
        readings = _readings(lines, "spaces", size)
    else:
        readings = _readings_with_or_without_size(lines, options.format)
    draft = only_reading(readings)
    draft.stated_cap = cap
    return draft.finish(options.max_bridges)


def only_reading(readings: Sequence[Reading]) -> Draft:
    distinct = {
        (r.draft.width, r.draft.height, *r.draft.islands.items(), *r.draft.marks): r for r in readings
    }
    if len(distinct) == 1:
        return readings[0].draft
    choices = []
    for reading in distinct.values():
        others = {name for other in distinct.values() if other is not reading for name in other.formats}
        name = next((name for name in reading.formats if name not in others), reading.formats[0])
        board = f"a {reading.draft.width}x{reading.draft.height} board"
        choices.append(f"{board} with {_MEANINGS[name]} (--format {name})")
    raise InputError(f"this could be {', or '.join(choices)}", *readings[0].draft.size_place)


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
        if sized:
            return sized
        if format not in _CUTS and not _space_is_water(sizes[-1].rest):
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
    first, second = (re.split(r"\s*[,;]\s*|\s+", row.text.strip()) for row in rows[:2])
    return len(first) == len(second) and (len(first) > 1 or len(first[0]) == len(second[0]))


def _space_is_water(lines: list[Line]) -> bool:
    text = "".join(line.text for line in lines)
    if not WATER.isdisjoint(text) or re.search(r"[,;\t]", text):
        return False
    return " " in text and not (
        {"-"} == MARKS.intersection(text) and _is_rectangle(splitting.word_rows(filled(lines)))
    )


def _readings(lines: list[Line], format: str, size: Size | None) -> list[Reading]:
    """The readings of the rows of a grid. If there are none, the fault in the likeliest one is raised."""
    readings = []
    errors = []
    for cut in [format] if format in _CUTS else _likely_cuts(lines, sized=size is not None):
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


def _likely_cuts(lines: list[Line], *, sized: bool) -> list[str]:
    rows = filled(lines)
    text = "\n".join(row.text.strip() for row in rows)
    if _delimiter(rows):
        return ["separated"]
    if "(" in text:
        return ["separated", "stretched"] if _is_rectangle(splitting.word_rows(rows)) else ["stretched"]
    has_gaps = " " in text or "\t" in text
    has_water, has_marks = not WATER.isdisjoint(text), not MARKS.isdisjoint(text)
    has_bridges = not (MARKS - DASHES).isdisjoint(text)
    if has_water and has_gaps:
        return ["separated", "stretched"] if has_marks else ["separated"]
    if has_water:
        return ["packed"]
    words = splitting.word_rows(rows)
    unbroken = (rows[-1].number - rows[0].number < len(rows) and rows[-1].start == rows[0].start) or all(
        line.text.strip() for line in lines[lines.index(rows[0]) : lines.index(rows[-1])]
    )
    if has_marks and not has_bridges and _dash_at_edge(words):
        # A bridge cannot run off the board, so these dashes are water.
        return ["separated" if has_gaps else "packed"]
    if not has_gaps and unbroken and _is_rectangle(splitting.packed_rows(rows)) and _is_flush(rows):
        return ["packed"]
    cuts = ["spaces"]
    if has_gaps and _is_rectangle(words) and (sized or (unbroken and _is_table(rows, words))):
        cuts.insert(0, "separated")
    if has_bridges or (has_marks and len(cuts) == 1):
        cuts += ["stretched"] if _looks_stretched(lines) else []
    return cuts


def _is_rectangle(rows: Sequence[Row]) -> bool:
    return len({len(row.symbols) for row in rows}) == 1


def _is_flush(lines: Sequence[Line]) -> bool:
    return len({len(line.text) - len(line.text.lstrip()) for line in lines}) == 1


def _is_table(lines: Sequence[Line], words: Sequence[Row]) -> bool:
    """Whether words stand as a table's cells do: in line, or one space apart."""
    ends = {
        tuple(at - line.start + len(word) for at, word in zip(row.columns, row.symbols, strict=True))
        for line, row in zip(lines, words, strict=True)
    }
    return len(ends) == 1 or (_is_flush(lines) and not any("  " in line.text.strip() for line in lines))


def _dash_at_edge(words: Sequence[Row]) -> bool:
    return any(row.symbols[0][:1] in DASHES or row.symbols[-1][-1:] in DASHES for row in words)


def _looks_stretched(lines: list[Line]) -> bool:
    """Whether a drawing has spaces inside its bridges, or is wide and would shrink without crowding."""
    if any(re.search(r"[0-9] [-=─═] ", line.text) for line in lines):
        return True
    rows, xs, _ = splitting.stretched_canvas(lines)
    anchors = [[x for x, symbol in enumerate(row.symbols) if symbol.isdigit()] for row in rows]
    step = xs[1] - xs[0] if len(xs) > 1 else 1
    touching = any(x + step in row for row in anchors for x in row)
    return step > 1 and not touching and 5 * len(rows[0].symbols) > 7 * len(rows)


def _delimiter(lines: Sequence[Line]) -> str | None:
    for delimiter in ";,":
        if any(delimiter in line.text for line in lines):
            return delimiter
    # Tabs that only indent or end the lines separate nothing.
    if any("\t" in line.text.strip() for line in lines):
        return "\t"
    lone_cells = all(len(line.text.strip()) <= 2 for line in lines)
    return "\t" if lone_cells and any("\t" in line.text for line in lines) else None


def _canvas(cut: str, lines: list[Line], size: Size | None, *, chosen: bool) -> Canvas:
    if cut == "stretched":
        return splitting.stretched_canvas(lines)
    if cut == "spaces":
        return _spaced_canvas(lines, size)
    delimiter = _delimiter(filled(lines)) if cut == "separated" else None
    rows = _grid_lines(lines, lambda line: delimiter == "\t" and "\t" in line.text, sized=size is not None)
    if cut == "packed":
        return cell_canvas(splitting.packed_rows(rows))
    cells = splitting.delimited_rows(rows, delimiter) if delimiter else splitting.word_rows(rows)
    return cell_canvas(_table_body(cells, chosen=chosen))


def _spaced_canvas(lines: list[Line], size: Size | None) -> Canvas:
    if size is None:
        return cell_canvas(splitting.spaced_rows(lines))
    check_size(*size.sides, (size.line, None))
    # Trailing water may have been trimmed, so the size fills it in: rows first, unless that cannot be.
    widest = max(len(line.text.rstrip()) for line in lines)
    highest = lines.index(filled(lines)[-1]) + 1
    orders = (
        [size.sides]
        if size.rest is lines and lines[0].number > size.line + 1
        else [size.sides[::-1], size.sides]
    )
    fitting = [sides for sides in orders if widest <= sides[0] and highest <= sides[1]]
    return cell_canvas(splitting.spaced_rows(lines, fitting[0] if fitting else None))


def _grid_lines(lines: list[Line], is_row: Callable[[Line], bool], *, sized: bool) -> list[Line]:
    """The lines that are not blank. One blank line among them could hide a row, or part two puzzles."""
    kept = [index for index, line in enumerate(lines) if line.text.strip() or is_row(line)]
    breaks = [index + 1 for index, below in pairwise(kept) if below > index + 1]
    if not sized and 0 < len(breaks) < len(kept) - 1:
        cause = "a blank line breaks the grid; remove it, fill it with water, or give one puzzle at a time"
        raise InputError(cause, lines[breaks[0]].number)
    return [lines[index] for index in kept]


def _table_body(rows: list[Row], *, chosen: bool) -> list[Row]:
    rows = splitting.without_labels(rows)
    symbols = {symbol for row in rows for symbol in row.symbols}
    if "" in symbols and not WATER.isdisjoint(symbols):
        rows = splitting.without_labels(splitting.without_margins(rows))
        for row in rows:
            if not any(row.symbols):
                raise InputError("an empty row breaks the grid; remove it, or fill it with water", row.line)
    elif "" in symbols:
        # Spreadsheets may leave out the empty cells at the end of a row.
        width = max(len(row.symbols) for row in rows)
        rows = [row._replace(symbols=[*row.symbols, *[""] * (width - len(row.symbols))]) for row in rows]
    edges = {"row": rows[0].symbols, "column": [row.symbols[0] for row in rows if row.symbols]}
    for edge, labels in edges.items():
        if not chosen and len(labels) > 3 and splitting.counts_up(labels):
            cause = f"the first {edge} counts up like labels; remove it, or give --format separated"
            raise InputError(f"{cause} if it is part of the puzzle", rows[0].line)
    return rows


def _dash_readings(canvas: Canvas, cut: str, format: str, *, sized: bool) -> list[Reading]:
    """A dash is a bridge where something else is the water, and water where it cannot be a bridge."""
    symbols = {symbol for row in canvas.rows for symbol in row.symbols}
    other_water = cut == "stretched" or not symbols.isdisjoint(WATER | {"", " "})
    only_bridge = other_water or not symbols.isdisjoint(MARKS - DASHES) or symbols.isdisjoint(DASHES)
    if format == "drawing" or (only_bridge and format != "dashes"):
        return [Reading((cut, "drawing"), read_canvas(canvas, dash_is_water=False))]
    as_water = Reading((cut, "dashes"), read_canvas(canvas, dash_is_water=True))
    if format == "dashes" or sized or _dash_at_edge(canvas.rows):
        return [as_water]
    return [as_water, Reading((cut, "drawing"), read_canvas(canvas, dash_is_water=False))]
