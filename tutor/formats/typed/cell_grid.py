"""Islands and marks from a rectangle of symbols, however the text was cut into them."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import CROSS, Draft, Pair, Place, pair_name
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.typed.symbols import ACROSS, CROSSES, DASHES, DOWN, ISLANDS, MARKS, ODD_WATER, WATER
from hashi_tutor.limits import MAX_NUMBER
from hashi_tutor.records.cells import Cell
from hashi_tutor.records.geometry import water_between

# Room between the cells of a stretched drawing. A bridge need not fill it.
GAP = "gap"
# An island that shows 0, where a plain "0" would be water.
ZERO_ISLAND = "(0)"

_NUMBERS = ISLANDS | {ZERO_ISLAND: 0}
_EMPTY = WATER | {"", " ", "00", GAP}


class Row(NamedTuple):
    line: int | None
    symbols: Sequence[str]
    columns: Sequence[int] = ()  # where in its line each symbol starts, from 1

    def place(self, index: int) -> Place:
        return self.line, self.columns[index] if index < len(self.columns) else None


class Canvas(NamedTuple):
    """Rows of equal length. `xs` and `ys` say which of the columns and rows hold the board's cells."""

    rows: Sequence[Row]
    xs: Sequence[int]
    ys: Sequence[int]

    def symbol(self, spot: Cell) -> str:
        return self.rows[spot[1]].symbols[spot[0]]

    def place(self, spot: Cell) -> Place:
        return self.rows[spot[1]].place(spot[0])


def cell_canvas(rows: Sequence[Row]) -> Canvas:
    """A canvas with one symbol a cell."""
    lengths = [len(row.symbols) for row in rows]
    width = max(dict.fromkeys(lengths), key=lengths.count, default=0)
    for number, row in enumerate(rows, 1):
        if (length := len(row.symbols)) != width:
            cells = "1 cell" if length == 1 else f"{length} cells"
            cause = f"row {number} has {cells}, but row {lengths.index(width) + 1} has {width}"
            raise InputError(cause, *row.place(max(0, min(length - 1, width))))
    return Canvas(rows, range(width), range(len(rows)))


def read_canvas(canvas: Canvas, water: Set[str] = frozenset()) -> Draft:
    """`water` has the symbols that are water here, besides those that always are."""
    draft = Draft(len(canvas.xs), len(canvas.ys), (canvas.rows[0].line if canvas.rows else None, None))
    column_at = {x: column for column, x in enumerate(canvas.xs)}
    row_at = {y: row for row, y in enumerate(canvas.ys)}
    empty = _EMPTY | water
    marked: dict[Cell, str] = {}
    for y, row in enumerate(canvas.rows):
        for x, symbol in enumerate(row.symbols):
            if symbol in empty:
                continue
            if symbol in MARKS:
                marked[x, y] = symbol
            elif symbol not in _NUMBERS:
                raise InputError(_unknown(symbol), *row.place(x))
            elif x in column_at and y in row_at:
                draft.add_island((column_at[x], row_at[y]), _NUMBERS[symbol], row.place(x))
            else:
                raise InputError(f"the island {symbol} is out of line with the other cells", *row.place(x))
    if marked:
        _trace_marks(canvas, draft, marked)
    return draft


def _unknown(symbol: str) -> str:
    shown = symbol if len(symbol) <= 12 else symbol[:12] + "..."
    if symbol.isascii() and symbol.isdigit():
        return f"{shown} is too large for an island, which takes at most {MAX_NUMBER}"
    cause = f"{shown!r} is not an island, water or a bridge"
    if symbol in (":", "<", ">", "@"):
        return f"{cause}; Tatham's Copy writes numbers past 9 like this, so give the game ID or a save file"
    return cause + "; write water as . or 0" * (symbol in ODD_WATER)


def _trace_marks(canvas: Canvas, draft: Draft, marked: Mapping[Cell, str]) -> None:
    """Give every mark symbol to a link; one that is left over would be a silent loss."""
    unused = dict(marked)
    under_cross: dict[Cell, list[Pair]] = {}
    for pair in draft.pairs():
        a, b = ((canvas.xs[column], canvas.ys[row]) for column, row in pair)
        span = [spot for spot in water_between(a, b) if canvas.symbol(spot) != GAP]
        along = ACROSS if a[1] == b[1] else DOWN
        if own := [spot for spot in span if marked.get(spot) in along]:
            _check_bridge(canvas, pair, span, own, marked)
            draft.add_mark(pair, along[marked[own[0]]], canvas.place(own[0]))
            for spot in own:
                unused.pop(spot, None)
            continue
        for spot in span:
            if marked.get(spot) in CROSSES:
                under_cross.setdefault(spot, []).append(pair)
    for spot, pairs in under_cross.items():
        if len(pairs) > 1:
            cause = f"this cross could part {pair_name(pairs[0])}, or {pair_name(pairs[1])}"
            raise InputError(cause, *canvas.place(spot), advice="give it with --bridges instead")
        draft.add_mark(pairs[0], CROSS, canvas.place(spot))
        del unused[spot]
    for spot, symbol in unused.items():
        kind = "cross" if symbol in CROSSES else "bridge"
        cause = f"the {kind} {symbol!r} does not lie between two islands"
        if symbol in DASHES:
            raise format_error(cause, {"dashes": "Read dashes as water"}, *canvas.place(spot))
        advice = "write two bridges down as H" if symbol in "=|" else "if it is water, write . or 0"
        raise InputError(f"{cause}; {advice}", *canvas.place(spot))


def _check_bridge(
    canvas: Canvas, pair: Pair, span: Sequence[Cell], own: Sequence[Cell], marked: Mapping[Cell, str]
) -> None:
    along = ACROSS if pair[0][1] == pair[1][1] else DOWN
    for spot in span:
        # Another link's mark may lie over this bridge; it is checked with its own link.
        if spot not in marked:
            raise InputError(f"the bridge between {pair_name(pair)} has a gap", *canvas.place(spot))
        if marked[spot] in along and along[marked[spot]] != along[marked[own[0]]]:
            cause = f"the number of bridges between {pair_name(pair)} changes part of the way along"
            raise InputError(cause, *canvas.place(spot))
