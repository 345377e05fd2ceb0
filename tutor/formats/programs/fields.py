"""Files that are a fixed sequence of lines, each a known number of fields."""

import re
from collections.abc import Iterator

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import NOWHERE, Place

Field = tuple[str, Place]


class FieldLines:
    """Reads the lines of a text in order. A slash ends a line too, and blank lines are passed over."""

    def __init__(self, text: str, place: Place | None = None) -> None:
        """With `place`, the text was decoded from something there and has no places of its own."""
        self._lines = _lines(text, place)
        self._next = next(self._lines, None)
        self._last_place = NOWHERE

    def peek(self) -> str:
        """The next line, or nothing at the end."""
        return self._next[0].strip() if self._next else ""

    def take(self, count: int, what: str) -> list[Field]:
        if self._next is None:
            raise InputError(f"the text ends where {what} should follow", self._last_place[0])
        (text, (line, start), exact), self._next = self._next, next(self._lines, None)
        self._last_place = (line, start)
        if (found := len(text.split())) != count:
            raise InputError(f"expected {what}, {count} in the line, but found {found}", line, start)
        return [(word[0], (line, (start or 1) + word.start() * exact)) for word in re.finditer(r"\S+", text)]

    def take_number(self, what: str) -> tuple[int, Place]:
        field = self.take(1, what)[0]
        return whole_number(field, what), field[1]


def whole_number(field: Field, what: str) -> int:
    text, place = field
    if not re.fullmatch("[0-9]{1,9}", text):
        raise InputError(f"expected {what}, not {text[:20]!r}", *place)
    return int(text)


def _lines(text: str, place: Place | None) -> Iterator[tuple[str, Place, bool]]:
    line, line_start = 1, 0
    for match in re.finditer(r"[^/\n]+|\n", text):
        if match[0] == "\n":
            line, line_start = line + 1, match.end()
        elif match[0].strip():
            yield match[0], place or (line, match.start() - line_start + 1), place is None
