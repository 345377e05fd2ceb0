"""Spreadsheet names for cells: A1 is top left, and AA follows Z."""

import re
from functools import cache, lru_cache

Cell = tuple[int, int]  # column, row, from 0

_NAME = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,4})")


@cache
def column_name(column: int) -> str:
    letters = ""
    column += 1
    while column:
        column, digit = divmod(column - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return letters


@lru_cache(maxsize=1 << 16)
def cell_name(column: int, row: int) -> str:
    return f"{column_name(column)}{row + 1}"


@lru_cache(maxsize=1 << 16)
def named_cell(name: str) -> Cell:
    match = _NAME.fullmatch(name)
    if not match:
        raise ValueError(f"{name!r} is not a cell name such as C5")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1
