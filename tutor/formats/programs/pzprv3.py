"""The two files that puzz.link and pzv.jp save, with the player's lines: their own, and PencilBox's."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.formats.draft import CROSS, Draft, Options, Pair, Place, draft_of, whole_number
from hashi_tutor.formats.programs.segments import add_segments, segments_of
from hashi_tutor.formats.signs import PZPR_VARIANT
from hashi_tutor.formats.typed.cell_grid import Row, cell_canvas, read_canvas
from hashi_tutor.records.puzzle import Puzzle

VARIANT = 'this puzzle is marked "v:" for variant rules, which are not taught here'
_NAMES = ("hashi", "hashikake", "bridges", "hashiwokakero")
_MARKS = {"-1": CROSS, "0": 0, "1": 1, "2": 2, "3": 3, "4": 4}
_STEPS = {"across": (1, 0), "down": (0, 1)}
_TAIL = re.compile("[A-Za-z]|$")
Field = tuple[str, Place]


class _Lines:
    """Reads the lines of a text in order. A slash ends a line too, and blank lines are passed over."""

    def __init__(self, text: str) -> None:
        self._lines = (
            (match[0], number, match.start() + 1)
            for number, line in enumerate(text.split("\n"), 1)
            for match in re.finditer(r"[^/\s][^/]*", line)
        )
        self._next = next(self._lines, None)
        self._line: int | None = None

    def peek(self) -> str:
        """The next line, or nothing at the end."""
        return self._next[0].strip() if self._next else ""

    def take(self, count: int, what: str) -> list[Field]:
        if self._next is None:
            raise InputError(f"the text ends where {what} should follow", self._line)
        (text, self._line, start), self._next = self._next, next(self._lines, None)
        if (found := len(text.split())) != count:
            raise InputError(f"expected {what}, {count} in the line, but found {found}", self._line, start)
        return [(word[0], (self._line, start + word.start())) for word in re.finditer(r"\S+", text)]

    def take_board(self) -> Draft:
        """An empty one, of the size that the next two lines give."""
        rows, columns = (self.take(1, f"the number of {side}")[0] for side in ("rows", "columns"))
        return Draft(whole_number(*columns, "a width"), whole_number(*rows, "a height"), rows[1])


def read(text: str, options: Options) -> Puzzle:
    check_not_variant(text)
    if header := re.search("(?m)^ *pzprv3", text):
        # Words above the file give way to empty lines, so that places stay right.
        text = "\n" * text.count("\n", 0, header.start()) + text[header.start() :]
    return read_board(text).finish(options.max_bridges)


def check_not_variant(text: str) -> None:
    if variant := re.search(PZPR_VARIANT, text):
        raise InputError(VARIANT, *place_of(text, text.index("v", variant.start())))


def read_board(text: str) -> Draft:
    """The first board of a file, which is the current one. History and earlier trials follow it."""
    lines = _Lines(text)
    [(header, header_place)] = lines.take(1, "the word pzprv3")
    if not re.fullmatch(r"pzprv3(\.[0-9]+)?", header):
        raise InputError(f"expected the word pzprv3, not {header[:20]!r}", *header_place)
    [(name, name_place)] = lines.take(1, "the kind of puzzle")
    if name not in _NAMES:
        raise InputError(f"this is a puzzle of {name[:20]}, not of Hashi", *name_place)
    draft = lines.take_board()
    for row in range(draft.height):
        for column, field in enumerate(lines.take(draft.width, "a row of cells")):
            if field[0] != ".":
                number = None if field[0] in ("-", "?") else whole_number(*field, 'a number, "." or "-"')
                draft.add_island((column, row), number, field[1])
    segments: dict[Pair, tuple[int, Place]] = {}
    for direction in _STEPS:
        if not _TAIL.match(lines.peek()):
            segments |= _read_segments(lines, draft, direction)
    if not _TAIL.match(lines.peek()):
        extra = lines.take(len(lines.peek().split()), "the end")[0]
        raise InputError(f"there are more lines than a {draft.width}x{draft.height} board has", *extra[1])
    if lines.peek().startswith("pzprv3"):
        raise InputError("a second puzzle starts here; give one at a time", *lines.take(1, "the end")[0][1])
    add_segments(draft, segments)
    return draft


def write(puzzle: Puzzle) -> str:
    draft = draft_of(puzzle)
    labels = {cell: "-" if number is None else str(number) for cell, number in draft.islands.items()}
    rows = [[labels.get((x, y), ".") for x in range(draft.width)] for y in range(draft.height)]
    marks: dict[Pair, int] = {}
    for pair, mark in draft.marks.items():
        span = segments_of(pair)
        marks |= dict.fromkeys([span[len(span) // 2]] if mark == CROSS else span, mark)
    for direction in _STEPS:
        rows += [[str(marks.get(segment, 0)) for segment in row] for row in _segment_rows(draft, direction)]
    header = ["pzprv3", "hashikake", str(draft.height), str(draft.width)]
    return "\n".join([*header, *(" ".join(row) for row in rows)])


def _segment_rows(draft: Draft, direction: str) -> list[list[Pair]]:
    dx, dy = _STEPS[direction]
    return [[((x, y), (x + dx, y + dy)) for x in range(draft.width - dx)] for y in range(draft.height - dy)]


def _read_segments(lines: _Lines, draft: Draft, direction: str) -> dict[Pair, tuple[int, Place]]:
    segments = {}
    for row in filter(None, _segment_rows(draft, direction)):
        for segment, (text, place) in zip(row, lines.take(len(row), f"the lines {direction}"), strict=True):
            if text not in _MARKS:
                raise InputError(f"expected 0, 1, 2 or -1 for a line, not {text[:20]!r}", *place)
            if _MARKS[text]:
                segments[segment] = (_MARKS[text], place)
    return segments


def read_pencilbox(text: str, options: Options) -> Puzzle:
    """Rows, columns, the clues, then the bridges over each cell."""
    lines = _Lines(text)
    size = lines.take_board()
    clues = [lines.take(size.width, "a row of cells") for _ in range(size.height)]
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
        raise InputError(f"there are more lines than a {size.width}x{size.height} board has")
    return read_canvas(cell_canvas(rows)).finish(options.max_bridges)


def _bridges(field: Field) -> str:
    across, down = divmod(0 if field[0] == "." else whole_number(*field, "a count of bridges"), 4)
    if max(across, down) > 2:
        raise InputError(f"{field[0]} is not a count of bridges down plus 4 times those across", *field[1])
    return (".|H", "-┼╫", "=╪╬")[across][down]
