"""Hands content to the reader of its format."""

import re
from collections.abc import Callable
from importlib import import_module

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import plain_text
from hashi_tutor.formats.detection import could_be_triples, detect_format
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.sources import check_length
from hashi_tutor.formats.typed.plain_grid import read_plain_grid
from hashi_tutor.limits import MAX_BRIDGES
from hashi_tutor.records.puzzle import AnyPuzzle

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
    **dict.fromkeys(
        ("grid", "sized", "packed", "separated", "spaces", "stretched", "dashes", "drawing"), "typed.grid"
    ),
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
# These have no cap of their own, so a comment may give one, as it does in a typed grid.
_WITHOUT_CAP = ("matrix", "xy", "triples", "prolog", "bgs", "erthium", "puzzlink", "pzprv3")


def parse(content: str | bytes, *, format: str | None = None, max_bridges: int | None = None) -> AnyPuzzle:
    """The puzzle that this content holds. It is never taken as a path, and nothing is fetched."""
    if format is not None and format not in READ_FORMATS:
        raise InputError(f"there is no format {format!r}; choose from {', '.join(READ_FORMATS)}")
    if max_bridges is not None and not 1 <= max_bridges <= MAX_BRIDGES:
        raise InputError(f"--max-bridges runs from 1 to {MAX_BRIDGES}, not {max_bridges}")
    check_length(len(content))
    text = plain_text(content)
    if not text.strip():
        raise InputError("the input is empty")
    if format is None and max_bridges is None and (puzzle := read_plain_grid(text)):
        return puzzle
    format = _chosen_format(format, text)
    module = _READERS[format]
    if format in ("separated", "dashes", "drawing") and detect_format(text) == "matrix":
        module = "typed.matrix"
    if max_bridges is None and module.rpartition(".")[2] in _WITHOUT_CAP:
        max_bridges = _noted_cap(text)
    read: Callable[[str, Options], AnyPuzzle] = import_module(f"{__package__}.{module}").read
    return read(text, Options(format, max_bridges))


def read_puzzle(text: str, format: str | None, max_bridges: int | None) -> tuple[AnyPuzzle, bool]:
    return parse(text, format=format, max_bridges=max_bridges), False


def _chosen_format(given: str | None, text: str) -> str:
    if given == "text":
        # Whatever `convert --to text` writes.
        return found if (found := detect_format(text)) in ("labelled", "web", "matrix") else "grid"
    if given:
        return given
    found = detect_format(text)
    if found in ("grid", "matrix") and could_be_triples(text):
        raise InputError(
            "this could be a list of islands as x, y, number (--format x-y) or as row, column, number "
            f"(--format row-column), or a board 3 wide (--format {found})"
        )
    return found


def _noted_cap(text: str) -> int | None:
    if not re.search("(?i)max[-_ ]?bridges", text):
        return None
    from hashi_tutor.formats.typed.finding_rows import stated_cap

    return next(filter(None, map(stated_cap, text.split("\n"))), None)
