"""Divides a text into pieces that each hold one puzzle, with the notes that belong to it."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats import table
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.extents import Lines
from hashi_tutor.formats.json_files.json_reader import json_puzzles
from hashi_tutor.formats.notes import one_line, read_credits, stated_cap
from hashi_tutor.formats.signs import ANY_LINK
from hashi_tutor.formats.table import FORMATS, LINKS, Piece
from hashi_tutor.formats.typed.bands import find_boards
from hashi_tutor.formats.typed.parts import Part
from hashi_tutor.limits import MAX_COLLECTION_LINES, MAX_PUZZLES
from hashi_tutor.records.puzzle import Island

_FENCE = r"(?:[^`]*: *|\s*)```+(?:(?![xo]{2})[a-zA-Z][a-zA-Z+-]*+[0-9]?)?\s*|\s*~~~[a-z]+\s*"
_STRAY = re.compile(r"\s*[0-9]+(?:[.,][0-9]+)?[.,]?\s*$|[^0-9?]*$|\W*[A-Z]+[0-9]")
_NUMBER_FIRST = re.compile("[0-9]+;;[0-9]+;;[0-9]{3}|[0-9]{1,3}$")  # as erthium and PencilBox start
_COMMENTS = ("# ", "//", "% ", "== ")


class _Block(NamedTuple):
    """The lines of one puzzle, from `start` up to `end`."""

    format: str
    start: int
    end: int
    board: Part | None = None


def divide(text: str, options: Options) -> list[Piece]:
    if text.count("\n") > MAX_COLLECTION_LINES:
        raise InputError(f"the input has more lines than the limit of {MAX_COLLECTION_LINES:,}")
    lines = Lines(text.split("\n"))
    found = [block for block in _find_blocks(lines, options) if block.format]
    # In a message, a number or a cell's name on a line of its own is no board.
    blocks = [b for b in found if not b.board or b.board.height > 1 or not _STRAY.match(lines[b.start])]
    blocks = blocks or ([] if table.weakly_signed(text) else found)
    if not (blocks := _without_sources(_with_spoilt_lines(blocks, lines), lines, options)):
        return [Piece("\n".join(lines), cap=stated_cap(lines))]
    pieces = list(_pieces(blocks, lines))
    if len(pieces) > MAX_PUZZLES:
        raise InputError(f"this holds more puzzles than the limit of {MAX_PUZZLES:,}")
    return pieces


def _find_blocks(lines: Lines, options: Options) -> Iterator[_Block]:
    """Each puzzle with a sign, each code fence, which has no format, and the typed grids between them."""

    def grids(start: int, end: int) -> Iterator[_Block]:
        for board in find_boards(lines[start:end], start + 1, options) if start < end and is_typed else ():
            first = min([board.span[0], *(line.number for line in board.size)])
            yield _Block("grid", first - 1, board.span[1], board)

    is_typed = table.format_chosen(options) in ("", "grid")
    top = at = 0
    while at < len(lines):
        end, format = at, ""
        if ("```" in lines[at] or "~~~" in lines[at]) and re.fullmatch(_FENCE, lines[at]):
            lines[at], end = "", at + 1
        elif format := _format_at(lines, at, options):
            end = FORMATS[format].extent(lines, at)
        if end > at:
            yield from grids(top, at)
            yield _Block(format, at, end)
            top = end
        at = max(end, at + 1)
    yield from grids(top, len(lines))


def _format_at(lines: Lines, at: int, options: Options) -> str:
    line = lines[at].strip()
    is_plain = not line.strip("0123456789.- \t,;#:") and not _NUMBER_FIRST.match(line)
    if is_plain or (line.startswith(_COMMENTS) and "(xy)" not in line):
        return ""
    lines[at] = lines[at].replace("```", "")
    format = table.format_starting("\n".join(lines[at : at + 4]))
    return "" if format in LINKS and options.format == "text" else format


def _with_spoilt_lines(blocks: list[_Block], lines: Lines) -> list[_Block]:
    """In a file with one JSON record a line, any other line is an entry too, and not a title."""
    are_lines = all(block.format == "json" and block.end == block.start + 1 for block in blocks)
    if len(blocks) < 2 or not are_lines or blocks[0].start or "" in lines[: blocks[-1].start]:
        return blocks
    starts = {block.start for block in blocks}
    entries = (at for at, line in enumerate(lines) if line.strip() and not line.startswith(_COMMENTS))
    return [_Block("json" * (at in starts), at, at + 1) for at in entries]


def _without_sources(blocks: list[_Block], lines: Lines, options: Options) -> list[_Block]:
    """A link beside a board is only its source, unless it holds another puzzle."""

    def held(block: _Block) -> tuple[Island, ...] | None:
        piece = Piece(block.board or "\n".join(lines[block.start : block.end]), block.format)
        try:
            return table.read_piece(piece, options._replace(format=""))[0].islands
        except InputError as error:
            # A time of day in a title can pass for a game ID.
            is_remark = not re.search("[0-9]x[0-9]|/", lines[block.start])
            return () if error.code == "no-grid" or is_remark else None

    kept, is_pair = [], len(blocks) == 2
    # One message may give a link twice, where a list would give two entries.
    is_message = is_pair and len(lines[blocks[0].start].split()) > 2
    for index, block in enumerate(blocks):
        near = [b for b in blocks[max(index - 1, 0) : index + 2] if b is not block and block.format in LINKS]
        near = [b for b in near if b.format not in LINKS or (is_message and index)]
        near = [b for b in near if is_pair or block.end == b.start or b.end == block.start]
        if near and (islands := held(block)) is not None and islands in ((), *map(held, near)):
            lines[block.start : block.end] = ["# Source:"] * (block.end - block.start)
        else:
            kept.append(block)
    return kept


def _pieces(blocks: list[_Block], lines: Lines) -> Iterator[Piece]:
    alone = len(blocks) == 1
    headed = any(line.strip() for line in lines[: blocks[0].start])
    cuts = [0, *(_cut(lines, a.end, b.start, headed) for a, b in pairwise(blocks)), len(lines)]
    # A note that stands apart at the top of the file speaks for all of it.
    preamble = lines[: max((at for at in range(blocks[0].start) if not lines[at].strip()), default=0)]
    common_cap = stated_cap(preamble)
    for index, (format, start, end, board) in enumerate(blocks):
        notes, below = lines[cuts[index] : start], lines[end : cuts[index + 1]]
        cap = stated_cap([*notes, *below]) or common_cap
        if index == 0 and not alone:
            notes = _like(notes, lines[cuts[1] : blocks[1].start])
        title, author = read_credits([] if format in ("janko", "html") else notes, alone=alone)
        author = author or read_credits(below, alone=alone)[1]
        top = cuts[index] if format and FORMATS[format].needs_notes else start
        text = "" if board else "\n".join(lines[top : len(lines) if alone and format == "matrix" else end])
        piece = Piece(board or text, format, top + 1, title, author, cap)
        if format in ("json", "matrix"):
            yield from _listed(piece, "\n".join(lines[start:end]))
        elif format in LINKS:
            yield from _linked(piece, lines[start], alone=alone)
        else:
            yield from _tables(piece, text) if format == "html" else [piece]


def _cut(lines: Lines, end: int, start: int, headed: bool) -> int:
    """Where the notes between two boards stop being the upper one's: at a blank line with notes below it."""
    blanks = [at for at in range(end, start) if not lines[at].strip(" \t,;")]
    if blanks and len(blanks) < start - blanks[0] and not lines[end].startswith("== "):
        return blanks[0]
    return start if blanks and not headed else end


