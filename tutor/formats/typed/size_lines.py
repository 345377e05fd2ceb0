"""The line or two above a typed grid that may give its size."""

import re
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Draft
from hashi_tutor.formats.lines import Line, filled

_NUMBER = r'"?([0-9]{1,6})"?'
_BETWEEN = r"(?:\s*[,;x×X:]\s*|\s+)"
_SIZE = re.compile(rf"{_NUMBER}(?:{_BETWEEN}{_NUMBER})?(?:{_BETWEEN}{_NUMBER})?")


class Size(NamedTuple):
    """Two sides, in either order because writers disagree, and perhaps a count of islands."""

    sides: tuple[int, int]
    islands: int | None
    line: int
    rest: list[Line]
    width_first: bool = False

    def check(self, draft: Draft) -> None:
        if sorted(self.sides) != sorted((draft.width, draft.height)):
            stated = f"the size line says {self.sides[0]} by {self.sides[1]}"
            raise InputError(
                f"{stated}, but the grid is {draft.width} wide and {draft.height} high", self.line
            )
        if self.islands not in (None, len(draft.islands)):
            cause = f"the size line says {self.islands} islands, but the grid has {len(draft.islands)}"
            raise InputError(cause, self.line)


def possible_sizes(lines: list[Line]) -> list[Size]:
    """Each way to take the top of the text as a size. Only the rows below can say which is right."""
    rows = filled(lines)
    first = numbers_in(rows[0].text) if len(rows) > 1 else []
    if not first:
        return []
    sides = (first[0], first[1] if len(first) > 1 else first[0])
    sizes = [Size(sides, first[2] if len(first) == 3 else None, rows[0].number, _below(lines, rows[0]))]
    if len(first) == 1 and len(rows) > 2 and len(second := numbers_in(rows[1].text)) == 1:
        sizes.insert(0, Size((first[0], second[0]), None, rows[0].number, _below(lines, rows[1])))
    return sizes


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that could be a size."""
    match = _SIZE.fullmatch(bare) if len(bare := line.strip(" \t,;")) < 40 else None
    numbers = [int(number) for number in match.groups() if number] if match else []
    return numbers if all(numbers) else []


def _below(lines: list[Line], line: Line) -> list[Line]:
    return lines[lines.index(line) + 1 :]
