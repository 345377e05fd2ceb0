"""Drawings with column letters and row numbers, as we print them. Words around one are ignored."""

import re
from collections.abc import Sequence

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import Draft, Options, check_size
from hashi_tutor.formats.notes import stated_cap
from hashi_tutor.formats.signs import COLUMN_LETTERS
from hashi_tutor.formats.typed.cell_grid import GAP, ZERO_ISLAND, Canvas, read_canvas
from hashi_tutor.formats.typed.lines import Line, check_lines, filled
from hashi_tutor.formats.typed.splitting import picture_rows
from hashi_tutor.formats.typed.symbols import CROSSES, DASHES, DOWN, MARKS, WATER, ZERO_NOTE
from hashi_tutor.records.cells import column_name
from hashi_tutor.records.puzzle import Puzzle

_ROW_NUMBER = re.compile(r"[ \t]*([0-9]{1,6})(?= |$)")
_FILLER = re.compile(rf"(?:\s++[{''.join(DOWN.keys() | CROSSES)}])++\s*+")
_MARKED = re.compile(r"\((1[0-6]|[^0\s])\)")


def read(text: str, options: Options) -> Puzzle:
    if not (letters := only_match(COLUMN_LETTERS, text, "board")):
        raise InputError("expected a line of column letters, A B C, above rows numbered from 1")
    number = place_of(text, letters.start())[0]
    texts = text[letters.start() :].replace("\t", " ").split("\n")
    heading, *below = (Line(number + index, line) for index, line in enumerate(texts))
    xs = _column_positions(heading, below[0])
    count = count_lines(texts, 0) - 1
    lines, notes = below[:count], [line.text for line in filled(below[count:])][:2]
    _check_rows(lines or below[:1], xs[0])
    draft = _read_board(lines, xs, zero_is_island=any(ZERO_NOTE in note for note in notes))
    draft.stated_cap = stated_cap(notes)
    return draft.finish(options.max_bridges)


def count_lines(texts: Sequence[str], start: int) -> int:
    """How many lines the drawing at `start` takes: as far as its rows count on, even past a note."""
    end, expected = start + 1, 1
    for index in range(start + 1, len(texts)):
        label = _ROW_NUMBER.match(texts[index])
        is_row = label and not _is_prose(texts[index][label.end() :])
        if index - end > 2:
            break
        if label and is_row and (index == end or int(label[1]) == expected):
            end, expected = index + 1, expected + 1
        elif index == end and _FILLER.fullmatch(texts[index]):
            end += 1
    return end - start


def _column_positions(heading: Line, first_row: Line) -> list[int]:
    letters = list(re.finditer(r"\S+" if " " in heading.text.strip() else r"\S", heading.text))
    check_size(len(letters), 1, (heading.number, None))
    for column, letter in enumerate(letters):
        if letter[0] != column_name(column):
            cause = f"expected the column letter {column_name(column)}"
            raise InputError(cause, heading.number, letter.start() + 1)
    # Copying often loses the indentation of the first line.
    before_cells = re.match(r" *1 *", first_row.text)
    shift = before_cells.end() if before_cells and letters[0].start() == 0 else 0
    return [letter.start() + shift for letter in letters]


def _check_rows(lines: list[Line], left: int) -> None:
    """Each line is the next numbered row, or a filler line between two."""
    check_lines(lines)
    rows = [line for line in lines if line.text[:left].strip() or re.search("[a-wyz]{2}", line.text)]
    for expected, line in enumerate(rows, 1):
        if not (label := _ROW_NUMBER.match(line.text)):
            raise InputError("this line breaks the board, whose rows go on below it", line.number)
        if int(label[1]) != expected or label.end() > left:
            raise InputError(f"expected row {expected}, not row {label[1]}", line.number, label.start(1) + 1)
    if not rows:
        raise InputError("row 1 does not line up under the column letters", lines[0].number)
    if lines[-1] is not rows[-1]:
        raise InputError("this line of the board has no row below it", lines[-1].number)


def _is_prose(text: str) -> bool:
    """A sentence may open with a number, as a row does. A row with a note still opens with cells."""
    return bool(re.match(r"\W{0,3}(?![a-gxEMHW]++\b)[A-Za-z]{2}", text.lstrip())) and text.count(".") < 3


def _read_board(lines: list[Line], xs: list[int], *, zero_is_island: bool) -> Draft:
    left = xs[0]
    ys = [y for y, line in enumerate(lines) if line.text[:left].strip()]
    check_size(len(xs), len(ys), (lines[0].number, None))
    cells = [Line(line.number, " " * left + _MARKED.sub(r" \1 ", line.text)[left:]) for line in lines]
    rows = picture_rows(cells, wide_islands=len(xs) == 1 or xs[1] - left > 1)
    has_water = any(not WATER.isdisjoint(row.symbols) for row in rows)
    for y, row in enumerate(rows):
        symbols = [*row.symbols, *[GAP] * (xs[-1] + 1 - len(row.symbols))]
        if has_water and y in ys and (missing := [x for x in xs if symbols[x] == GAP]):
            raise InputError("this row has no cell under this column's letter", row.line, missing[0] + 1)
        if zero_is_island:
            symbols = [ZERO_ISLAND if symbol == "0" else symbol for symbol in symbols]
        rows[y] = row._replace(symbols=symbols)
    # A bridge is drawn unbroken, so dashes that stand apart are water.
    dashes = [x for row in rows for x, symbol in enumerate(row.symbols) if symbol in DASHES]
    has_bridges = any(not (MARKS - DASHES).isdisjoint(row.symbols) for row in rows)
    dash_is_water = not has_water and not has_bridges and set(dashes) <= set(xs)
    return read_canvas(Canvas(rows, xs, ys), DASHES if dash_is_water else frozenset())
