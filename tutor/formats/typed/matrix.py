"""A matrix pasted from a program: Python, NumPy, C, MATLAB, JSON, or one list a line."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.formats.detection import MATRIX_START
from hashi_tutor.formats.draft import Options, check_size
from hashi_tutor.formats.json_files.json_text import check_depth
from hashi_tutor.formats.typed import grid
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.splitting import bare
from hashi_tutor.formats.typed.tables import read_table
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.puzzle import Puzzle

_COMMENT = r"(?:\#|//|%)[^\n]*"
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_TOKEN = re.compile(
    rf"(?P<comment>{_COMMENT})|(?P<open>[\[({{])|(?P<close>[\])}}])|(?P<end>[;\n])|dtype=[\w.]+"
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
    if re.search("[0-9]", above := re.sub(r"(?m)^.*[A-Za-z#].*$", "", text[: start.start()])):
        raise InputError(
            "expected a row in brackets, like those below it", above.count("\n", 0, len(above.rstrip())) + 1
        )
    _check_gaps(text, start.end())
    rows = _read_rows(text, start.end())
    if rows and all(len(row.symbols) == 1 for row in rows) and any(len(row.symbols[0]) > 2 for row in rows):
        return read_strings([row.symbols[0] for row in rows], options)
    cells = [row._replace(symbols=[bare(symbol.strip()) for symbol in row.symbols]) for row in rows]
    draft = read_table(cells, options.format)
    if options.format == "matrix":
        grid.check_not_flat(draft, "separated")
    return draft.finish(options.max_bridges)


def read_strings(rows: list[str], options: Options) -> Puzzle:
    """A list with a string for each row. Places are then counted within the strings."""
    try:
        return grid.read("\n".join(row or " " for row in rows), options)
    except InputError as error:
        raise InputError(f"in the list of rows, {error}") from None


def _check_gaps(text: str, start: int) -> None:
    """Refuse what would close up, and move the cells after it."""
    for gap in _GAP.finditer(text, start):
        if gap.lastgroup:
            raise InputError(_GAP_CAUSES[gap.lastgroup], *place_of(text, gap.start()))


def _read_rows(text: str, start: int) -> list[Row]:
    """A row ends at its closing bracket. In a single pair of brackets, it ends at a `;` or a new line."""
    rows: list[Row] = []
    cells: list[re.Match[str]] = []
    opened: list[int] = []
    nested = False
    for token in _TOKEN.finditer(text, start):
        kind = token.lastgroup
        if kind in ("cell", "string") and opened:
            cells.append(token)
            check_size(
                len(cells), 1, place_of(text, token.start()) if len(cells) > MAX_SIDE else (None, None)
            )
        elif kind == "cell" and re.fullmatch(r"\.?[0-9][0-9.]*", token[0]):
            raise InputError("this cell is outside the brackets", *place_of(text, token.start()))
        elif kind == "open":
            if cells or (nested and not opened):
                cause = (
                    "a bracket opens inside a row"
                    if cells
                    else "a second matrix starts here; give one at a time"
                )
                raise InputError(cause, *place_of(text, token.start()))
            opened.append(token.start())
            nested = nested or len(opened) > 1
        elif cells and (kind == "close" or (kind == "end" and len(opened) == 1)):
            rows += _rows_of(text, cells, in_row=len(opened) > 1)
            cells = []
            if len(rows) > MAX_SIDE:
                check_size(len(rows[0].symbols), len(rows), (rows[-1].line, None))
        if kind == "close":
            del opened[-1:]
    if opened:
        raise InputError(
            "this bracket is never closed; was the matrix cut short?", *place_of(text, opened[-1])
        )
    return rows


def _rows_of(text: str, cells: list[re.Match[str]], *, in_row: bool) -> list[Row]:
    line, column = place_of(text, cells[0].start())
    symbols = [re.sub(r"\\(.)", r"\1", cell[0][1:-1]) if cell["string"] else cell[0] for cell in cells]
    if not in_row and all(cell["string"] for cell in cells) and any(len(symbol) > 2 for symbol in symbols):
        return [Row(line, [symbol]) for symbol in symbols]
    return [Row(line, symbols, [column + cell.start() - cells[0].start() for cell in cells])]
