"""Hands the text of one puzzle to the reader of its format."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.detection import could_be_triples, detect_format
from hashi_tutor.formats.dividing.notes import credited, stated_cap
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.remedies import cause_of, format_error, reworded
from hashi_tutor.formats.sources import check_length
from hashi_tutor.formats.typed.plain_grid import check_not_a_scrap, read_plain_grid
from hashi_tutor.limits import MAX_BRIDGES
from hashi_tutor.records.puzzle import AnyPuzzle

_GRID_FORMATS = ("grid", "sized", "packed", "separated", "spaces", "stretched", "dashes", "drawing")
# These choose how a text is divided, and leave its format to be detected.
_DIVISIONS = ("joined", "apart")
# Each format's module has `read(text, options)`, and is imported only when it is needed.
_READERS = {
    "json": "json_files.json_reader",
    "tatham": "programs.tatham",
    "tatham-save": "programs.tatham_save",
    "puzzlink": "programs.puzzlink",
    "pzprv3": "programs.pzprv3",
    "penpa": "programs.penpa",
    "share-link": "share_links",
    "labelled": "typed.labelled",
    "web": "web_listing",
    "matrix": "typed.matrix",
    "html": "typed.html_table",
    **dict.fromkeys((*_GRID_FORMATS, *_DIVISIONS), "typed.grid"),
    "janko": "programs.janko",
    "pencilbox": "programs.pencilbox",
    "xy": "programs.xy",
    **dict.fromkeys(("triples", "x-y", "row-column"), "typed.triples"),
    "erthium": "programs.erthium",
    "bgs": "programs.bgs",
    **dict.fromkeys(("prolog", "prolog-xy", "prolog-rows"), "programs.prolog"),
    "conceptis": "programs.conceptis",
}
READ_FORMATS = ("text", *_READERS)
TYPED_FORMATS = ("text", "matrix", *_GRID_FORMATS, *_DIVISIONS)
_TABLES = ("matrix", "html", "json")
# In any other, a comment may give the cap.
_WITH_CAP = ("json", "tatham", "tatham-save", "share-link", "labelled", "web", "janko")


class Piece(NamedTuple):
    """The text of one puzzle, and what the text around it has said."""

    text: str
    line: int | None = 0  # how many lines came before it; None for an item of a JSON list
    title: str | None = None
    author: str | None = None
    cap: int | None = None
    doubt: InputError | None = None  # why it may not be one puzzle

    @property
    def first_line(self) -> int | None:
        """The first that is not blank."""
        blank = self.text.count("\n", 0, len(self.text) - len(self.text.lstrip()))
        return None if self.line is None else self.line + blank + 1


def check_options(format: object, max_bridges: object) -> None:
    if format is not None and format not in READ_FORMATS:
        raise InputError(f"there is no format {format!r}; choose from {', '.join(READ_FORMATS)}")
    if max_bridges is not None and (type(max_bridges) is not int or not 1 <= max_bridges <= MAX_BRIDGES):
        raise InputError(f"the most bridges on a link run from 1 to {MAX_BRIDGES}, not {max_bridges!r}")


def read_piece(piece: Piece, format: str | None, max_bridges: int | None) -> tuple[AnyPuzzle, bool]:
    """As `read_puzzle`, with its credits, and with errors placed in the whole text."""
    if piece.doubt:
        raise piece.doubt
    try:
        check_length(len(piece.text))
        format = None if piece.line is None and format == "json" else format
        puzzle, typed = read_puzzle(piece.text, format, max_bridges, piece.cap)
    except InputError as error:
        if piece.line == 0:
            raise
        if piece.line is None or error.line is None:
            raise reworded(error, cause_of(error), piece.first_line) from None
        raise reworded(error, cause_of(error), piece.line + error.line, error.column) from None
    return credited(puzzle, piece.title, piece.author), typed


def read_puzzle(
    text: str, format: str | None, max_bridges: int | None, noted_cap: int | None = None
) -> tuple[AnyPuzzle, bool]:
    """The puzzle, and whether it was typed by hand."""
    if not text.strip():
        raise InputError("the input is empty")
    unguided = format is None and max_bridges is None
    if unguided and noted_cap is None and (plain := read_plain_grid(text)):
        return plain, True
    format = _chosen_format(format, text)
    module = _READERS[format]
    if format in ("separated", "dashes", "drawing") and (found := detect_format(text)) in _TABLES:
        module = _READERS[found]
    if max_bridges is None and format not in _WITH_CAP:
        has_note = re.search("(?i)max[-_ ]?bridges|up to", text)
        max_bridges = (stated_cap(text.split("\n")) if has_note else None) or noted_cap
    read: Callable[[str, Options], AnyPuzzle] = import_module(f"{__package__}.{module}").read
    puzzle = read(text, Options(format, max_bridges))
    if unguided and format == "grid":
        check_not_a_scrap(text, puzzle)
    return puzzle, module.startswith("typed.") and format != "labelled"


def _chosen_format(given: str | None, text: str) -> str:
    if given and given not in ("text", *_DIVISIONS):
        return given
    found = detect_format(text)
    if given == "text":
        # Whatever `convert --to text` writes.
        return found if found in ("labelled", "web", "matrix") else "grid"
    if given:
        return given if found == "grid" else found
    if found in ("grid", "matrix") and could_be_triples(text):
        labels = {
            "x-y": "Read islands as x, y, number",
            "row-column": "Read islands as row, column, number",
            found: "Read a board 3 wide",
        }
        raise format_error("this could be a list of islands, or a board 3 wide", labels)
    return found
