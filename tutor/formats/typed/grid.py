"""Reads the rows of one typed grid or drawing. Where they allow two readings, the caller must choose."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Draft, Options, check_size
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.typed import doubts, splitting
from hashi_tutor.formats.typed.borders import table_body
from hashi_tutor.formats.typed.cell_grid import Canvas, Row, cell_canvas, read_canvas
from hashi_tutor.formats.typed.line_kinds import numbers_in, stated_size
from hashi_tutor.formats.typed.lines import Kind, Line, check_lines, filled
from hashi_tutor.formats.typed.parts import Part
from hashi_tutor.formats.typed.splitting import SPACES
from hashi_tutor.formats.typed.symbols import DASHES, ISLANDS, MARKS, ODD_WATER, WATER
from hashi_tutor.records.puzzle import Puzzle

MEANINGS = {
    "sized": "the first line as its size",
    "packed": "one character a cell",
    "separated": "separators between the cells",
    "spaces": "space as water",
    "stretched": "several characters a cell",
    "dashes": "dashes as water",
    "drawing": "dashes as bridges",
}
_CUTS = ("packed", "separated", "spaces", "stretched")


class _Reading(NamedTuple):
    formats: tuple[str, ...]  # each value of --format that allows this reading
    draft: Draft


def read_part(part: Part, options: Options) -> Puzzle:
    if part.doubt:
        raise part.doubt
    rows, format = part.rows, options.format
    check_lines(rows)
    # The top of a narrow board, or of one whose water is blank, could be its size.
    tops = [] if part.size or format in _CUTS else [len(numbers_in(row.text)) for row in rows[:-1][:2]]
    count = 2 if tops == [1, 1] else int(any(tops[:1]))
    readings: list[_Reading] = []
    errors = []
    for top in [count] if format == "sized" else sorted({0, count}):
        size, body = part.size or rows[:top], rows[top:]
        for cut in [format] if format in _CUTS else _cuts(body, size, part):
            try:
                found = _readings(body, size, cut, part, format)
            except InputError as error:
                errors.append(error)
                continue
            # A size is sure if the rows fill it, and it is not as long as they are.
            widest, draft, first = max(len(row.text) for row in body), found[0].draft, rows[0].text
            is_filled = widest >= draft.width and len(body) == draft.height
            is_sure = top and is_filled and len(first) != widest and "  " not in first
            is_sure = is_sure and (part.separator in SPACES or first.count(part.separator) + 1 != draft.width)
            readings = found if is_sure else readings + found
            if part.water or is_sure:
                break  # the first cut that works has counted the cells rightly
    if not readings:
        raise errors[0]
    return _finished(readings, options)


def read_table(rows: list[Row], options: Options) -> Puzzle:
    """Rows that a program has already cut into cells."""
    if not options.format:
        doubts.check_not_a_list(rows)
    canvas = cell_canvas(splitting.without_nulls(rows))
    return _finished(_dash_readings(canvas, ("separated",), options.format), options)


def _finished(readings: Sequence[_Reading], options: Options) -> Puzzle:
    formats, draft = readings[0]
    if any(other != draft for _, other in readings[1:]):
        labels = {}
        for own, board in readings:
            taken = {name for each in readings if each.draft is not board for name in each.formats}
            name = next((name for name in own if name not in taken), own[0])
            labels[name] = f"Read a {board.width}x{board.height} board with {MEANINGS[name]}"
        raise format_error("this could be read in more than one way", labels, *draft.size_place)
    puzzle = draft.finish(options.max_bridges)
    if not any(options) and formats[0] != "sized":
        doubts.check_whole(draft, puzzle.max_bridges, formats[0])
    return puzzle


def _cuts(lines: list[Line], size: list[Line], part: Part) -> list[str]:
    """The ways to cut lines into cells. There is one, but for drawings and where space may be water."""
    text = "".join(line.text for line in lines)
    if size and "(plain)" in size[-1].text:
        return ["spaces"]
    if part.separator not in SPACES or (part.water and not part.separator and "(" not in text):
        return ["separated" if part.separator else "packed"]
    is_drawn = not (MARKS - {part.water}).isdisjoint(text)
    if part.water or "(" in text:
        return ["separated", "stretched"] if is_drawn or "(" in text else ["separated"]
    # In a table, cells stand in line or one space apart.
    ends = {tuple(cell.end() for cell in re.finditer(r"\S+", line.text)) for line in lines}
    is_table = len(ends) == 1 or (part.separator and len(set(map(len, ends))) == 1 and "  " not in text)
    if is_table and not part.separator and len({line.text.rfind(" ") for line in lines}) == 1:
        return ["packed"]
    is_stretched = is_drawn and splitting.looks_stretched(lines)
    return ["separated"] * bool(is_table and part.separator) + ["spaces"] + ["stretched"] * is_stretched


def _readings(rows: list[Line], size: list[Line], cut: str, part: Part, format: str) -> list[_Reading]:
    if not filled(rows):
        raise InputError("the puzzle has no islands")
    if stated := stated_size(size):
        check_size(stated[0], stated[1], (size[0].number, None))
    if cut == "stretched":
        canvas = splitting.stretched_canvas(rows)
    elif cut == "spaces":
        # Most writers give the rows first.
        sides = [stated[1::-1], stated[:2]]["(plain)" in size[-1].text :] if size else []
        canvas = cell_canvas(splitting.spaced_rows(rows, sides))
    else:
        cells = splitting.cut_rows(filled(rows), "") if cut == "packed" else _separated(rows, part, format)
        if format not in _CUTS:
            doubts.check_cells(cells, cut, is_sized=bool(size))
        canvas = cell_canvas(cells)
    found = _dash_readings(canvas, ("sized", cut) if size else (cut,), format)
    if size:
        _check_stated(found[0].draft, stated, size[0].number)
    return found


def _separated(lines: list[Line], part: Part, format: str) -> list[Row]:
    """A blank line only parts bands, unless water is empty too and no row spells it out."""
    if part.separator in SPACES:
        return table_body(splitting.cut_rows(filled(lines), " "))
    rows = [line for line in lines if line.kind is not Kind.BLANK or part.is_ragged]
    blanks = [line.number for line in lines if line.kind is Kind.BLANK and not part.is_ragged]
    if blanks and not (part.water or part.size or format) and all(row.text.strip(" \t,;") for row in rows):
        raise InputError("a blank line breaks the grid; remove it, or fill it with water", blanks[0])
    return table_body(splitting.without_nulls(splitting.cut_rows(rows, part.separator)))


def _check_stated(draft: Draft, stated: list[int], line: int) -> None:
    """Two sides, in either order because writers disagree, and perhaps a count of islands."""
    if sorted(stated[:2]) != sorted((draft.width, draft.height)):
        found = f"the grid is {draft.width} wide and {draft.height} high"
        raise InputError(f"the size line says {stated[0]} by {stated[1]}, but {found}", line)
    if stated[2:] not in ([], [count := len(draft.islands)]):
        raise InputError(f"the size line says {stated[2]} islands, but the grid has {count}", line)


def _dash_readings(canvas: Canvas, formats: tuple[str, ...], format: str) -> list[_Reading]:
    """A dash is a bridge where something else is the water, and water where it cannot be a bridge."""
    symbols = set[str]().union(*(row.symbols for row in canvas.rows))
    odd = symbols - ISLANDS.keys()
    # In a single row or column, an "x" or a "#" is as likely a cross or a bridge.
    could_be_mark = format == "drawing" or min(len(canvas.xs), len(canvas.ys)) == 1
    if len(odd) == 1 and odd < ODD_WATER and not (could_be_mark and odd < MARKS):
        return [_Reading(formats, read_canvas(canvas, odd))]
    is_bridge = "stretched" in formats or odd & (WATER | {"", " "} | MARKS - DASHES) or not odd & DASHES
    if format == "drawing" or (is_bridge and format != "dashes"):
        return [_Reading((*formats, "drawing"), read_canvas(canvas))]
    as_water = _Reading((*formats, "dashes"), read_canvas(canvas, DASHES))
    at_edge = any({row.symbols[0], row.symbols[-1]} & DASHES for row in canvas.rows)
    if format == "dashes" or "sized" in formats or at_edge:
        return [as_water]
    return [as_water, _Reading((*formats, "drawing"), read_canvas(canvas))]
