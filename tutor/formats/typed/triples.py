"""A list of islands as rows of three numbers, however they are parted or bracketed."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.formats.detection import AROUND_TRIPLES, TRIPLE, TRIPLES_HEADING
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.island_lists import Listed, board_of
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.puzzle import Puzzle

_ENTRY = re.compile(rf"{TRIPLE}|(?P<other>[^\s,;\[\](){{}}]+)")


def read(text: str, options: Options) -> Puzzle:
    heading = re.match(TRIPLES_HEADING, text)
    rows_first = options.format == "row-column" or bool(
        options.format == "triples" and heading and heading[1][0] in "rRyY"
    )
    if options.format == "triples" and not heading:
        labels = {"x-y": "Read islands as x, y, number", "row-column": "Read islands as row, column, number"}
        raise format_error('expected a heading such as "x,y,number"', labels)
    blanked = re.sub(AROUND_TRIPLES, _blank, _blank(heading) + text[heading.end() :] if heading else text)
    islands: list[Listed] = []
    line, counted = 1, 0
    for entry in _ENTRY.finditer(blanked):
        if entry["other"]:
            raise InputError("expected an island as three numbers", *place_of(text, entry.start()))
        line, counted = line + text.count("\n", counted, entry.start()), entry.start()
        if len(islands) == MAX_SIDE**2:
            raise InputError(f"there are more islands than fit on {MAX_SIDE}x{MAX_SIDE}", line)
        first, second, number = map(int, entry.groups()[:3])
        x, y = (second, first) if rows_first else (first, second)
        islands.append(Listed(x, y, number, (line, None)))
    if _starts_with_size(islands):
        return board_of(islands[1:], (islands[0].x, islands[0].y)).finish(options.max_bridges)
    return board_of(islands).finish(options.max_bridges)


def _blank(match: re.Match[str]) -> str:
    """Spaces in its place, so that what follows keeps its line and column."""
    return re.sub(".", " ", match[0])


def _starts_with_size(entries: list[Listed]) -> bool:
    """Whether the first entry holds all the others and counts them."""
    if len(entries) < 3 or entries[0].number != len(entries) - 1:
        return False
    size, *islands = entries
    origin = int(all(island.x and island.y for island in islands))
    return all(island.x - origin < size.x and island.y - origin < size.y for island in islands)
