"""JSON: our own records, and the matrices and island lists that other programs write."""

from collections.abc import Mapping
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.formats import native
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.json_text import load_json
from hashi_tutor.puzzle import AnyPuzzle


def read(text: str, options: Options) -> AnyPuzzle:
    value = _unwrapped(load_json(text))
    if isinstance(value, dict):
        if value.get("kind") == "web" or ("kind" not in value and {"spokes", "knots"} & value.keys()):
            return native.read_web(value, options.max_bridges)
        if _is_native_grid(value):
            return native.read_grid(value, options.max_bridges)
    from hashi_tutor.formats.foreign_json import read_foreign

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
            inner = [value[key] for key in ("puzzle", "puzzles", "data") if _is_container(value.get(key))]
            if not inner or "islands" in value:
                return value
            value = inner[0]


def _is_container(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_is_whole_puzzle, value[:1])))


def _is_whole_puzzle(value: Any) -> bool:
    """Whether a list's item is a board, rather than one row or one island of a board."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(part, list) or (isinstance(part, dict) and "islands" in part) for part in parts)


def _is_native_grid(record: Mapping[str, Any]) -> bool:
    if record.get("kind", "grid") != "grid":
        raise InputError(f'kind: expected "grid" or "web", not {native.shown(record["kind"])}')
    islands = record.get("islands")
    named = isinstance(islands, list) and any(isinstance(item, dict) and "at" in item for item in islands)
    return named or "kind" in record or "links" in record
