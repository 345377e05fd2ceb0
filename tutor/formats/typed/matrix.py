"""A matrix pasted from a program: Python, NumPy, C, Java, Prolog or MATLAB."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.remedies import reworded
from hashi_tutor.formats.signs import DATE, MATRIX_START
from hashi_tutor.formats.typed import bands, grid
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.splitting import bare
from hashi_tutor.formats.typed.symbols import WATER
from hashi_tutor.records.puzzle import Puzzle

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
# Comments, dates and the words of a language.
_ASIDE = rf"({_STRING})|(?:#|//|%).*|{DATE}|new [\w\[\]]++"
_CELL = re.compile(rf"(?P<string>{_STRING})|(?<=[,\[{{(])\s*+(?=,)|[^\s,]++")
_ROW_AMONG_WORDS = r"\b[0-9]{1,2}(?:[ ,;]++-?[0-9]{1,2}\b){2}|[0-9]\.\.|\.\.[0-9]|[0-9]\.[0-9]\.[0-9]"


def read(text: str, options: Options) -> Puzzle:
    if not (start := re.search(MATRIX_START, text)):
        raise InputError("expected a matrix in brackets, such as [[1, 0, 1]]")
    # Blanks keep the columns right.
    text = re.sub(_ASIDE, lambda aside: aside[1] or " " * len(aside[0]), text)
    if sum(map(text[start.end() :].count, "[{(")) > sum(map(text[start.end() :].count, "]})")):
        raise InputError("this bracket is never closed; was it cut short?", *place_of(text, start.end()))
    # A row is what a pair of brackets holds. In a single pair, rows end at a ";" or a new line.
    inner: list[re.Match[str]] = []
    for row in re.compile(r"(?<=[\[{(])[^][(){}]*+(?=[\]})])").finditer(text, start.end()):
        if inner and re.search(r"[\]})]", text[inner[-1].end() + 1 : row.start()]):
            break  # the bracket around the rows has closed
        inner.append(row)
    if inner and inner[0].start() == start.end() + 1 and re.search("[;\n]", inner[0][0]):
        inner = list(re.compile(r"[^;\n]*?[^\s;,][^;\n]*+").finditer(text, *inner[0].span()))
    edges = [0, *(edge for row in inner for edge in row.span()), len(text)]
    for left, right in zip(edges[::2], edges[1::2], strict=True):
        pattern = re.compile("[0-9]" if left and right < len(text) else _ROW_AMONG_WORDS)
        if stray := pattern.search(text, left, right):
            cause = "this looks like a row, but it is outside the brackets of the others"
            raise InputError(cause, *place_of(text, stray.start()))
    cells = [list(_CELL.finditer(text, *row.span())) for row in inner]
    strings = [cell[0][1:-1].replace("\\", "") for row in cells for cell in row if cell["string"]]
    if any(len(string) > 2 for string in strings) and len(strings) == sum(map(len, cells)):
        return read_strings(strings, options)
    if gap := next((cell for row in cells for cell in row if not cell[0].strip()), None):
        raise InputError("a cell is missing here; write water as 0", *place_of(text, gap.start()))
    rows, line, counted = [], 1, 0
    for row, found in zip(inner, cells, strict=True):
        line, counted = line + text.count("\n", counted, row.start()), row.start()
        margin = text.rfind("\n", max(counted - 9999, 0), counted)
        rows.append(Row(line, [bare(cell[0]) for cell in found], [cell.start() - margin for cell in found]))
    return grid.read_table(rows, options)


def read_strings(rows: list[str], options: Options) -> Puzzle:
    """A list with a string for each row. Places are then counted within the strings."""
    if not all(map(str.strip, rows)) and any(not WATER.isdisjoint(row) for row in rows):
        raise InputError("in the list of rows, one is empty; fill it with water")
    try:
        return bands.read("\n".join(row or " " for row in rows), options)
    except InputError as error:
        raise reworded(error, f"in the list of rows, {error.cause}") from None
