"""Prolog facts, `island(X, Y, Number).`, counted from 0."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.island_lists import Listed, board_of
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.records.puzzle import Puzzle

_FACT = re.compile(r"island *\( *([0-9]{1,9}) *, *([0-9]{1,9}) *, *([0-9]{1,9}) *\) *\.|\S+")


def read(text: str, options: Options) -> Puzzle:
    islands = []
    for number, line in enumerate(text.split("\n"), 1):
        for fact in _FACT.finditer(line.partition("%")[0]):
            place = (number, fact.start() + 1)
            if not fact[1]:
                raise InputError("expected a fact such as island(0, 2, 4).", *place)
            islands.append(Listed(int(fact[1]), int(fact[2]), int(fact[3]), place))
    if options.format == "prolog-rows":
        islands = [Listed(row - 1, column - 1, number, place) for column, row, number, place in islands]
    elif options.format == "prolog" and islands and all(island.x and island.y for island in islands):
        labels = {"prolog-xy": "Read x and y from 0", "prolog-rows": "Read row and column from 1"}
        cause = "no island is in row or column 0, so these could count from 0 or from 1"
        raise format_error(cause, labels, *islands[0].place)
    return board_of(islands).finish(options.max_bridges)
