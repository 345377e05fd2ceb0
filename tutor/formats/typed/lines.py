"""Lines of text that remember where they stood, for error messages."""

from enum import Enum, auto
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_SIDE

# A stretched or padded grid spends several lines and characters on a cell.
MAX_LINES = 5 * MAX_SIDE
MAX_LINE_LENGTH = 12 * MAX_SIDE


class Kind(Enum):
    ROW = auto()
    BLANK = auto()
    SIZE = auto()
    RULE = auto()
    NUMBER = auto()  # a date, or a puzzle's number
    COMMENT = auto()
    WORDS = auto()


class Line(NamedTuple):
    number: int
    text: str
    start: int = 1  # the column of its first character
    kind: Kind = Kind.ROW


def filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.text.strip()]


def check_lines(lines: list[Line]) -> None:
    if len(lines) > MAX_LINES:
        raise InputError(f"one puzzle is past the limit of {MAX_LINES:,} lines", lines[MAX_LINES].number)
    for line in lines:
        if len(line.text) > MAX_LINE_LENGTH:
            raise InputError(f"this line is too long for the limit of {MAX_SIDE}x{MAX_SIDE}", line.number)
