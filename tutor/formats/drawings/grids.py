"""Draws a puzzle and its marks for a terminal, in a form that reads back."""

from collections.abc import Collection

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import CROSS, DEFAULT_CAP, Draft, Options, draft_of
from hashi_tutor.formats.drawings import webs
from hashi_tutor.formats.typed import bands, symbols
from hashi_tutor.records.cells import column_name, named_cell
from hashi_tutor.records.geometry import grid_crossings, water_between
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle

# What we draw down and across: for a cross, then for one to four bridges.
_ASCII, _UNICODE = ("x|H#W", "x-=EM"), ("×│║⦀▥", "×─═≡≣")


def write(puzzle: AnyPuzzle) -> str:
    """Text for a file: a plain grid of dots where that says everything, and a full drawing otherwise."""
    if isinstance(puzzle, Puzzle) and not puzzle.links and puzzle.max_bridges == DEFAULT_CAP:
        islands = draft_of(puzzle).islands
        labels = {cell: "?" if number is None else str(number) for cell, number in islands.items()}
        text = "\n".join(
            "".join(labels.get((column, row), ".") for column in range(puzzle.width))
            for row in range(puzzle.height)
        )
        if _reads_back(text, puzzle):
            return text
    return draw_text(puzzle)


def _reads_back(text: str, puzzle: Puzzle) -> bool:
    """A 0 would pass for water, and the top of a narrow board for a size line."""
    try:
        return set(bands.read(text, Options("", None)).islands) == set(puzzle.islands)
    except InputError:
        return False


def draw_text(puzzle: AnyPuzzle, *, unicode: bool = False, marked: Collection[str] = ()) -> str:
    """The board with its marks, under column letters and beside row numbers. `marked` cells get brackets."""
    if isinstance(puzzle, WebPuzzle):
        return webs.write(puzzle)
    draft = draft_of(puzzle)
    across, down = _steps(draft)
    if marked:
        across = 6 if any((number or 0) > 9 for number in draft.islands.values()) else 4
    canvas = [[" ", *row] for row in _paint(draft, across, down, unicode=unicode)]
    for column, row in map(named_cell, marked):
        after = column * across + 1 + len(str(draft.islands.get((column, row)) or 0))
        canvas[row * down][column * across], canvas[row * down][after] = "()"
    margin = len(str(draft.height))
    letters = "".join(column_name(column).ljust(across) for column in range(draft.width))
    lines = [f"{'':{margin}}  {letters}"]
    for y, characters in enumerate(canvas):
        label = "" if y % down else y // down + 1
        lines.append(f"{label:>{margin}} {''.join(characters)}")
    if (cap := puzzle.max_bridges) != DEFAULT_CAP:
        lines.append(f"Up to {cap} {'bridge' if cap == 1 else 'bridges'} on a link.")
    if 0 in draft.islands.values():
        lines.append(symbols.ZERO_NOTE)
    return "\n".join(line.rstrip() for line in lines)


def _steps(draft: Draft) -> tuple[int, int]:
    """The characters and lines that a cell takes: as few as leave every mark a place of its own."""
    touching = any(b == (a[0], a[1] + 1) for a, b in draft.marks)
    if touching or CROSS in draft.marks.values() or any(grid_crossings(draft.marks)):
        return 4, 2
    widest = max(len(column_name(draft.width - 1)), *(len(str(n or 0)) for n in draft.islands.values()))
    return widest + 1, 1


def _paint(draft: Draft, across: int, down: int, *, unicode: bool) -> list[list[str]]:
    water = ("·" if unicode else ".").ljust(across)
    canvas = [
        list((" " * across if y % down else water) * draft.width)
        for y in range((draft.height - 1) * down + 1)
    ]
    glyphs = _UNICODE if unicode else _ASCII
    for (a, b), mark in draft.marks.items():
        level = a[1] == b[1]
        span = water_between((a[0] * across, a[1] * down), (b[0] * across, b[1] * down))
        if mark == CROSS:
            # Between cells, where no other link passes.
            spots = [(x, y) for x, y in span if (x % across == across // 2 if level else y % down)]
            span = [spots[(len(spots) - 1) // 2]]
        for x, y in span:
            canvas[y][x] = glyphs[level][max(mark, 0)]
    for (column, row), number in draft.islands.items():
        label = "?" if number is None else str(number)
        canvas[row * down][column * across : column * across + len(label)] = label
    return canvas
