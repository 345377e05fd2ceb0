"""A matrix pasted from a program: Python, NumPy, C, MATLAB, JSON, or one list a line."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.formats.detection import MATRIX_START
from hashi_tutor.formats.draft import Draft, Options, check_size
from hashi_tutor.formats.json_files.json_text import check_depth
from hashi_tutor.formats.remedies import within
from hashi_tutor.formats.typed import grid
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.line_kinds import DATE
from hashi_tutor.formats.typed.splitting import bare
from hashi_tutor.formats.typed.symbols import WATER
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.puzzle import Puzzle

_NULLS = ("null", "None", "nil", "nan", "NaN")
_CELLS = (
    r"""(?:\b[0-9]{1,2}|None|null)(?:[ ,;"']++(?:-?[0-9]{1,2}|None|null)\b){2}"""
    r"|[0-9]\.\.|\.\.[0-9]|[0-9]\.[0-9]\.[0-9]"
)
_COMMENT = r"(?:\#|//|%)[^\n]*"
_NOTE = rf"{_COMMENT}|{DATE.pattern}|^ *[0-9]{{1,4}}[.):]? *$"
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_TOKEN = re.compile(
    rf"(?P<comment>{_COMMENT})|(?P<open>[\[({{])|(?P<close>[\])}}])|(?P<end>[;\n])|dtype=[\w.]+"
    r"|new [\w\[\]]++|[A-Za-z]\w*+!?(?=[\[(])"
    rf"|(?P<string>{_STRING})|(?P<cell>[^\s,;\[\](){{}}]+)"
)
_GAP = re.compile(
    rf"{_COMMENT}|{_STRING}|(?P<boxed>(?m:^) *+(?:\[ ?[\w.?]{{0,2}} ?\][ =.-]*+){{2}})"
    r"|(?P<cell>[,\[] *+,)|(?P<row>(?<![\w\]])\[\s*+\](?=\s*+[,\[\]]))"
)
_GAP_CAUSES = {
    "boxed": "each cell has brackets of its own; give each row one pair, or type the grid without them",
    "cell": "a cell is missing here; write water as 0",
    "row": "this row is empty; write its water as 0s",
}


def read(text: str, options: Options) -> Puzzle:
    if not (start := re.search(MATRIX_START, text)):
        raise InputError("expected a matrix in brackets, such as [[1, 0, 1]]")
    check_depth(text)
    _check_outside(text, 0, start.end())
    rows, end = _read_rows(text, start.end())
    _check_gaps(text, start.end(), end)
    _check_outside(text, end, len(text))
    if rows and all(len(row.symbols) == 1 for row in rows) and any(len(row.symbols[0]) > 2 for row in rows):
        return read_strings([row.symbols[0] for row in rows], options)
    cells = [row._replace(symbols=[bare(symbol.strip()) for symbol in row.symbols]) for row in rows]
    draft = read_table(cells, options.format)
    if options.format == "matrix":
        grid.check_not_flat(draft, "separated")
    return draft.finish(options.max_bridges)


def read_strings(rows: list[str], options: Options) -> Puzzle:
    """A list with a string for each row. Places are then counted within the strings."""
    if not all(map(str.strip, rows)) and any(not WATER.isdisjoint(row) for row in rows):
        raise InputError("in the list of rows, one is empty; fill it with water")
    try:
        return grid.read("\n".join(row or " " for row in rows), options)
    except InputError as error:
        raise within("the list of rows", error) from None


def read_table(rows: list[Row], format: str) -> Draft:
    """Rows of cells that a program wrote, where a null may stand for water."""
    if not rows:
        raise InputError("the matrix has no rows")
    has_water = any(not WATER.isdisjoint(row.symbols) for row in rows)
    for row in rows if has_water else ():
        for index, symbol in enumerate(row.symbols):
            if symbol in _NULLS:
                cause = f'beside other water, {symbol} could be water or an unknown island; write 0 or "?"'
                raise InputError(cause, *row.place(index))
    rows = [row._replace(symbols=["" if cell in _NULLS else cell for cell in row.symbols]) for row in rows]
    return grid.only_reading(grid.row_readings(rows, format))


def _check_outside(text: str, start: int, end: int) -> None:
    """Refuse numbers outside the brackets, unless they are few and stand among words."""
    for line in re.compile(r"(?m)[^\n]++").finditer(text, start, end):
        # Blanks keep the columns right.
        words = re.sub(_NOTE, lambda note: " " * len(note[0]), line[0])
        has_words = (
            re.search(r"[^\W\d_]", words) or line.end() == end < len(text) or line.start() == start > 0
        )
        if cells := re.search(_CELLS if has_words else "[0-9]", words):
            cause = "this looks like a row, but it is outside the brackets of the others"
            raise InputError(cause, *place_of(text, line.start() + cells.start()))


def _check_gaps(text: str, start: int, end: int) -> None:
    """Refuse what would close up, and move the cells after it."""
    for gap in _GAP.finditer(text, start, end):
        if gap.lastgroup:
            raise InputError(_GAP_CAUSES[gap.lastgroup], *place_of(text, gap.start()))


def _read_rows(text: str, start: int) -> tuple[list[Row], int]:
    """The rows, and where they end.

    A row ends at its closing bracket. In a single pair of brackets, it ends at a `;` or a new line.
    """
    rows: list[Row] = []
    cells: list[re.Match[str]] = []
    opened: list[int] = []
    row_depth = 0
    for token in _TOKEN.finditer(text, start):
        kind = token.lastgroup
        if kind in ("cell", "string"):
            if not opened and re.fullmatch(r"\.*[0-9][0-9.]*", token[0]):
                raise InputError("this cell is outside the brackets", *place_of(text, token.start()))
            cells += [token] * bool(opened)
            if len(cells) > MAX_SIDE:
                check_size(len(cells), 1, place_of(text, token.start()))
        elif kind == "open":
            if cells:
                raise InputError("a bracket opens inside a row", *place_of(text, token.start()))
            opened.append(token.start())
        elif cells and (kind == "close" or (kind == "end" and len(opened) == 1)):
            rows += _rows_of(text, cells, in_row=len(opened) > 1)
            cells, row_depth = [], len(opened)
            if len(rows) > MAX_SIDE:
                check_size(len(rows[0].symbols), len(rows), (rows[-1].line, None))
        if kind == "close":
            del opened[-1:]
            # Once the bracket around the rows has closed, another row could only start a second matrix.
            if len(opened) < row_depth - 1:
                return rows, token.end()
    if opened:
        cause = "this bracket is never closed; was the matrix cut short?"
        raise InputError(cause, *place_of(text, opened[-1]))
    return rows, len(text)


def _rows_of(text: str, cells: list[re.Match[str]], *, in_row: bool) -> list[Row]:
    line, column = place_of(text, cells[0].start())
    symbols = [re.sub(r"\\(.)", r"\1", cell[0][1:-1]) if cell["string"] else cell[0] for cell in cells]
    if not in_row and all(cell["string"] for cell in cells) and any(len(symbol) > 2 for symbol in symbols):
        return [Row(line, [symbol]) for symbol in symbols]
    return [Row(line, symbols, [column + cell.start() - cells[0].start() for cell in cells])]
