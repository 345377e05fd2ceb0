"""Content as a list of entries, one a puzzle, each of which is read by itself."""

import re
from typing import TYPE_CHECKING, NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import plain_text
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.reading import Piece, check_options, read_piece
from hashi_tutor.formats.sources import check_length
from hashi_tutor.limits import MAX_COLLECTION_BYTES, MAX_SIDE
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.vision.sniffing import is_picture

if TYPE_CHECKING:
    from hashi_tutor.records.scan import Scan


class Found(NamedTuple):
    puzzle: AnyPuzzle
    typed: bool = False  # it was a typed grid, whose reading a user may want to see
    scan: "Scan | None" = None


class Entry(NamedTuple):
    """One puzzle, not yet read. It can be sent to another process."""

    piece: Piece | None
    content: bytes = b""  # of a picture, which has no piece
    format: str | None = None
    max_bridges: int | None = None

    @property
    def title(self) -> str | None:
        return self.piece.title if self.piece else None

    def read(self) -> Found:
        """An error gives its line in the whole content."""
        if self.piece:
            return Found(*read_piece(self.piece, self.format, self.max_bridges))
        from hashi_tutor.vision.scanning import scan

        seen = scan(self.content)
        if self.max_bridges in (None, seen.puzzle.max_bridges):
            return Found(seen.puzzle, scan=seen)
        # As JSON, the board takes another cap as any file does.
        return Found(read_piece(Piece(seen.puzzle.model_dump_json()), "json", self.max_bridges)[0], scan=seen)


def split_entries(
    content: str | bytes, *, format: str | None = None, max_bridges: int | None = None
) -> list[Entry]:
    """At least one entry. Only a fault in the content as a whole is raised here."""
    check_options(format, max_bridges)
    if isinstance(content, bytes) and content[:1] not in b"0123456789.- " and is_picture(content[:16]):
        return [Entry(None, content, format, max_bridges)]
    check_length(len(content), MAX_COLLECTION_BYTES)
    text = plain_text(content)
    if _is_one_grid(text):
        return [Entry(Piece(text), b"", format, max_bridges)]
    from hashi_tutor.formats.dividing.pieces import divide

    return [
        Entry(piece, b"", format, max_bridges) for piece in divide(text, Options(format or "", max_bridges))
    ]


def pick_entry(entries: list[Entry], number: int | None) -> Entry:
    """The entry of this number, from 1, or with None the only one."""
    count = f"{len(entries)} puzzle{'s' * (len(entries) > 1)}"
    if number is None and len(entries) > 1:
        line = entries[1].piece.first_line if entries[1].piece else None
        here = ", and the second starts here" if line else ""
        raise InputError(f"this holds {count}{here}; give one at a time", line)
    if number is not None and not 1 <= number <= len(entries):
        raise InputError(f"there is no puzzle #{number}: this holds {count}, counted from 1")
    return entries[0 if number is None else number - 1]


def _is_one_grid(text: str) -> bool:
    """The commonest content needs no dividing: one word, or rows of one length under one line at most."""
    top, *rows = text.rstrip().split("\n", MAX_SIDE + 1)
    if not rows:
        return top.isascii() and top[:1].isalnum() and " " not in top and "," not in top and "[" not in top
    lengths = set(map(len, map(str.strip, rows)))
    if len(lengths) > 1 or 0 in lengths or not re.fullmatch(r"[-0-9. \n]++", text):
        return False
    # A date, a rule of dashes and a narrow grid's size line all need a closer look.
    is_top_plain = len(top) in lengths or top.replace(" ", "").isdigit()
    width = len(rows[0].split()) if " " in rows[0].strip() else len(rows[0].strip())
    if len(top.strip()) in lengths and len(rows) > width and (len(rows) + 1) % width == 0:
        return False  # it may be square grids, end to end
    is_wide = " " not in text or min(lengths) > 7
    return is_top_plain and is_wide and "---" not in text
