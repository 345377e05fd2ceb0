"""Every format that is read: its sign, its extent and its reader."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats import extents, share_links, signs
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.drawings import labelled, webs
from hashi_tutor.formats.extents import Extent, lines_like, one_line, the_rest, wrapped
from hashi_tutor.formats.json_files import json_reader
from hashi_tutor.formats.notes import credited
from hashi_tutor.formats.programs import island_lists, keyed, penpa, puzzlink, pzprv3, tatham, tatham_save
from hashi_tutor.formats.remedies import reworded
from hashi_tutor.formats.sources import check_length
from hashi_tutor.formats.typed import bands, grid, html_table, matrix
from hashi_tutor.formats.typed.parts import Part
from hashi_tutor.records.puzzle import AnyPuzzle


class Format(NamedTuple):
    read: Callable[[str, Options], AnyPuzzle]
    sign: str = "(?!)"  # matches from the start of a puzzle's first line
    extent: Extent = one_line
    states_cap: bool = False  # otherwise a note may give the cap
    needs_notes: bool = False  # its reader must see the lines above the sign


class Piece(NamedTuple):
    """One puzzle of a text, and what the text around it has said."""

    content: str | Part  # a typed grid is already sorted into rows
    format: str = ""
    line: int | None = 1  # where it starts; None for an item of a JSON list
    title: str | None = None
    author: str | None = None
    cap: int | None = None


def _read_inner(text: str, max_bridges: int | None) -> AnyPuzzle:
    return read_piece(Piece(text), Options("", max_bridges))[0]


_read_json = partial(json_reader.read, read_inner=_read_inner)
_read_share_link = partial(share_links.read, read_inner=_read_inner)
_FIELDS = r"\s*(?:-?[0-9]{1,3}|\S)(?:[ /]+(?:-?[0-9]{1,3}|\S))*[ /]*$"
_PZPR_LINES = rf"""{_FIELDS}|[a-z]+/?$|(?:info|history|v):|TrialData|["\[\]{{}}](?!"format)"""
_JANKO = signs.JANKO_PROBLEM + r"\s++\S++ "
_JANKO_LINES = rf"{_FIELDS}|(?:\[?(?:solution|moves|end)\]?|\S*;\S*)$"
_WEB_LINES = r"(?:Centre|Ring [0-9]+|Threads|Crosses):|(?:Hub|[A-Z][0-9])[-x]"
_SAVE_LINES = r"(?!SAVEFILE)[A-Z0-9_]{1,8} *:[0-9]+:"
# A line of JSON may have lost its start, and a game ID its size. Each is still an entry, to be refused.
_JSON = r"""\s*+(?:\{\s*+(?![{0-9\s]|"[-0-9.]{3})|\[\s*+(?:\{|\[\s*+\[))|(?=.*?": ).*+(?<=[\]}]\})"""
_SPOILT_ID = r"(?:[0-9]+x\S* ?)?(?=.*[a-np-w])[a-z]?(?:[1-9]++[a-z]++){4}\w*+$"
_GAME_ID = rf"(?m).*?(?:{signs.TATHAM_LINK}|{signs.BARE_ID}(?![0-9]++#))|{_SPOILT_ID}"
_PZPR_LINK = rf".*?(?:{signs.PZPR_LINK})|\S*\?[a-z][\w-]+/[0-9]+/[0-9]"  # or one to another kind of puzzle
_TWO_SIDES = r"(?: *+[1-9][0-9]{0,2} *+\n){2}[1-9. ]++\n"
_SLASHES = rf"(?m)(?! *{signs.DATE})[-0-9.?*_ ,|=]{{3,}}+(?:/[-0-9.?*_ ,|=H\"]{{3,}}+)++/?$"

# The first sign that matches decides. Lines with no sign are typed grids, and the notes around them.
FORMATS = {
    "labelled": Format(labelled.read, signs.COLUMN_LETTERS, extents.drawing, states_cap=True),
    "web": Format(webs.read, signs.WEB_HEADING, lines_like(_WEB_LINES), states_cap=True),
    "tatham-save": Format(tatham_save.read, r" *+SAVEFILE *+:", lines_like(_SAVE_LINES), states_cap=True),
    "json": Format(_read_json, _JSON, extents.brackets, states_cap=True),
    "pzprv3": Format(pzprv3.read, signs.PZPR_FILE, lines_like(_PZPR_LINES), needs_notes=True),
    "bgs": Format(island_lists.read_bgs, r"(?m) *+FIELD *+$", the_rest),
    "janko": Format(keyed.read_janko, _JANKO, lines_like(_JANKO_LINES), True, True),
    "xy": Format(island_lists.read_xy, signs.XY_HEADING, lines_like(r"[0-9]+\s*,|#(?!.*\(xy\))")),
    "triples": Format(island_lists.read_triples, signs.TRIPLES_HEADING + r"(?=\s*+[0-9])", the_rest),
    "erthium": Format(keyed.read_erthium, signs.ERTHIUM),
    "prolog": Format(island_lists.read_prolog, r" *+island *+\(", the_rest),
    "html": Format(html_table.read, r"(?i).{0,2000}?<(?:table|tr)[\s>]", extents.table, needs_notes=True),
    "matrix": Format(matrix.read, signs.MATRIX_START, extents.matrix, needs_notes=True),
    "penpa": Format(penpa.read, f".*?(?:{signs.PENPA_LINK})", wrapped(r"[\w+/=%&]{20,}+")),
    "share-link": Format(_read_share_link, f".*?{signs.SHARE_LINK}", states_cap=True),
    "tatham": Format(tatham.read, _GAME_ID, states_cap=True),
    "puzzlink": Format(puzzlink.read, _PZPR_LINK, wrapped(r"(?![0-9.]{6,}$)(?=\D*+[0-9])[0-9a-z.]++")),
    "grid": Format(bands.read, _SLASHES),
    "pencilbox": Format(pzprv3.read_pencilbox, _TWO_SIDES, extents.two_grids),
    "conceptis": Format(island_lists.read_xml, r"(?i) *+<(?:\?xml(?!(?s:.*)html)|puzzle\s)", the_rest),
}
LINKS = ("penpa", "share-link", "tatham", "puzzlink")
# These could be the title or the source of a grid, so they count only where a text has nothing else.
_WEAK_SIGNS = (
    ("conceptis", r"\A\s*+<(?:\?xml|!DOCTYPE|!doctype|[A-Za-z]\w*+[\s>])"),
    ("puzzlink", f"{signs.PZPR_VARIANT}|{signs.URL}"),
    ("tatham", signs.BARE_ID),
    ("tatham", r"\A\s*+(?=[0-9A-G]*+[a-z])(?=[a-z]*+[1-9])(?![0-9]++x[0-9]++\s*+\Z)[1-9a-zA-G]{6,}+\s*+\Z"),
)
# Values of --format that choose one reading of a format.
_CHOICES = {
    **dict.fromkeys(("text", *grid.MEANINGS, "joined", "apart"), "grid"),
    **dict.fromkeys(("x-y", "row-column"), "triples"),
    **dict.fromkeys(("prolog-xy", "prolog-rows"), "prolog"),
}
READ_FORMATS = (*FORMATS, *_CHOICES)
_TYPED = ("grid", "matrix", "html", "triples")


def format_chosen(options: Options) -> str:
    return _CHOICES.get(options.format, options.format)


def format_starting(text: str) -> str:
    """The format whose sign is on the first of these lines, if any is."""
    return next((name for name, format in FORMATS.items() if re.match(format.sign, text)), "")


def weakly_signed(text: str) -> str:
    return next((name for name, sign in _WEAK_SIGNS if re.search(sign, text)), "")


def read_piece(piece: Piece, options: Options) -> tuple[AnyPuzzle, bool]:
    """The puzzle, and whether it was typed by hand. An error is placed in the whole text."""
    content, noted = piece.content, options._replace(max_bridges=options.max_bridges or piece.cap)
    if isinstance(content, Part):
        return credited(grid.read_part(content, noted), piece.title, piece.author), True
    try:
        check_length(len(content))
        if not content.strip():
            raise InputError("the input is empty")
        name = piece.format or format_starting(content.lstrip("\n")) or weakly_signed(content) or "grid"
        chosen = format_chosen(options)
        # A way to cut rows into cells says nothing against a format that has rows of its own.
        is_kept = chosen == "grid" and (name not in LINKS or options.format in ("joined", "apart"))
        name = name if not chosen or is_kept or (piece.line is None and chosen == "json") else chosen
        puzzle = FORMATS[name].read(content, options if FORMATS[name].states_cap else noted)
    except InputError as error:
        if piece.line == 1:
            raise
        if piece.line is None or error.line is None:
            raise reworded(error, error.fault, piece.line) from None
        raise reworded(error, error.fault, piece.line + error.line - 1, error.column) from None
    return credited(puzzle, piece.title, piece.author), name in _TYPED
