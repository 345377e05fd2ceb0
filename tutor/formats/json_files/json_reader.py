"""JSON: our own records, and the matrices and island lists that other programs write."""

import re
from collections.abc import Mapping
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.formats.dividing.credits import credited
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.json_files import native
from hashi_tutor.formats.json_files.json_text import load_json
from hashi_tutor.records.puzzle import AnyPuzzle

_WRAPPERS = ("puzzle", "puzzles", "data", "board")
_MARKS = ("bridges", "edges", "connections", "marks")


def read(text: str, options: Options) -> AnyPuzzle:
    value = _unwrapped(load_json(text))
    fields = value if isinstance(value, dict) else {}
    return credited(_read_board(value, options), fields.get("title"), fields.get("author"))


def _read_board(value: Any, options: Options) -> AnyPuzzle:
    if isinstance(value, dict):
        if value.get("kind") == "web" or ("kind" not in value and {"spokes", "knots"} & value.keys()):
            return native.read_web(value, options.max_bridges)
        if _is_native_grid(value):
            return native.read_grid(value, options.max_bridges)
    from hashi_tutor.formats.json_files.foreign_json import read_foreign

    return read_foreign(value, options)


def _unwrapped(value: Any) -> Any:
    """The puzzle inside an output record, a list of one puzzle, or a wrapper."""
    while True:
        if isinstance(value, list) and value and all(map(_is_whole_puzzle, value)):
            if len(value) > 1:
                raise InputError(f"this JSON holds {len(value)} puzzles; give one at a time")
            value = value[0]
        elif not isinstance(value, dict):
            return value
        else:
            native.check_format(value)
            if value.get("error") and "source" in value:
                raise InputError(
                    f"this record holds no puzzle, only an error: {native.shown(value['error'])}"
                )
            inner = [value[key] for key in _WRAPPERS if _is_container(value.get(key))]
            has_board = any(isinstance(value.get(key), list) for key in ("nodes", "grid", "cells"))
            if not inner or has_board or "islands" in value:
                return value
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
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_is_whole_puzzle, value[:1])))


def _is_whole_puzzle(value: Any) -> bool:
    """Whether a list's item is a board, rather than one row or one island of a board."""
    if isinstance(value, dict) and {"x", "row", "pos", "position"} & value.keys():
        return False
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(part, list) or (isinstance(part, dict) and "islands" in part) for part in parts)


def _is_native_grid(record: Mapping[str, Any]) -> bool:
    if record.get("kind", "grid") != "grid":
        raise InputError(f'kind: expected "grid" or "web", not {native.shown(record["kind"])}')
    islands = record.get("islands")
    named = isinstance(islands, list) and any(isinstance(item, dict) and "at" in item for item in islands)
    return named or "kind" in record or "links" in record
