"""Content as a list of entries, one a puzzle, each of which is read by itself."""

from functools import lru_cache
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import plain_text
from hashi_tutor.formats.dividing import divide
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.sources import check_length
from hashi_tutor.formats.table import READ_FORMATS, Piece, read_piece
from hashi_tutor.limits import MAX_BRIDGES, MAX_COLLECTION_BYTES
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.scan import Scan, Shown
from hashi_tutor.vision.scanning import scan_all
from hashi_tutor.vision.sniffing import is_picture

# Only reading a picture tells how many boards it holds, which a command may ask before it takes one.
_scans = lru_cache(1)(scan_all)


class Found(NamedTuple):
    puzzle: AnyPuzzle
    typed: bool = False  # it was a typed grid, whose reading a user may want to see
    scan: Scan | None = None


class Entry(NamedTuple):
    """One puzzle, not yet read. It can be sent to another process."""

    piece: Piece | None
    options: Options
    content: bytes = b""  # of a picture, which has no piece
    scan: Scan | None = None

    @property
    def title(self) -> str | None:
        return self.piece.title if self.piece else None

    def read(self) -> Found:
        """An error gives its line in the whole content."""
        if self.piece:
            return Found(*read_piece(self.piece, self.options))
        seen = self.scan
        assert seen
        if (cap := self.options.max_bridges) in (None, seen.puzzle.max_bridges):
            return Found(seen.puzzle, scan=seen)
        # As JSON, the board takes another cap as any file does.
        return Found(read_piece(Piece(seen.puzzle.model_dump_json()), Options("json", cap))[0], scan=seen)


def split_entries(
    content: str | bytes,
    *,
    format: str | None = None,
    max_bridges: int | None = None,
    numbers: Shown | None = None,
) -> list[Entry]:
    """At least one entry. Only a fault in the content as a whole is raised here."""
    if format is not None and format not in READ_FORMATS:
        raise InputError(f"there is no format {format!r}; choose from {', '.join(READ_FORMATS)}")
    if max_bridges is not None and (type(max_bridges) is not int or not 1 <= max_bridges <= MAX_BRIDGES):
        raise InputError(f"the most bridges on a link run from 1 to {MAX_BRIDGES}, not {max_bridges!r}")
    options = Options(format or "", max_bridges)
    if isinstance(content, bytes) and is_picture(content[:16]):
        return [Entry(None, options, content, seen) for seen in _scans(content, numbers=numbers)]
    check_length(len(content), MAX_COLLECTION_BYTES)
    return [Entry(piece, options) for piece in divide(plain_text(content), options)]


def pick_entry(entries: list[Entry], number: int | None) -> Entry:
    """The entry of this number, from 1, or with None the only one."""
    count = f"{len(entries)} puzzle{'s' * (len(entries) > 1)}"
    if number is None and len(entries) > 1:
        line = entries[1].piece.line if entries[1].piece else None
        here = ", and the second starts here" if line else ""
        raise InputError(f"this holds {count}{here}; give one at a time", line)
    if number is not None and not 1 <= number <= len(entries):
        raise InputError(f"there is no puzzle #{number}: this holds {count}, counted from 1")
    return entries[0 if number is None else number - 1]
