"""The puzzles in a JSON list, bare or under a name."""

import json
import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.dividing.notes import one_line
from hashi_tutor.formats.json_files.json_reader import listed_puzzles, unwrapped
from hashi_tutor.formats.json_files.json_text import load_json
from hashi_tutor.formats.reading import Piece

# Without one of these, a text is one puzzle with no title, and need not be parsed twice.
_WORTH_PARSING = re.compile(r'\A\s*+\[\s*+[\[{"]|"(?:puzzles?|data|board)"\s*+:\s*+\[|"(?:title|name)"')


def json_puzzles(text: str) -> list[Piece]:
    """A fault is left for the reader to report."""
    # A program may give its list a name.
    bare = re.sub(r"\A[^\n=\[{]{0,60}=\s*+(?=\[\s*+\[\s*+\[)", "", text).rstrip(" \n;")
    if not _WORTH_PARSING.search(bare):
        return [Piece(text)]
    try:
        value, credits = unwrapped(load_json(bare))
    except InputError:
        return [Piece(text)]
    if not (puzzles := listed_puzzles(value)):
        return [Piece(text, title=one_line(credits.get("title")))]
    author = one_line(credits.get("author"))
    return [
        Piece(item if isinstance(item, str) else json.dumps(item), None, _title(item), author)
        for item in puzzles
    ]


def _title(item: object) -> str | None:
    try:
        return one_line(unwrapped(item)[1].get("title"))
    except InputError:
        return None
