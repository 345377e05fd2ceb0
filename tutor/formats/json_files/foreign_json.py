"""The JSON of other programs: a matrix or a list of islands, under whichever names they chose."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import NOWHERE, Draft, Options, check_size
from hashi_tutor.formats.entries import pick_entry, split_entries
from hashi_tutor.formats.island_lists import Listed, board_of
from hashi_tutor.formats.json_files.native import shown
from hashi_tutor.formats.remedies import OptionError, cause_of, reworded, within
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.matrix import read_strings, read_table
from hashi_tutor.formats.typed.splitting import bare
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle

# Names are compared in lower case, without "_", "-" or spaces.
_BOARD = ("islands", "nodes", "grid", "board", "matrix", "puzzle", "problem", "cells", "clues", "map", "data")
_WIDTH = ("width", "w", "cols", "columns", "numcols", "ncols")
_HEIGHT = ("height", "h", "rows", "numrows", "nrows")
_X = ("x", "col", "column", "c")
_Y = ("y", "row", "r")
_NUMBER = (
    "number",
    "value",
    "count",
    "n",
    "num",
    "val",
    "v",
    "clue",
    "bridges",
    "required",
    "degree",
    "weight",
    "target",
    "capacity",
    "maxbridges",
    "requiredbridges",
)
_MARKS = ("bridges", "edges", "connections", "lines", "marks")
_UNKNOWN_MARKS = "these marks are in no known form, and must be removed"
_INSTEAD = "use --bridges instead"


def read_foreign(value: Any, options: Options) -> AnyPuzzle:
    record = _plain_names(value) if isinstance(value, dict) else {"grid": value}
    for marks in _MARKS:
        if record.get(marks) and not isinstance(record[marks], int):
            raise OptionError(f"{marks}: {_UNKNOWN_MARKS}", advice=_INSTEAD)
    name = next((key for key in (*_BOARD, "rows") if isinstance(record.get(key), list | str)), None)
    if name is None:
        raise InputError(
            'this JSON holds no puzzle: expected a matrix, or a field such as "islands" or "grid"'
        )
    cap = options.max_bridges or _whole(record, ("maxbridges",), "")
    board = record[name]
    size = _size(record)
    if size and isinstance(board, str) and re.fullmatch(rf"[0-9.?-]{{{size[0] * size[1]}}}", board):
        board = list(board)
    if isinstance(board, str):
        return _of_size(_read_text(name, board, cap), name, size)
    if board and all(isinstance(row, str) for row in board) and any(len(row) > 2 for row in board):
        return _of_size(_read_strings(board, size, cap), name, size)
    if all(isinstance(item, dict) for item in board):
        draft = board_of([_listed(item, f"{name}[{index}].") for index, item in enumerate(board)], size)
        # A program that lists every cell gives water a 0.
        draft.islands = {cell: number for cell, number in draft.islands.items() if number != 0}
    elif name in ("islands", "nodes"):
        raise InputError(
            f'{name}: a bare list could be x, y or row, column; write {{"x": 0, "y": 0, "value": 4}}'
        )
    else:
        draft = _read_matrix(name, board, size, options.format)
    return draft.finish(cap)


def _read_strings(rows: list[str], size: tuple[int, int] | None, cap: int | None) -> AnyPuzzle:
    if size and len(rows) == size[1] and all(re.fullmatch(f"[1-9? ]{{0,{size[0]}}}", row) for row in rows):
        # Space is water, and the width gives back any that was trimmed.
        return read_strings([row.ljust(size[0]) for row in rows], Options("spaces", cap))
    return read_strings(rows, Options("grid", cap))


def _of_size(puzzle: AnyPuzzle, name: str, size: tuple[int, int] | None) -> AnyPuzzle:
    if isinstance(puzzle, Puzzle):
        _check_stated_size(name, size, (puzzle.width, puzzle.height))
    return puzzle


def _check_stated_size(name: str, stated: tuple[int, int] | None, found: tuple[int, int]) -> None:
    if stated not in (None, found):
        sides = f"{name} is {found[0]} wide and {found[1]} high"
        raise InputError(f"the stated size is not that of the board: {sides}")


def _read_text(name: str, text: str, cap: int | None) -> AnyPuzzle:
    if "{" in text:
        raise InputError(f"{name}: expected a grid, a link or a game ID, not more JSON")
    try:
        return pick_entry(split_entries(text, max_bridges=cap), None).read().puzzle
    except InputError as error:
        raise within(name, error) from None


def _read_matrix(name: str, board: list[Any], size: tuple[int, int] | None, format: str) -> Draft:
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
        draft = read_table(rows, format)
    except InputError as error:
        if error.line is None:
            raise
        path = f"{name}[{error.line}]" + ("" if error.column is None else f"[{error.column}]")
        raise reworded(error, f"{path}: {cause_of(error)}") from None
    draft.places = dict.fromkeys(draft.places, NOWHERE)
    _check_stated_size(name, size, (draft.width, draft.height))
    return draft


def _plain_names(record: Mapping[str, Any]) -> dict[str, Any]:
    return {re.sub("[-_ ]", "", name.lower()): value for name, value in record.items()}


def _size(record: Mapping[str, Any]) -> tuple[int, int] | None:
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
            raise OptionError(f"{path}{name}: {_UNKNOWN_MARKS}", advice=_INSTEAD)
    x, y = _whole(island, _X, path), _whole(island, _Y, path)
    numbers = {name: None if island[name] == "?" else island[name] for name in _NUMBER if name in island}
    numbers = {name: number for name, number in numbers.items() if not isinstance(number, list)}
    if x is None or y is None or not numbers:
        raise InputError(f'{path[:-1]}: expected "x", "y" and "value", or "at" and "number"')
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
