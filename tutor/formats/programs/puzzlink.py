"""Links to puzz.link, pzv.jp and their kin. They are decoded here, never fetched."""

import re
from urllib.parse import unquote

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import Draft, Options, Place, draft_of, shifted
from hashi_tutor.formats.programs import pzprv3
from hashi_tutor.formats.remedies import reworded
from hashi_tutor.formats.signs import PZPR_LINK, URL
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.puzzle import Puzzle

_WATER_RUNS = "ghijklmnopqrstuvwxyz"
_LINK = rf"(?:{PZPR_LINK})(?:[^\s<>\"'`)\[\]*|!。、」』”’]|(?<=[0-9./-]) (?=[0-9./-]))*+"
_SIZE = r"(?P<first>[0-9]{1,9})/(?P<second>[0-9]{1,9})(?:/(?P<body>.*))?"
_BOARD = re.compile(rf"[^/]*/(?P<variant>v:[^/]*/)?(?:[^/0-9][^/]*/|/)?{_SIZE}")
_KANPEN = re.compile(rf"hashi\.html\?(?:(?P<rows_first>problem=)|pzpr=[^/]*/){_SIZE}")
_CELLS = re.compile(r"(?P<water>[g-z])|(?P<number>[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3})|\.|(?P<other>.)")
# Mail and terminals break a long link over lines.
_WRAPPED = r"(?: *+\n *+[0-9a-z.]++(?= *+(?:\n|\Z)))++"
_NO_GRID = (
    "this link holds no Hashi grid, and links are never fetched; "
    "give a puzz.link address or a game ID, or type the grid"
)


def read(text: str, options: Options) -> Puzzle:
    pzprv3.check_not_variant(unquote(text))
    # Mail and search sites wrap a link in one of their own.
    text = text if re.search(_LINK, text) else unquote(text)
    if not (match := only_match(_LINK, text, "link", repeats=True)):
        other = re.search(r"[?&]([a-z][\w-]{1,20})/(?:\w{1,9}/)?[0-9]+/[0-9]+", text)
        link = re.search(URL, text)
        cause = f"this link is for a puzzle of {other[1]}, not of Hashi" if other else _NO_GRID
        raise InputError(cause, *place_of(text, link.start() if link else 0))
    place = place_of(text, match.start())
    # Whatever follows & or # is for the site that passed the link on, and would otherwise pass for clues.
    link_text = unquote(re.split("[&#]", match[0], maxsplit=1)[0])
    if link_text.startswith("pzprv3"):
        draft = _read_file(link_text, place)
    else:
        link_text = re.split("[&# ]|(?<!html)[?]", link_text, maxsplit=1)[0]
        draft = _read_board(link_text, place, re.match(_WRAPPED, text[match.end() :]))
    return draft.finish(options.max_bridges)


def write(puzzle: Puzzle) -> str:
    body = draft_of(puzzle).pack_cells(lambda number: "." if number is None else f"{number:x}", _WATER_RUNS)
    return f"https://puzz.link/p?hashi/{puzzle.width}/{puzzle.height}/{body}"


def _read_file(text: str, place: Place) -> Draft:
    try:
        return pzprv3.read_board(text)
    except InputError as error:
        raise reworded(error, error.fault, *place) from None


def _read_board(link: str, place: Place, below: re.Match[str] | None) -> Draft:
    match = _KANPEN.fullmatch(link) or _BOARD.fullmatch(link)
    if not match:
        raise InputError("this link has no size; expected hashi/COLUMNS/ROWS/CELLS", *place)
    if match.groupdict().get("variant"):
        raise InputError(pzprv3.VARIANT, *place)
    if not (body := (match["body"] or "").rstrip("/,;=")):
        raise InputError("this link is for an empty board", *place)
    if match.groupdict().get("rows_first"):
        return _read_file(f"pzprv3/hashi/{match['first']}/{match['second']}/{body.replace('_', ' ')}", place)
    draft = Draft(int(match["first"]), int(match["second"]), place)
    place = shifted(place, match.start("body"))
    _add_islands(draft, _whole_body(body, below[0].split() if below else [], draft, place), place)
    return draft


def _whole_body(body: str, below: list[str], draft: Draft, place: Place) -> str:
    """The cells with any that were wrapped onto the lines below. A link cut short would pass for water."""
    missing = draft.width * draft.height - _count_cells(body)
    if missing <= 0:
        return body
    for count, line in enumerate(below[:missing], 1):
        if (missing := missing - _count_cells(line)) == 0:
            return body + "".join(below[:count])
    if body.endswith(("...", "…")) or (below and re.search("[0-9]", below[0])):
        cause = f"the link stops before the end of its {draft.width}x{draft.height} board; was it cut short?"
        raise InputError(cause, *shifted(place, len(body.rstrip(".…"))))
    return body


def _count_cells(body: str) -> int:
    return sum(_WATER_RUNS.find(cell[0]) + 1 or 1 for cell in _CELLS.finditer(body[: 4 * MAX_SIDE**2]))


def _add_islands(draft: Draft, body: str, place: Place) -> None:
    """A body that stops early leaves water, as it does in the site's own player."""
    index = 0
    for cell in _CELLS.finditer(body):
        here = shifted(place, cell.start())
        if cell["other"]:
            raise InputError(f"{cell[0]!r} cannot be among the cells of a Hashi link", *here)
        if cell["water"]:
            index += _WATER_RUNS.index(cell[0]) + 1
        elif index < draft.width * draft.height:
            number = int(cell[0].lstrip("-+"), 16) if cell["number"] else None
            draft.add_island(draft.cell_at(index), number, here)
            index += 1
        elif body[cell.start() :] != ".":  # the full stop of a sentence
            raise InputError(f"the link has more cells than its {draft.width}x{draft.height} board", *here)
