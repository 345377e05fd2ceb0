"""The JSON of other programs: a matrix or a list of islands, under whichever names they chose."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Inner, Listed, Options, board_of, check_size
from hashi_tutor.formats.json_files.native import shown
from hashi_tutor.formats.remedies import reworded
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.grid import read_table
from hashi_tutor.formats.typed.matrix import read_strings
from hashi_tutor.formats.typed.splitting import bare
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle

_Size = tuple[int, int] | None

# Names are compared in lower case, without "_", "-" or spaces.
_BOARD = ("islands", "nodes", "grid", "board", "matrix", "puzzle", "problem", "cells", "clues", "map", "data")
_WIDTH = ("width", "w", "cols", "columns", "numcols", "ncols")
_HEIGHT = ("height", "h", "rows", "numrows", "nrows")
_X = ("x", "col", "column", "c")
_Y = ("y", "row", "r")
_NUMBER = (
    *("number", "value", "count", "n", "num", "val", "v", "clue", "bridges", "required", "degree", "weight"),
    *("target", "capacity", "maxbridges", "requiredbridges"),
)
_MARKS = ("bridges", "edges", "connections", "lines", "marks")
_A_NAME = r"[A-Za-z ]*#?[0-9]{0,5}"
_UNKNOWN_MARKS = "these marks are in no known form, and must be removed"
_INSTEAD = "use --bridges instead"


def read_foreign(value: Any, options: Options, read_inner: Inner) -> AnyPuzzle:
    record = _plain_names(value) if isinstance(value, dict) else {"grid": value}
    for marks in _MARKS:
        if record.get(marks) and not isinstance(record[marks], int):
            raise InputError(f"{marks}: {_UNKNOWN_MARKS}", advice=_INSTEAD)
    name = _board_name(record)
    cap = options.max_bridges or _whole(record, ("maxbridges",), "")
    board = record[name]
    size = _size(record)
    if size and isinstance(board, str) and re.fullmatch(rf"[0-9.?-]{{{size[0] * size[1]}}}", board):
        board = list(board)
    puzzle = _read_board(name, board, size, Options(options.format, cap), read_inner)
    if isinstance(puzzle, Puzzle) and size not in (None, (puzzle.width, puzzle.height)):
        sides = f"{name} is {puzzle.width} wide and {puzzle.height} high"
        raise InputError(f"the stated size is not that of the board: {sides}")
    return puzzle


def _read_board(name: str, board: Any, size: _Size, options: Options, read_inner: Inner) -> AnyPuzzle:
    cap = options.max_bridges
    if isinstance(board, str):
        if "{" in board:
            raise InputError(f"{name}: expected a grid, a link or a game ID, not more JSON")
        try:
            return read_inner(board, cap)
        except InputError as error:
            raise reworded(error, f"in {name}, {error.cause}") from None
    if all(isinstance(row, str) for row in board) and any(len(row) > 2 for row in board):
        # Where space is water, the width gives back any that was trimmed.
        width = size[0] if size and all(re.fullmatch(f"[1-9? ]{{0,{size[0]}}}", row) for row in board) else 0
        return read_strings([row.ljust(width) for row in board], Options("spaces" if width else "", cap))
    if all(isinstance(item, dict) for item in board):
        draft = board_of([_listed(item, f"{name}[{index}].") for index, item in enumerate(board)], size)
        # A program that lists every cell gives water a 0.
        draft.islands = {cell: number for cell, number in draft.islands.items() if number != 0}
        return draft.finish(cap)
    if name in ("islands", "nodes") and all(isinstance(row, list) and len(row) == 3 for row in board):
        raise InputError(f'{name}: these could be x, y or row, column; write {{"x": 0, "y": 0, "n": 4}}')
    return _read_matrix(name, board, size, options)


def _board_name(record: Mapping[str, Any]) -> str:
    """The field that holds the board: one of the usual names, or else the only matrix."""
    known = [key for key in (*_BOARD, "rows") if record.get(key) and isinstance(record[key], list | str)]
    matrices = [key for key, part in record.items() if _is_matrix(part)]
    # A puzzle's name may stand under "puzzle", beside its matrix.
    names = [key for key in known if not (matrices and re.fullmatch(_A_NAME, str(record[key])))]
    if names or len(matrices) == 1:
        return (names or matrices)[0]
    if matrices:
        raise InputError(f"{' and '.join(map(shown, matrices[:3]))} could each be the board; keep one")
    for odd in (key for key in _BOARD if key in record):
        raise InputError(f"{odd}: expected a matrix, a list of islands or text, not {shown(record[odd])}")
    raise InputError('this JSON holds no puzzle: expected a matrix, or a field such as "islands" or "grid"')


def _is_matrix(value: Any) -> bool:
    rows = value if isinstance(value, list) else []
    typed = [row for row in rows if isinstance(row, str) and re.fullmatch("[-0-9.? ]{3,}", row)]
    return len(typed) == len(rows) > 1 or (bool(rows) and all(isinstance(row, list) for row in rows))


def _read_matrix(name: str, board: list[Any], size: _Size, options: Options) -> Puzzle:
    if size and len(board) == size[0] * size[1] and not any(isinstance(cell, list) for cell in board):
        board = [board[start : start + size[0]] for start in range(0, len(board), size[0])]
    rows = []
    for index, row in enumerate(board):
        if not isinstance(row, list):
            raise InputError(f"{name}[{index}]: expected a row as a list, not {shown(row)}")
        check_size(len(row), len(board))
        cells = [bare(cell.strip()) if isinstance(cell, str) else shown(cell) for cell in row]
        rows.append(Row(index, cells, range(len(cells))))
    # Parsed JSON has no lines, so the places above are indices, and are reported as such.
    try:
        return read_table(rows, options)
    except InputError as error:
        if error.line is None:
            raise
        path = f"{name}[{error.line}]" + ("" if error.column is None else f"[{error.column}]")
        raise reworded(error, f"{path}: {error.fault}") from None


def _plain_names(record: Mapping[str, Any]) -> dict[str, Any]:
    return {re.sub("[-_ ]", "", name.lower()): value for name, value in record.items()}


def _size(record: Mapping[str, Any]) -> _Size:
    size = next((record[name] for name in ("size", "gridsize", "dimensions") if name in record), None)
    sides = {**_plain_names(size), **record} if isinstance(size, dict) else record
    sides = {name: side for name, side in sides.items() if not isinstance(side, list)}
    width, height = _whole(sides, _WIDTH, ""), _whole(sides, _HEIGHT, "")
    if width is None and height is None:
        if isinstance(size, str) and (stated := re.fullmatch("([0-9]{1,9})x([0-9]{1,9})", size)):
            size = [int(stated[1]), int(stated[2])]
        if isinstance(size, list) and len(size) == 2:
            # Two unequal sides could be in either order, and the islands say enough without them.
            size = size[0] if size[0] == size[1] else None
        width = height = _whole({"size": size}, ("size",), "")
    if width is None or height is None:
        return None
    check_size(width, height)
    return width, height


def _listed(item: Mapping[str, Any], path: str) -> Listed:
    island = _plain_names(item)
    for name in ("position", "pos"):
        if isinstance(island.get(name), dict):
            island |= _plain_names(island[name])
    for name in _MARKS:
        if isinstance(island.get(name), list) and island[name]:
            raise InputError(f"{path}{name}: {_UNKNOWN_MARKS}", advice=_INSTEAD)
    x, y = _whole(island, _X, path), _whole(island, _Y, path)
    numbers = {name: None if island[name] == "?" else island[name] for name in _NUMBER if name in island}
    numbers = {name: number for name, number in numbers.items() if not isinstance(number, list)}
    if x is None or y is None or not numbers:
        lacking = [name for name, has in (("x", x), ("y", y), ("value", numbers or None)) if has is None]
        raise InputError(f"{path[:-1]}: expected {' and '.join(map(shown, lacking))} too, as a whole number")
    return Listed(x, y, _whole(numbers, _NUMBER, path))


def _whole(record: Mapping[str, Any], names: Sequence[str], path: str) -> int | None:
    """The whole number under any of these names."""
    found = {}
    for name in names:
        value = record.get(name)
        if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value):
            value = int(value)
        if type(value) is int:
            found[value] = path + name
        elif value is not None:
            raise InputError(f"{path}{name}: expected a whole number, not {shown(value)}")
    if len(found) > 1:
        raise InputError(f"{' and '.join(found.values())} differ, and either could be meant; keep one")
    return next(iter(found), None)
