"""Lists of islands as three numbers each: bare, under `# W:H (xy)`, as Prolog facts, in XML or in `.bgs`."""

import re
from xml.etree import ElementTree

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.formats.draft import NOWHERE, Draft, Listed, Options, board_of, pair_name, whole_number
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.signs import TRIPLES_HEADING, XY_HEADING
from hashi_tutor.formats.typed.doubts import LIST_ORDERS
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.puzzle import Puzzle

_TRIPLE = r"(?<![\w.])" + r"[ \t,;]++".join(["([0-9]{1,9}+)"] * 3) + r"(?![ \t,;]*+[\w.])"
_FACT = rf"island *\( *{_TRIPLE} *\) *\."
# A title, and the name that a program gives its list.
_NAME = r"[A-Za-z_][^\n=]{0,60}=(?: *+[\w.]{1,20}\()?|\w{1,60}: *+(?=\[)"
_ABOVE = rf"(?:\s*+(?:(?:#|//|%).*|{_NAME}|(?=.*?[A-Za-z]{{2}})[A-Za-z].*))*+"
_NUMBER = "([0-9]{1,9})"
# The entries of each section of `.bgs`, without their spaces, and how to describe one.
_SECTIONS = {
    "FIELD": (re.compile(rf"{_NUMBER}x{_NUMBER}\|{_NUMBER}"), "WIDTH x HEIGHT | ISLANDS"),
    "ISLANDS": (re.compile(rf"\({_NUMBER},{_NUMBER}\|{_NUMBER}\)"), "( COLUMN, ROW | NUMBER )"),
    "BRIDGES": (re.compile(rf"\({_NUMBER},{_NUMBER}\|(true|false)\)"), "( ISLAND, ISLAND | true or false )"),
}
_Entry = tuple[int, int, str, int]  # two numbers, what follows the bar, and the line


def read_triples(text: str, options: Options) -> Puzzle:
    heading, is_told = re.match(TRIPLES_HEADING, text), options.format in LIST_ORDERS
    if not (is_told or heading):
        raise format_error('expected a heading such as "x,y,number"', LIST_ORDERS)
    above = heading or re.match(_ABOVE, text)
    islands = _islands(text, above.end() if above else 0, _TRIPLE, "an island as three numbers")
    if options.format == "row-column" or (not is_told and heading and heading[1][0] in "rRyY"):
        islands = [island._replace(x=island.y, y=island.x) for island in islands]
    # The first entry is a size if it holds all the others and counts them.
    if len(islands) > 2 and islands[0].number == len(islands) - 1:
        size, *rest = islands
        origin = int(all(island.x and island.y for island in rest))
        if all(island.x - origin < size.x and island.y - origin < size.y for island in rest):
            return board_of(rest, (size.x, size.y)).finish(options.max_bridges)
    return board_of(islands).finish(options.max_bridges)


def read_xy(text: str, options: Options) -> Puzzle:
    if not (heading := re.search(XY_HEADING, text)):
        raise InputError('expected a first line such as "# 5:3 (xy)"')
    islands = _islands(text, 0, _TRIPLE, "an island as x,y,number")
    return board_of(islands, (int(heading[1]), int(heading[2]))).finish(options.max_bridges)


def read_prolog(text: str, options: Options) -> Puzzle:
    islands = _islands(text, 0, _FACT, "a fact such as island(0, 2, 4).")
    if options.format == "prolog-rows":
        islands = [island._replace(x=island.y - 1, y=island.x - 1) for island in islands]
    elif options.format != "prolog-xy" and islands and all(island.x and island.y for island in islands):
        labels = {"prolog-xy": "Read x and y from 0", "prolog-rows": "Read row and column from 1"}
        cause = "no island is in row or column 0, so these could count from 0 or from 1"
        raise format_error(cause, labels, *islands[0].place)
    return board_of(islands).finish(options.max_bridges)


def read_xml(text: str, options: Options) -> Puzzle:
    if "<!doctype" in text.lower():  # whose entities could expand without bound
        raise InputError("a web page, or XML with a DOCTYPE, is not a puzzle")
    try:
        elements = list(ElementTree.fromstring(text.strip()).iter())
    except ElementTree.ParseError as error:
        raise InputError(f"this is not valid XML: {error}") from None
    islands = [element for element in elements if element.tag.lower().rpartition("}")[2] == "island"]
    boards = [element for element in elements if {"width", "height"} <= set(map(str.lower, element.attrib))]
    if not islands or boards[1:]:
        raise InputError('expected XML of one puzzle, with islands such as <Island Number="4" X="0" Y="0" />')
    listed = [Listed(_number(each, "x"), _number(each, "y"), _number(each, "number")) for each in islands]
    size = (_number(boards[0], "width"), _number(boards[0], "height")) if boards else None
    return board_of(listed, size).finish(options.max_bridges)


def _number(element: ElementTree.Element, name: str) -> int:
    value = next((value for key, value in element.items() if key.lower() == name), "")
    return whole_number(value.strip(), NOWHERE, f"a number for {name}")


def _islands(text: str, start: int, pattern: str, expected: str) -> list[Listed]:
    """Besides islands there may be only comments and punctuation."""
    islands: list[Listed] = []
    line, counted = 1, 0
    for entry in re.compile(rf"(?:#|//|%).*|{pattern}|(?P<other>[^\s,;\[\](){{}}]+)").finditer(text, start):
        line, counted = line + text.count("\n", counted, entry.start()), entry.start()
        if entry["other"]:
            raise InputError(f"expected {expected}", *place_of(text, counted))
        if len(islands) > MAX_SIDE**2:
            raise InputError(f"there are more islands than fit on {MAX_SIDE}x{MAX_SIDE}", line)
        if entry[1]:
            islands.append(Listed(int(entry[1]), int(entry[2]), int(entry[3]), (line, None)))
    return islands


def read_bgs(text: str, options: Options) -> Puzzle:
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
        pair = min(cells[first], cells[second]), max(cells[first], cells[second])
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
