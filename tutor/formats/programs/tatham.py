"""Game IDs of Simon Tatham's Bridges, bare or in a link."""

import re
from urllib.parse import unquote

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import Draft, Options, Place, draft_of, shifted
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.signs import GAME_ID, TATHAM_LINK
from hashi_tutor.limits import MAX_BRIDGES
from hashi_tutor.records.puzzle import Puzzle

_NUMBERS = "123456789ABCDEFG"
_WATER_RUNS = "abcdefghijklmnopqrstuvwxyz"
_ID = rf"(?:{TATHAM_LINK}|(?<![\w:])(?={GAME_ID})(?![0-9]++:[0-9]++\b))([^\s<>\"'`)\]&?]*+)"
_PARAMETERS = re.compile(
    r"(?P<width>[0-9]{1,9})(?:x(?P<height>[0-9]{1,9}))?(?:i[0-9]*)?(?:e[0-9]*)?"
    r"(?:m(?P<cap>[0-9]{1,9}))?(?P<no_loops>L)?(?:d[0-9]*)?"
)
_WHERE_ID_IS = "in Bridges, choose Game > Specific (on the web, the link by game ID) and copy the ID"


def read(text: str, options: Options) -> Puzzle:
    if not (match := only_match(_ID, text, "game ID", repeats=True)):
        # Some sites keep the size apart, and a count of cells does not fix it.
        cause = "expected a game ID with its size first, as in 5x3m2:4a4a1e3a3a1"
        raise format_error(cause, {"packed": "Read it as one row of a grid"}, 1)
    game_id = unquote(match[1]).rstrip(".,;!*|。、」")
    place = place_of(text, match.start(1))
    parameters, sign, description = (*re.split("([:#])", game_id, maxsplit=1), "", "")[:3]
    if not sign:
        raise InputError(f"this link holds no grid; {_WHERE_ID_IS}", *place, code="no-grid")
    draft = empty_board(parameters, place)
    if sign == "#":
        command = f"sgt-bridges --generate 1 '{game_id[:80]}'"
        cause = f"this is a random seed, which holds no grid; {_WHERE_ID_IS}"
        raise InputError(cause, *place, code="no-grid", advice=f"or run {command}")
    add_islands(draft, description, place_of(text, match.end(1) - len(description)))
    return draft.finish(options.max_bridges)


def write(puzzle: Puzzle) -> str:
    body = draft_of(puzzle).pack_cells(lambda number: _NUMBERS[(number or 0) - 1], _WATER_RUNS)
    return f"{puzzle.width}x{puzzle.height}m{puzzle.max_bridges}:{body}"


def empty_board(parameters: str, place: Place) -> Draft:
    match = _PARAMETERS.fullmatch(parameters)
    if (match and match["no_loops"]) or re.fullmatch("[0-9xiemd]*L[0-9Liemd]*", parameters):
        cause = 'this is the no-loops variant of Bridges ("L"), whose rules are not taught here'
        raise InputError(cause, *place)
    if not match:
        cause = f"{parameters[:30]!r} is not a game's parameters"
        raise InputError(f"{cause}: expected WxH, then i, e, m and d in that order", *place)
    cap = int(match["cap"]) if match["cap"] else None
    if cap is not None and not 1 <= cap <= MAX_BRIDGES:
        raise InputError(f"m{cap}: a link holds from 1 to {MAX_BRIDGES} bridges", *place)
    return Draft(int(match["width"]), int(match["height"] or match["width"]), place, stated_cap=cap)


def add_islands(draft: Draft, description: str, place: Place) -> None:
    cells = draft.width * draft.height
    board = f"a {draft.width}x{draft.height} board has {cells}"
    index = 0
    for offset, character in enumerate(description):
        here = shifted(place, offset)
        if character not in _NUMBERS + _WATER_RUNS:
            raise InputError(f"{character!r} cannot be in a game ID, which has 1-9, A-G and a-z", *here)
        start, index = index, index + (_WATER_RUNS.find(character) + 1 or 1)
        if index > cells:
            raise InputError(f"the game ID has too many cells: {board}", *here)
        if character in _NUMBERS:
            draft.add_island(draft.cell_at(start), _NUMBERS.index(character) + 1, here)
    if index < cells:
        cause = f"the game ID stops after {index} cells, but {board}; was it cut short?"
        raise InputError(cause, *shifted(place, len(description)))
