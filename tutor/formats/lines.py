"""Lines of text that remember where they stood, for error messages."""

from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_SIDE

# A stretched or padded grid spends several lines and characters on a cell.
MAX_LINES = 5 * MAX_SIDE
MAX_LINE_LENGTH = 12 * MAX_SIDE


class Line(NamedTuple):
    number: int
    text: str
    start: int = 1  # the column of its first character


def filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.text.strip()]


def numbered_lines(text: str) -> list[Line]:
    texts = text.rstrip("\n").split("\n", MAX_LINES)
    limit = f"the limit of {MAX_SIDE}x{MAX_SIDE}"
    if len(texts) > MAX_LINES:
        raise InputError(f"there are too many lines for a board within {limit}", MAX_LINES + 1)
    lines = []
    for number, line in enumerate(texts, 1):
        if len(line) > MAX_LINE_LENGTH * (1 + min(line.count("/"), MAX_SIDE)):
            raise InputError(f"this line is too long for a board within {limit}", number)
        # Word processors turn three dots into one character.
        lines.append(Line(number, line.replace("…", "...")))
    return lines
