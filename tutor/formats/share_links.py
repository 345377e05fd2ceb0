"""Addresses of our own page, on any host: `#p=PUZZLE&m=MARKS`."""

import json
import re
from urllib.parse import parse_qs, quote

from hashi_tutor.errors import HashiError, InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import Inner, Options
from hashi_tutor.formats.marks import add_marks, write_marks
from hashi_tutor.formats.programs import puzzlink, tatham
from hashi_tutor.formats.remedies import reworded
from hashi_tutor.formats.signs import SHARE_LINK
from hashi_tutor.formats.writing import convert
from hashi_tutor.records.cells import cell_name
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import CREDITS, AnyPuzzle, WebPuzzle

_LINK = rf"(?={SHARE_LINK})#([^\s<>\"'`()\[\]*|!#。、」]++)"


def read(text: str, options: Options, read_inner: Inner) -> AnyPuzzle:
    if not (match := only_match(_LINK, text, "link", repeats=True)):
        raise InputError("expected an address of the page, which holds #p= and a puzzle")
    fields = parse_qs(match[1].replace("&amp;", "&").rstrip(",;"))
    code, marks = (fields.get(name, [""])[0] for name in "pm")
    try:
        if not code or re.search(SHARE_LINK, code):
            raise InputError("no puzzle follows p=")
        return add_marks(read_inner(code, options.max_bridges), marks.rstrip("."))
    except InputError as error:
        raise reworded(error, f"in this link, {error.fault}", *place_of(text, match.start())) from None


def share_link(puzzle: AnyPuzzle, site: str) -> str:
    """The address that opens this position in the page at `site`."""
    marks = write_marks(puzzle)
    fields = {"p": puzzle_code(puzzle), "m": marks} if marks else {"p": puzzle_code(puzzle)}
    hash = "&".join(f"{name}={quote(value, safe=':,=/')}" for name, value in fields.items())
    # Chat apps take a final dot for the end of a sentence.
    return f"{site.partition('#')[0]}#" + re.sub(r"\.$", "%2E", hash)


def puzzle_code(puzzle: AnyPuzzle) -> str:
    """Short text that reads back as the unmarked puzzle."""
    bare = puzzle.with_links(())
    if isinstance(bare, WebPuzzle):
        shown = {knot.at: "?" if knot.number is None else knot.number for knot in bare.knots}
        rings = [[shown[cell_name(x, y)] for x in range(bare.spokes)] for y in range(bare.rings)]
        hub = {"hub": shown[HUB]} if bare.hub else {}
        return json.dumps({"kind": "web", **hub, "numbers": rings}, separators=(",", ":"))
    for name, read_back in (("tatham", tatham.read), ("puzzlink", puzzlink.read)):
        try:
            text = convert(bare, name).rpartition("?")[2]
            if set(read_back(text, Options(name, None)).islands) == set(bare.islands):
                return text
        except HashiError:
            continue
    return bare.model_dump_json(exclude={"format", "links", *CREDITS})
