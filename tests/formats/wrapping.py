"""Boards as people type them, with whatever they put around and between them."""

import json
from functools import cache

from hashi_tutor import Island, Puzzle, convert, generate
from hashi_tutor.records.cells import cell_name, named_cell

SIZES = (5, 5), (5, 5), (7, 7), (7, 7), (7, 5), (5, 7), (9, 4), (6, 6)
# What stands for water, and what parts the cells.
STYLES = [
    *((water, "") for water in ".0-_*#xo"),
    *((water, " ") for water in (".", "0", "-", "*", "-1", "x", "#")),
    *(("0", gap) for gap in (",", ", ", ";", "\t", ":")),
    (".", ","),
]
TITLES = [
    "Monday", "# Monday", "// Tuesday's", "Puzzle 12", "## No. 7", "Dec 25", "25.12.2026", "12/25/2026",
    "2026-12-25", "Title: Sea and sky", "=== Hard one ===", "7x7 easy", "Brücke", "橋をかけろ", "Puzzle 3:",
]  # fmt: skip
LABELS = [
    "Puzzle: ",
    "grid = ",
    "Here it is ",
    "Row 1: ",
    "I typed: ",
    "<pre>",
    "start> ",
    "puzzle(1, ",
]
AFTERWORDS = ["  <- top", " (last row)", "  # look here", " is what I have", "</pre>", " // end", "; thanks"]
NOTES = ["Good luck!", "# checked twice", "(from the paper)", "by Ann", "This took me 20 minutes."]
DIVIDERS = ["", "\n", "\n\n", "\n=====================\n", "---\n", "\n~~~~~~~~~~~~~~\n\n"]


# Spellings in which water is left blank.
BLANK_STYLES = [("", ","), ("", ";"), ("", "\t"), (" ", "")]


def any_board(chance, width, height):
    """Islands grown along bridges, sparse or dense. One board in three has a slip in it."""
    start = chance.randrange(width), chance.randrange(height)
    numbers, used, wanted = {start: 0}, {start}, max(5, width * height * chance.choice([0.08, 0.2, 0.35]))
    for _ in range(width * height * 8):
        (x, y), (dx, dy) = chance.choice(list(numbers)), chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        path = [(x + dx * step, y + dy * step) for step in range(1, chance.randint(3, 6))]
        if (
            len(numbers) < wanted
            and 0 <= path[-1][0] < width
            and 0 <= path[-1][1] < height
            and used.isdisjoint(path)
        ):
            numbers[path[-1]] = chance.randint(1, 2)
            numbers[x, y] += numbers[path[-1]]
            used.update(path)
    if chance.random() < 1 / 3:
        numbers[start] += 1 if numbers[start] < 4 else -1
    ordered = sorted(numbers, key=lambda cell: cell[::-1])
    islands = [Island(at=cell_name(*cell), number=numbers[cell]) for cell in ordered]
    return Puzzle(width=width, height=height, islands=islands)


@cache
def boards():
    return [generate(*size, level="easy", seed=seed) for seed, size in enumerate(SIZES * 2)]


def cells(board, water):
    rows = [[water] * board.width for _ in range(board.height)]
    for island in board.islands:
        column, row = named_cell(island.at)
        rows[row][column] = str(island.number)
    return rows


def typed(board, style):
    return [style[1].join(row) for row in cells(board, style[0])]


def written(board, chance):
    """The board in any format that a list of puzzles may mix."""
    matrix = [list(map(int, row)) for row in cells(board, "0")]
    return chance.choice(
        [
            *(convert(board, to) for to in ("json", "text", "tatham", "puzzlink", "pzprv3")),
            json.dumps(board.model_dump(), indent=1),
            json.dumps(matrix),
            "grid = [\n" + "".join(f"    {row},\n" for row in matrix) + "]",
            str(board),
        ]
    )


def pile(chosen, chance):
    """Typed grids one after another, divided in one way throughout."""
    style = chance.choice(STYLES)
    titled, sized = chance.random() < 0.5, chance.random() < 0.3
    numbered = chance.random() < 0.2 and len(chosen) > 1
    divider = chance.choice(DIVIDERS[0 if titled or sized or numbered else 1 :])
    size = chance.choice(["{1} {0}", "{0}x{1}"])
    blocks = []
    for number, board in enumerate(chosen, 1):
        heading = [chance.choice(TITLES)] * titled or [str(number)] * numbered
        lines = heading + [size.format(board.width, board.height)] * sized + typed(board, style)
        blocks.append("\n".join(lines) + "\n")
    return divider.join(blocks)


def spoilt(rows, chance, *, gaps=True):
    """The rows with labels, notes and gaps put anywhere among them."""
    rows = list(rows)
    for _ in range(chance.randint(1, 2)):
        at = chance.choice([0, 0, -1, -1, chance.randrange(len(rows))])
        match chance.randrange(3 + gaps):
            case 0:
                rows[at] = chance.choice(LABELS) + rows[at]
            case 1:
                rows[at] += chance.choice(AFTERWORDS)
            case 2:
                rows.insert(chance.randint(0, len(rows)), chance.choice(NOTES))
            case 3:
                rows.insert(chance.randint(0, len(rows)), "")
    # A blank line and then words would be a title, and end the board.
    return [row for row, below in zip(rows, [*rows[1:], ""], strict=True) if row or below not in NOTES]
