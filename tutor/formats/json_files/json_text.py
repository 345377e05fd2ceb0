"""From text to a JSON value, within the limits and with a place for each fault."""

import json
import re
from itertools import accumulate
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import place_of
from hashi_tutor.limits import MAX_JSON_DEPTH

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
# Comments and a comma before a closing bracket are common in files written by hand.
_SLACK = (r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)", r",(?=\s*+[\]}])")


def load_json(text: str) -> Any:
    """The value of a JSON text of any length, once its nesting is known to be within the limit."""
    for slack in _SLACK:
        if re.search(slack, text):
            text = re.sub(f"{_STRING}|({slack})", _blanked, text)
    check_depth(text)
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=_number, parse_float=_number)
    try:
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON: {error.msg.lower().removesuffix(' at').removesuffix(' starting')}"
        raise InputError(cause, error.lineno, error.colno) from None
    if rest := text[end:].lstrip():
        cause = "more follows the end of the JSON; give one puzzle at a time"
        raise InputError(cause, *place_of(text, len(text) - len(rest)))
    return value


def check_depth(text: str) -> None:
    # Stripped to its brackets, a long record is measured without a Python step for each string.
    brackets = re.sub(r"[^\[\]{}]++", "", re.sub(_STRING, "", text))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > MAX_JSON_DEPTH:
        raise InputError(f"the JSON is nested past the limit of {MAX_JSON_DEPTH} levels")


def _blanked(match: re.Match[str]) -> str:
    return re.sub(".", " ", match[0]) if match[1] else match[0]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, value in pairs:
        if (earlier := record.setdefault(name, value)) is not value and earlier != value:
            raise InputError(f"the field {json.dumps(name[:30])} is given twice, with different values")
    return record


def _number(digits: str) -> float:
    """Some programs write every number with a decimal point."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 1e15 else number
