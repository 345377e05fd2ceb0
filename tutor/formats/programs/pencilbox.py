"""PencilBox text: rows, columns, the clues, then the bridges over each cell."""

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Draft, Options
from hashi_tutor.formats.programs.fields import Field, FieldLines, whole_number
from hashi_tutor.formats.typed.cell_grid import Row, cell_canvas, read_canvas
from hashi_tutor.formats.typed.symbols import bridge_symbol
from hashi_tutor.records.puzzle import Puzzle


def read(text: str, options: Options) -> Puzzle:
    lines = FieldLines(text)
    height, place = lines.take_number("the number of rows")
    size = Draft(lines.take_number("the number of columns")[0], height, place)
    clues = [lines.take(size.width, "a row of cells") for _ in range(height)]
    rows = []
    has_bridges = bool(lines.peek())
    for clue_row in clues:
        counts = lines.take(size.width, "a row of bridges") if has_bridges else clue_row
        symbols = [
            "?" if clue == "9" else _bridges(count) if clue == "." else clue
            for (clue, _), count in zip(clue_row, counts, strict=True)
        ]
        rows.append(Row(clue_row[0][1][0], symbols, [column or 1 for _, (_, column) in clue_row]))
    if lines.peek():
        raise InputError(f"there are more lines than a {size.width}x{height} board has")
    return read_canvas(cell_canvas(rows)).finish(options.max_bridges)


def _bridges(field: Field) -> str:
    across, down = divmod(0 if field[0] == "." else whole_number(field, "a count of bridges"), 4)
    if max(across, down) > 2:
        raise InputError(f"{field[0]} is not a count of bridges down plus 4 times those across", *field[1])
    return bridge_symbol(across, down)
