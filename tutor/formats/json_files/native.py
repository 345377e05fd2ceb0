"""Our own JSON records, for grids and webs."""

import json
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import DEFAULT_CAP, check_size, draft_of
from hashi_tutor.formats.marks import add_marks
from hashi_tutor.formats.remedies import cap_error
from hashi_tutor.limits import MAX_BRIDGES, MAX_RINGS, MAX_SPOKES
from hashi_tutor.records.geometry import HUB, knot_names
from hashi_tutor.records.puzzle import FORMAT, AnyPuzzle, Puzzle, WebPuzzle

_Kind = TypeVar("_Kind", Puzzle, WebPuzzle)
_GRID_FIELDS = ("format", "kind", "width", "height", "max_bridges", "islands", "links", "marks")
_WEB_FIELDS = ("format", "kind", "rings", "spokes", "hub", "knots", "numbers", "links", "marks")


def write(puzzle: AnyPuzzle) -> str:
    return json.dumps(puzzle.model_dump(mode="json"))


def check_format(record: Mapping[str, Any]) -> None:
    version = record.get("format", FORMAT)
    if isinstance(version, str) and version.isdecimal() and len(version) < 9:
        version = int(version)
    if isinstance(version, int | float) and version > FORMAT:
        cause = f"this record is format {version}, and this hashi-tutor reads format {FORMAT}"
        raise InputError(f"{cause}; upgrade it")


def read_grid(record: Mapping[str, Any], max_bridges: int | None) -> AnyPuzzle:
    _check_spelling(record, _GRID_FIELDS)
    if isinstance(width := record.get("width"), int) and isinstance(height := record.get("height"), int):
        check_size(width, height)
    # Marks are checked against the widest cap first, so that too low a cap gets advice of its own.
    names = ("format", "kind", "width", "height", "islands", "drill")
    fields = {name: record[name] for name in names if name in record}
    puzzle = _validated(Puzzle, {**fields, "max_bridges": MAX_BRIDGES, "links": record.get("links") or ()})
    stated = record.get("max_bridges")
    if stated is not None and (type(stated) is not int or not 1 <= stated <= MAX_BRIDGES):
        raise InputError(f"max_bridges: expected a whole number from 1 to {MAX_BRIDGES}, not {shown(stated)}")
    cap = max_bridges or stated or DEFAULT_CAP
    draft_of(puzzle).check_cap(cap)
    # A max at the file's own cap means "no limit", whatever the cap becomes.
    links = [link.model_copy(update={"max": cap}) if link.max == stated else link for link in puzzle.links]
    for index, link in enumerate(links):
        if link.max > cap:
            raise cap_error(f"links[{index}].max is {link.max}, but a link holds at most {cap}", link.max)
    return _with_marks(puzzle.model_copy(update={"max_bridges": cap, "links": tuple(links)}), record)


def read_web(record: Mapping[str, Any], max_bridges: int | None) -> AnyPuzzle:
    _check_spelling(record, _WEB_FIELDS)
    if {max_bridges or 1} != {1} or record.get("max_bridges", 1) != 1:
        raise InputError("a web has single threads, so the most on a link can only be 1")
    fields = _spelled_out(record) if "numbers" in record else record
    fields = {name: fields[name] for name in (*_WEB_FIELDS, "drill") if name in fields}
    return _with_marks(_validated(WebPuzzle, fields), record)


def _spelled_out(record: Mapping[str, Any]) -> dict[str, Any]:
    """The full form of a web that gives `numbers` ring by ring, and the hub's number as `hub`."""
    rings = record["numbers"]
    if "knots" in record:
        raise InputError("give a web either numbers or knots, not both")
    if not (isinstance(rings, list) and 0 < len(rings) <= MAX_RINGS and set(map(type, rings)) == {list}):
        raise InputError(f"numbers: expected a list of 1 to {MAX_RINGS} rings, each a list of numbers")
    spokes = len(rings[0])
    for index, ring in enumerate(rings):
        if len(ring) != spokes or not 3 <= spokes <= MAX_SPOKES:
            cause = f"every ring needs one number a spoke, on 3 to {MAX_SPOKES} spokes"
            raise InputError(f"numbers[{index}] has a length of {len(ring)}, but {cause}")
    names = knot_names(len(rings), spokes, hub=False)
    numbers = dict(zip(names, (number for ring in rings for number in ring), strict=True))
    if (hub := record.get("hub", False)) is True:
        raise InputError('hub: beside numbers, give the number of the hub, or "?"')
    if hub is not False:
        numbers = {HUB: hub, **numbers}
    knots = [{"at": at, "number": None if number == "?" else number} for at, number in numbers.items()]
    return {"rings": len(rings), "spokes": spokes, **record, "hub": hub is not False, "knots": knots}


def _with_marks(puzzle: AnyPuzzle, record: Mapping[str, Any]) -> AnyPuzzle:
    marks = record.get("marks") or ""
    if not isinstance(marks, str):
        raise InputError(f'marks: expected text such as "A1=C1 C1-C3", not {shown(marks)}')
    return add_marks(puzzle, marks) if marks else puzzle


def _check_spelling(record: Mapping[str, Any], fields: Collection[str]) -> None:
    """Other fields are the writer's own business, unless one looks meant for us."""
    for name in list(record)[:100]:
        if name in fields:
            continue
        if name in ("bridges", "threads", "crosses") and record[name]:
            raise InputError(f'{name}: marks go in "links", or in "marks" as text such as "A1-B1 A1xA2"')
        import difflib

        absent = [field for field in fields if field not in record and field[0] == name.strip()[:1].lower()]
        if meant := difflib.get_close_matches(name[:40].lower(), absent, 1, 0.8):
            raise InputError(f"unknown field {shown(name)}; did you mean {shown(meant[0])}?")


def shown(value: object) -> str:
    """A JSON value, short enough for a message."""
    text = json.dumps(value, default=str)
    return text if len(text) <= 30 else text[:30] + "..."


def _validated(kind: type[_Kind], fields: Mapping[str, Any]) -> _Kind:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
    if fault["type"] == "missing":
        raise InputError(f"{path} is missing")
    if fault["type"] == "value_error":
        raise InputError(fault["msg"].removeprefix("Value error, ")[:200])
    expected = {"tuple_type": "a list", "model_type": "an object", "int_type": "a whole number"}.get(
        fault["type"], fault["msg"].removeprefix("Input should be ")
    )
    raise InputError(f"{path}: expected {expected}, not {shown(fault['input'])}")
