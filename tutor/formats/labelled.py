"""Drawings with column letters and row numbers, as we print them. Words around one are ignored."""

import re
from collections.abc import Iterator
from itertools import islice

from hashi_tutor.cells import column_name
from hashi_tutor.errors import InputError
from hashi_tutor.formats.canvas import GAP, ZERO_ISLAND, Canvas, Row, read_canvas
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.formats.detection import COLUMN_LETTERS
from hashi_tutor.formats.draft import Draft, Options, check_size
from hashi_tutor.formats.page import MAX_LINE_LENGTH, MAX_LINES, Line, stated_cap
from hashi_tutor.formats.splitting import picture_rows
from hashi_tutor.formats.symbols import DASHES, MARKS, WATER
from hashi_tutor.puzzle import Puzzle

_ROW_NUMBER = re.compile(r" *([0-9]{1,6})(?= |$)")


def read(text: str, options: Options) -> Puzzle:
    headings = list(islice(COLUMN_LETTERS.finditer(text), 2))
    if not headings:
        raise InputError("expected a line of column letters, A B C, above rows numbered from 1")
    if len(headings) > 1:
        line = place_of(text, headings[1].start())[0]
        raise InputError("a second board starts here; give one at a time", line)
    number = place_of(text, headings[0].start())[0]
    texts = text[headings[0].start() :].split("\n", MAX_LINES)[:MAX_LINES]
    heading, *below = (Line(number + index, line) for index, line in enumerate(texts))
    xs = _column_positions(heading, below[0])
    lines = list(_board_lines(below, xs[0]))
    draft = _read_board(lines, xs)
    draft.stated_cap = next(filter(None, (stated_cap(line.text) for line in below[len(lines) :][:2])), None)
    return draft.finish(options.max_bridges)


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


def _board_lines(lines: list[Line], left: int) -> Iterator[Line]:
    """The numbered rows, and the filler lines between them."""
    waiting: list[Line] = []
    expected = 1
    for line in lines:
        if len(line.text) > MAX_LINE_LENGTH:
            raise InputError("this line is too long for a row of the board", line.number)
        label = _ROW_NUMBER.match(line.text)
        if not line.text[:left].strip() and not re.search("[a-wyz]", line.text):
            waiting.append(line)
        elif label and label.end() <= left and not re.search("[a-z]{3}", line.text):
            if int(label[1]) != expected:
                raise InputError(
                    f"expected row {expected}, not row {label[1]}", line.number, label.start(1) + 1
                )
            yield from waiting
            yield line
            waiting, expected = [], expected + 1
        else:
            break
    if expected == 1:
        raise InputError("row 1 does not line up under the column letters", lines[0].number)
    if loose := next((line for line in waiting[:1] if line.text.strip()), None):
        raise InputError("this line of the board has no row below it", loose.number)


def _read_board(lines: list[Line], xs: list[int]) -> Draft:
    left = xs[0]
    ys = [y for y, line in enumerate(lines) if line.text[:left].strip()]
    check_size(len(xs), len(ys), (lines[0].number, None))
    cells = [Line(line.number, " " * left + line.text[left:]) for line in lines]
    rows = picture_rows(cells, wide_islands=len(xs) == 1 or xs[1] - left > 1)
    symbols = {symbol for row in rows for symbol in row.symbols}
    # We draw water as dots, and then a 0 is an island. Typed boards may use either for water.
    ours = (
        not symbols.isdisjoint(".·")
        or not any(symbol == "0" for symbol in symbols)
        or _is_indented(lines, left)
    )
    has_water = not symbols.isdisjoint(WATER)
    rows = [
        _with_cells(row, xs, zero_is_island=ours, is_row=y in ys, has_water=has_water)
        for y, row in enumerate(rows)
    ]
    dash_is_water = symbols.isdisjoint(WATER | (MARKS - DASHES)) and all(
        x in xs for row in rows for x, symbol in enumerate(row.symbols) if symbol in DASHES
    )
    return read_canvas(Canvas(rows, xs, ys), dash_is_water=dash_is_water)


def _is_indented(lines: list[Line], left: int) -> bool:
    return False


def _with_cells(row: Row, xs: list[int], *, zero_is_island: bool, is_row: bool, has_water: bool) -> Row:
    symbols = [*row.symbols, *[GAP] * (xs[-1] + 1 - len(row.symbols))]
    for x in xs if is_row else ():
        if symbols[x] == "0" and zero_is_island:
            symbols[x] = ZERO_ISLAND
        elif symbols[x] == GAP and has_water:
            raise InputError("this row has no cell here", row.line, x + 1)
    return row._replace(symbols=symbols)
