"""JSON: our own records, and the matrices and island lists that other programs write."""

import json
import re
from collections.abc import Mapping
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Inner, Options
from hashi_tutor.formats.json_files import native
from hashi_tutor.formats.json_files.foreign_json import read_foreign
from hashi_tutor.formats.json_files.json_text import load_json
from hashi_tutor.formats.json_files.native import shown
from hashi_tutor.formats.notes import credited, one_line
from hashi_tutor.formats.signs import ANY_LINK
from hashi_tutor.records.puzzle import AnyPuzzle

_WRAPPERS = ("puzzle", "puzzles", "data", "board")
# Without one of these, a text is one puzzle with no title, and need not be parsed twice.
_WORTH_PARSING = re.compile(r'\A\s*+\[\s*+[\[{"]|"(?:puzzles?|data|board)"\s*+:\s*+\[|"(?:title|name)"')
_CREDITS = {"name": "title", "title": "title", "author": "author"}
_MARKS = ("bridges", "edges", "connections", "marks")


def read(text: str, options: Options, read_inner: Inner) -> AnyPuzzle:
    value, credits = _unwrapped(load_json(text))
    if puzzles := _listed_puzzles(value):
        raise InputError(f"this JSON holds {len(puzzles)} puzzles; give one at a time")
    return credited(_read_board(value, options, read_inner), credits.get("title"), credits.get("author"))


def json_puzzles(text: str) -> list[tuple[str, str | None, str | None]]:
    """The text, title and author of each, or of the whole if it is one. A fault is left for the reader."""
    # A program may give its list a name.
    bare = re.sub(r"\A[^\n=\[{]{0,60}=\s*+(?=\[\s*+\[\s*+\[)", "", text).rstrip(" \n;")
    try:
        value, credits = _unwrapped(load_json(bare) if _WORTH_PARSING.search(bare) else None)
    except InputError:
        return [(text, None, None)]
    author = one_line(credits.get("author"))
    listed = _listed_puzzles(value)
    items = [(item if isinstance(item, str) else json.dumps(item), _title(item), author) for item in listed]
    return items or [(text, one_line(credits.get("title")), author)]


def _title(item: object) -> str | None:
    try:
        return one_line(_unwrapped(item)[1].get("title"))
    except InputError:
        return None


def _listed_puzzles(value: Any) -> list[Any]:
    """The items of a list of puzzles, of which some may be spoilt. Any other value has none."""
    return value if isinstance(value, list) and 2 * sum(map(_is_whole_puzzle, value)) >= len(value) else []


def _read_board(value: Any, options: Options, read_inner: Inner) -> AnyPuzzle:
    if isinstance(value, dict):
        if value.get("kind") == "web" or ("kind" not in value and {"spokes", "knots"} & value.keys()):
            return native.read_web(value, options.max_bridges)
        if _is_native_grid(value):
            return native.read_grid(value, options.max_bridges)
    return read_foreign(value, options, read_inner)


def _unwrapped(value: Any) -> tuple[Any, dict[str, Any]]:
    """The puzzle inside an output record, a list of one puzzle, or a wrapper; and its title and author."""
    credits: dict[str, Any] = {}
    while True:
        if len(_listed_puzzles(value)) == 1:
            value = {"puzzle": value[0]} if isinstance(value[0], str) else value[0]
        elif not isinstance(value, dict):
            return value, credits
        else:
            credits |= {credit: value[name] for name, credit in _CREDITS.items() if value.get(name)}
            native.check_format(value)
            if value.get("error") and "source" in value:
                raise InputError(f"this record holds no puzzle, only an error: {shown(value['error'])}")
            inner = [value[key] for key in _WRAPPERS if _is_container(value.get(key))]
            has_board = any(isinstance(value.get(key), list) for key in ("nodes", "grid", "cells"))
            if not inner or has_board or "islands" in value:
                return value, credits
            value = _with_outer_fields(inner[0], value)


def _with_outer_fields(inner: Any, outer: Mapping[str, Any]) -> Any:
    """Another program may keep the cap or the marks beside the board, and they must not be lost."""
    fields = {name: outer[name] for name in _MARKS if isinstance(outer.get(name), list | str)}
    if cap := next((name for name in outer if re.fullmatch("(?i)max[-_ ]?bridges", name)), None):
        fields["max_bridges"] = outer[cap]
    if isinstance(inner, list):
        return [fields | item if isinstance(item, dict) else item for item in inner]
    return fields | inner


def _is_container(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and bool(_listed_puzzles(value)))


def _is_whole_puzzle(value: Any) -> bool:
    """Whether a list's item is a board, rather than one row or one island of a board."""
    if isinstance(value, str):
        return "\n" in value.strip() or bool(re.search(ANY_LINK, value) and re.search("[a-z]", value))
    if isinstance(value, list):
        rows = [row for row in value if isinstance(row, list) or (isinstance(row, str) and len(row) > 2)]
        return any(isinstance(row, list) for row in rows) or len(rows) == len(value) > 1
    if not isinstance(value, dict) or {"x", "row", "pos", "position", "at"} & value.keys():
        return False
    return any(
        isinstance(part, list) or (isinstance(part, dict) and "islands" in part) or _is_whole_puzzle(part)
        for part in value.values()
    )


def _is_native_grid(record: Mapping[str, Any]) -> bool:
    if record.get("kind", "grid") != "grid":
        raise InputError(f'kind: expected "grid" or "web", not {shown(record["kind"])}')
    islands = record.get("islands")
    named = isinstance(islands, list) and any(isinstance(item, dict) and "at" in item for item in islands)
    return named or "kind" in record or "links" in record
