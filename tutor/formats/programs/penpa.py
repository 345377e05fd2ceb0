"""Links of the Penpa+ editor: deflated lines, with a layer for the question and one for the answer."""

import base64
import re
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import CROSS, Draft, Options, Pair, Place, check_size, ordered_pair, pair_name
from hashi_tutor.formats.json_files.json_text import load_json
from hashi_tutor.formats.notes import credited
from hashi_tutor.formats.programs.segments import add_segments, segments_of
from hashi_tutor.formats.signs import PENPA_LINK
from hashi_tutor.limits import MAX_FILE_BYTES
from hashi_tutor.records.cells import Cell, cell_name
from hashi_tutor.records.puzzle import AnyPuzzle

_LINK = rf"(?:{PENPA_LINK})([\w+/=%-]*+(?: *+\n[\w+/=%]{{20,}}+(?= *+(?:\n|\Z|&)))*+)"
# The editor shortens its names to codes that start with z, and doubles as "zZ" a z of its own.
_CODES = {"N": '"number"', "Y": '"symbol"', "L": '"line"', "F": '"freeline"', "O": "null", "Z": "z"}
_DOUBLE, _CROSS = 30, 98
_CIRCLED = (6, 7, 11)  # styles of number


class _Sheet(NamedTuple):
    """The editor's points: cells with two more on each side, then corners, lower edges and right edges."""

    columns: int
    rows: int
    margins: list[int]  # top, bottom, left, right
    turns: int  # clockwise
    mirrors: tuple[bool, bool]

    @property
    def size(self) -> tuple[int, int]:
        return self.columns - sum(self.margins[2:]), self.rows - sum(self.margins[:2])

    def kind(self, point: int) -> int:
        return point // ((self.columns + 4) * (self.rows + 4))

    def cell(self, point: int) -> Cell:
        """Where the editor shows the cell, which it turns and mirrors without numbering it again."""
        y, x = divmod(point % ((self.columns + 4) * (self.rows + 4)), self.columns + 4)
        x, y = x - 2 - self.margins[2], y - 2 - self.margins[0]
        width, height = self.size
        for _ in range(self.turns):
            x, y, width, height = height - 1 - y, x, height, width
        return width - 1 - x if self.mirrors[0] else x, height - 1 - y if self.mirrors[1] else y


def read(text: str, options: Options) -> AnyPuzzle:
    if not (match := only_match(_LINK, text, "link", repeats=True)):
        raise InputError("expected a Penpa+ link, which holds m=edit&p= or m=solve&p=")
    place = place_of(text, match.start())
    lines = [*_inflated(match[1], place).split("\n", 5), "", "", "", ""]
    header = lines[0].split(",")
    if header[0] != "square":
        raise InputError(f"this Penpa+ board is of the kind {header[0][:20]!r}, not a square grid", *place)
    try:
        draft = _read_board(header, _value(lines[1]), _value(lines[3]), _value(lines[4]), place)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError):
        raise InputError("this Penpa+ link does not hold a board as the editor writes one", *place) from None
    return credited(draft.finish(options.max_bridges), _credit(header, "Title"), _credit(header, "Author"))


def _inflated(data: str, place: Place) -> str:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        packed = base64.b64decode(unquote(data).replace("-", "+").replace("_", "/").rstrip("=") + "==")
        content = inflater.decompress(packed, MAX_FILE_BYTES)
    except (ValueError, zlib.error):
        content = b""
    if len(content) == MAX_FILE_BYTES:
        raise InputError(f"this link unpacks past the limit of {MAX_FILE_BYTES // 2**20} MB", *place)
    if not inflater.eof:
        raise InputError("this Penpa+ link cannot be unpacked; was it cut short?", *place)
    return content.decode(errors="replace")


def _value(line: str) -> Any:
    spelled = re.sub(r"z([A-Z0-9_])", lambda code: _CODES.get(code[1], f'"{code[0]}"'), line)
    try:
        return load_json(spelled or "{}")
    except InputError:
        return None


def _credit(header: list[str], name: str) -> str | None:
    words = next((field for field in header if field.startswith(f"{name}:")), "")
    return words.partition(":")[2].replace("%2C", ",").replace("zZ", "z")


def _read_board(header: list[str], margins: Any, question: Any, answer: Any, place: Place) -> Draft:
    columns, rows, angle = int(header[1]), int(header[2]), int(header[4])
    check_size(columns, rows, place)
    if angle % 90:
        raise InputError(f"this Penpa+ board is turned by {angle} degrees", *place)
    mirrors = header[5] == "-1", header[6] == "-1"
    sheet = _Sheet(columns, rows, [int(margins[side]) for side in range(4)], angle // 90 % 4, mirrors)
    width, height = sheet.size[::-1] if sheet.turns % 2 else sheet.size
    draft = Draft(width, height, place)
    for point, number in _islands(question, sheet, place).items():
        if sheet.kind(point):
            raise InputError("this Penpa+ board has a number between its cells", *place)
        draft.add_island(sheet.cell(point), number, place)
    segments: dict[Pair, tuple[int, Place]] = {}
    for segment, mark in (*_lines(question, sheet, place), *_lines(answer, sheet, place)):
        # A bridge that is drawn over a cross counts.
        segments[segment] = max(mark, segments.get(segment, (CROSS,))[0]), place
    add_segments(draft, segments)
    return draft


def _islands(question: Any, sheet: _Sheet, place: Place) -> dict[int, int | None]:
    """An island is a number, circled or not, or else an empty circle."""
    islands: dict[int, int | None] = {
        int(point): None
        for point, (style, shape, *_) in question.get("symbol", {}).items()
        if style and shape in ("circle_L", "circle_M")
    }
    for point, (label, style, *_) in question["number"].items():
        label = str(label).strip()
        if re.fullmatch("[0-9]{1,3}", label):
            islands[int(point)] = int(label)
        elif label == "?" or (not label and style in _CIRCLED):
            islands[int(point)] = None
        elif label:
            where = cell_name(*(max(0, along) for along in sheet.cell(int(point))))
            raise InputError(f"{label[:12]!r} at {where} is not the number of an island", *place)
    return islands


def _lines(layer: Any, sheet: _Sheet, place: Place) -> Iterator[tuple[Pair, int]]:
    """Each step from a cell to the next that has a line or a cross."""
    for points, style in (*layer.get("line", {}).items(), *layer.get("freeline", {}).items()):
        start, *others = map(int, points.split(","))
        if style == _CROSS and sheet.kind(start) in (2, 3):
            beyond = start + (sheet.columns + 4 if sheet.kind(start) == 2 else 1)
            yield ordered_pair(sheet.cell(start), sheet.cell(beyond)), CROSS
        elif style != _CROSS:
            a, b = pair = ordered_pair(sheet.cell(start), sheet.cell(others[0]))
            if sheet.kind(start) or sheet.kind(others[0]) or min(*a, *b) < 0:
                raise InputError("this Penpa+ board has a line that does not run between cells", *place)
            if a[0] != b[0] and a[1] != b[1]:
                raise InputError(f"the line between {pair_name(pair)} is slanted", *place)
            yield from ((segment, 2 if style == _DOUBLE else 1) for segment in segments_of(pair))
