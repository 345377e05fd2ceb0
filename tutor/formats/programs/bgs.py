"""`.bgs` files: a FIELD, its ISLANDS, and the BRIDGES that a player has drawn."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Draft, Options, ordered_pair, pair_name
from hashi_tutor.records.puzzle import Puzzle

_NUMBER = "([0-9]{1,9})"
# Each section's entries, without their spaces, and how to describe one.
_SECTIONS = {
    "FIELD": (re.compile(rf"{_NUMBER}x{_NUMBER}\|{_NUMBER}"), "WIDTH x HEIGHT | ISLANDS"),
    "ISLANDS": (re.compile(rf"\({_NUMBER},{_NUMBER}\|{_NUMBER}\)"), "( COLUMN, ROW | NUMBER )"),
    "BRIDGES": (re.compile(rf"\({_NUMBER},{_NUMBER}\|(true|false)\)"), "( ISLAND, ISLAND | true or false )"),
}
_Entry = tuple[int, int, str, int]  # two numbers, what follows the bar, and the line


def read(text: str, options: Options) -> Puzzle:
    sections = _read_sections(text)
    if len(sections["FIELD"]) != 1:
        raise InputError(f"expected one FIELD, as {_SECTIONS['FIELD'][1]}")
    width, height, count, line = sections["FIELD"][0]
    draft = Draft(width, height, (line, None))
    if int(count) != len(sections["ISLANDS"]):
        raise InputError(f"the field has {count} islands, but {len(sections['ISLANDS'])} are listed", line)
    for column, row, number, line in sections["ISLANDS"]:
        draft.add_island((column, row), int(number), (line, None))
    cells, pairs = list(draft.islands), set(draft.pairs())
    for first, second, is_double, line in sections["BRIDGES"]:
        if max(first, second) >= len(cells):
            raise InputError(f"there is no island {max(first, second)}; they count from 0", line)
        pair = ordered_pair(cells[first], cells[second])
        if pair not in pairs or pair in draft.marks:
            fault = "are joined twice" if pair in pairs else "are not neighbours in a row or a column"
            raise InputError(f"{pair_name(pair)} {fault}", line)
        draft.add_mark(pair, 2 if is_double == "true" else 1, (line, None))
    return draft.finish(options.max_bridges)


def _read_sections(text: str) -> dict[str, list[_Entry]]:
    sections: dict[str, list[_Entry]] = {name: [] for name in _SECTIONS}
    section = "FIELD"
    for number, line in enumerate(text.split("\n"), 1):
        entry = "".join(line.partition("#")[0].split())
        pattern, shape = _SECTIONS[section]
        if entry in _SECTIONS:
            section = entry
        elif match := pattern.fullmatch(entry):
            sections[section].append((int(match[1]), int(match[2]), match[3], number))
        elif entry:
            raise InputError(f"expected {shape} under {section}", number, 1)
    return sections