def _like(notes: list[str], later: list[str]) -> list[str]:
    """The first puzzle's notes without the file's own, taking as many as the next puzzle has."""
    count = sum(any(map(str.isalnum, line)) for line in later)
    filled = [at for at, line in enumerate(notes) if any(map(str.isalnum, line))]
    return notes[filled[-count] :] if 0 < count < len(filled) else notes


def _listed(piece: Piece, text: str) -> list[Piece]:
    if len(items := json_puzzles(text)) == 1:
        return [piece._replace(title=items[0][1] or piece.title)]
    return [Piece(item, "", None, title, author, piece.cap) for item, title, author in items]


def _linked(piece: Piece, line: str, *, alone: bool) -> list[Piece]:
    words = (word.strip("<>()\"'`,;") for word in line.split())
    links = list(dict.fromkeys(word for word in words if word != line and re.search(ANY_LINK, word)))
    if len(links) > 1:
        return [Piece(link, "", piece.line, cap=piece.cap) for link in links]
    if alone or not (links or re.match(r"[^:/]*[,;]", line)):
        return [piece]
    # The words that share its line name it. In Markdown or CSV, no space parts the last of them from it.
    before, link, after = line.partition((links or [line])[0])
    glued = re.match(r"[^]/]*(?=\]\()|[^,;:/]*(?=[,;])|", link)
    beside = (before + (glued[0] if glued else "")).strip(" \t<([\"'`|,;*-") or after.strip(" \t<>()\"'`|,;.")
    title, author = read_credits([beside], alone=False)
    return [piece._replace(title=title or piece.title, author=author or piece.author)]


def _tables(piece: Piece, text: str) -> Iterator[Piece]:
    starts = [table.start() for table in re.finditer(r"(?i)<table\b", text)][1:]
    line = piece.line or 1
    for start, end in pairwise([0, *starts, len(text)]):
        caption = re.search(r"(?i)<(?:caption|h[1-3])\b[^<>]*+>([^<]++)", text[start:end])
        title = caption and one_line(unescape(caption[1]))
        yield piece._replace(content=text[start:end], line=line, title=title)
        line += text.count("\n", start, end)
