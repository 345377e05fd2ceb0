"""A short cut for the commonest files: rows of dots, or a size line over a grid with spaces.

It takes only what can mean one thing and has no fault, and leaves the rest to `grid`.
"""

from hashi_tutor.formats.draft import DEFAULT_CAP
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.cells import column_name
from hashi_tutor.records.puzzle import Puzzle

_NUMBERS = {str(number): number for number in range(1, 4 * DEFAULT_CAP + 1)}
_LONGEST = 4 * MAX_SIDE**2


def read_plain_grid(text: str) -> Puzzle | None:
    if len(text) > _LONGEST:
        return None
    top, *below = text.rstrip().split("\n")
    if below and "." in top and " " not in text:
        return _board([list(line) for line in (top, *below)], ".")
    size, rows = top.split(), [line.split() for line in below]
    # In a narrower grid, the size line could be a row.
    if len(size) not in (2, 3) or not rows or len(rows[0]) <= len(size) or "\t" in text:
        return None
    water = next((symbol for symbol in "-.0" if symbol in rows[0]), None)
    if water is None or sorted(size[:2]) != sorted((str(len(rows)), str(len(rows[0])))):
        return None
    puzzle = _board(rows, water)
    return puzzle if puzzle and size[2:] in ([], [str(len(puzzle.islands))]) else None


def _board(rows: list[list[str]], water: str) -> Puzzle | None:
    width, height = len(rows[0]), len(rows)
    if max(width, height) > MAX_SIDE or any(len(row) != width for row in rows):
        return None
    letters = [column_name(column) for column in range(width)]
    try:
        islands = [
            {"at": f"{letter}{number}", "number": _NUMBERS[symbol]}
            for number, row in enumerate(rows, 1)
            for letter, symbol in zip(letters, row, strict=True)
            if symbol != water
        ]
    except KeyError:
        return None
    return Puzzle.model_validate({"width": width, "height": height, "islands": islands}) if islands else None
