"""A web board as a listing for the terminal, and back."""

import re
import textwrap

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.json_files.native import read_web
from hashi_tutor.formats.marks import add_marks, write_mark
from hashi_tutor.formats.signs import WEB_HEADING
from hashi_tutor.records.geometry import HUB, knot_names
from hashi_tutor.records.puzzle import AnyPuzzle, WebPuzzle

_WIDTH = 78
_SECTION = re.compile(r"\s*(Centre|Ring [0-9]+|Threads|Crosses):")
_KNOT = re.compile(r"(Hub|[A-Z][0-9])\(([0-9]{1,2}|\?)\)")
_MORE_MARKS = re.compile(r" +(?:Hub|[A-Z][0-9])[-x]")


def write(web: WebPuzzle) -> str:
    numbers = {knot.at: "?" if knot.number is None else knot.number for knot in web.knots}
    rings = "1 ring" if web.rings == 1 else f"{web.rings} rings"
    lines = [f"A web of {rings} and {web.spokes} spokes"]
    if web.hub:
        lines.append(f"Centre:  {HUB}({numbers[HUB]})")
    knots = [f"{name}({numbers[name]})" for name in knot_names(web.rings, web.spokes, hub=False)]
    for ring in range(web.rings):
        lines.append(f"Ring {ring + 1}:  " + " ".join(knots[ring * web.spokes : (ring + 1) * web.spokes]))
    for heading, count in (("Threads: ", 1), ("Crosses: ", 0)):
        marks = " ".join(write_mark(link, 1) for link in web.links if link.min == link.max == count)
        wrapped = textwrap.wrap(marks, _WIDTH - len(heading), break_on_hyphens=False)
        lines += [(" " * len(heading) if at else heading) + line for at, line in enumerate(wrapped)]
    return "\n".join(lines)


def read(text: str, options: Options) -> AnyPuzzle:
    if not (heading := only_match(WEB_HEADING, text, "web")):
        raise InputError('expected a line such as "A web of 2 rings and 6 spokes"')
    knots: list[dict[str, object]] = []
    marks: list[tuple[int, str]] = []
    # A web within the limits is listed in far fewer lines than this.
    lines = text[heading.start() :].split("\n", 1000)[1:1000]
    for number, line in enumerate(lines, place_of(text, heading.start())[0] + 1):
        section = _SECTION.match(line)
        if section and section[1] not in ("Threads", "Crosses"):
            knots += _read_knots(line, section.end(), number)
        elif section or (marks and _MORE_MARKS.match(line)):
            marks.append((number, line[section.end() if section else 0 :]))
        elif line.strip():
            break
    hub = any(knot["at"] == HUB for knot in knots)
    record = {"rings": int(heading[1]), "spokes": int(heading[2]), "hub": hub, "knots": knots}
    web: AnyPuzzle = read_web(record, options.max_bridges)
    for number, words in marks:
        try:
            web = add_marks(web, words)
        except InputError as error:
            raise InputError(str(error), number) from None
    return web


def _read_knots(line: str, start: int, number: int) -> list[dict[str, object]]:
    knots: list[dict[str, object]] = []
    for word in re.compile(r"\S+").finditer(line, start):
        if not (knot := _KNOT.fullmatch(word[0])):
            raise InputError(f"{word[0][:20]!r} is not a knot such as A1(2)", number, word.start() + 1)
        knots.append({"at": knot[1], "number": None if knot[2] == "?" else int(knot[2])})
    return knots
