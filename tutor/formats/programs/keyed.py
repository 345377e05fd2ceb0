"""Puzzles that come with their answer key. That is left out, as it is no player's marks."""

import re
from itertools import takewhile

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import Draft, Options, shifted
from hashi_tutor.formats.signs import ERTHIUM, JANKO_PROBLEM
from hashi_tutor.formats.typed.cell_grid import cell_canvas, read_canvas
from hashi_tutor.formats.typed.lines import Line, check_lines, filled
from hashi_tutor.formats.typed.splitting import cut_rows
from hashi_tutor.formats.typed.symbols import DASHES
from hashi_tutor.records.puzzle import Puzzle

_SECTION = re.compile(r"\s*\[?[a-z]{3,}\]?\s*")
_SETTING = re.compile(r"^ *(size|rows|cols|depth) +([0-9]{1,6}) *$", re.MULTILINE)


def read_janko(text: str, options: Options) -> Puzzle:
    """The data of a janko.at page: settings, then `problem` and `solution` sections."""
    if not (heading := only_match(JANKO_PROBLEM, text, "problem")):
        raise InputError('expected a line that says "problem", above the grid')
    start = text.count("\n", 0, heading.start()) + 1
    below = filled([Line(*line) for line in enumerate(text.split("\n")[start:], start + 1)])
    check_lines(lines := list(takewhile(lambda line: not _SECTION.fullmatch(line.text), below)))
    rows = cut_rows(lines, " ")
    for row in rows:
        for index, symbol in enumerate(row.symbols):
            if symbol.isalpha():
                cause = "letters as clues belong to the cipher variant, whose rules are not taught here"
                raise InputError(cause, *row.place(index))
    draft = read_canvas(cell_canvas(rows), DASHES)
    settings = {name: int(value) for name, value in _SETTING.findall(text)}
    for name, length in (("rows", draft.height), ("cols", draft.width)):
        if (stated := settings.get(name, settings.get("size", length))) != length:
            raise InputError(f"the settings give {stated} {name}, but the problem has {length}", start)
    draft.stated_cap = settings.get("depth")
    return draft.finish(options.max_bridges)


def read_erthium(text: str, options: Options) -> Puzzle:
    """`WIDTH;;HEIGHT;;CELLS;;SOLUTION`, with the cells column by column."""
    if not (match := only_match(ERTHIUM, text, "puzzle")):
        raise InputError("expected WIDTH;;HEIGHT;;CELLS, such as 3;;1;;101")
    draft = Draft(int(match[1]), int(match[2]), place_of(text, match.start()))
    cells, place = match[3], place_of(text, match.start(3))
    if len(cells) != draft.width * draft.height:
        board = f"a {draft.width}x{draft.height} board has {draft.width * draft.height}"
        raise InputError(f"there are {len(cells)} cells, but {board}", *place)
    for index, digit in enumerate(cells):
        if digit != "0":
            draft.add_island(divmod(index, draft.height), int(digit), shifted(place, index))
    return draft.finish(options.max_bridges)
