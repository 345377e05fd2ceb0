"""How far a puzzle runs on from the line that has its sign. Each gives the index of the line after it."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate

from hashi_tutor.formats.drawings.labelled import count_lines
from hashi_tutor.formats.typed.symbols import ZERO_NOTE

# On one line, these make a whole matrix of what would be one row in brackets.
_SEVERAL_ROWS = r"""[\[{(] *\w*!?[\[{(].*[,;] *\w*!?[\[{(]|[\[{] *[\[{]|;.*[0-9]|["'][^"',]{3}"""
_NO_BRACKETS = r""""(?:[^"\\]++|\\.)*+"|'[^'\[\]]*+'|(?:#|//|%).*|[^][{}"'#/%()]++|[^][{}()]"""


class Lines(list[str]):
    @cached_property
    def closings(self) -> dict[int, int]:
        """For each line that leaves a bracket open, the line that closes it, or else itself."""
        brackets = (re.sub(_NO_BRACKETS, "", line) for line in self)
        changes = (2 * sum(map(found.count, "[{(")) - len(found) for found in brackets)
        closings: dict[int, int] = {}
        waiting: list[tuple[int, int]] = []
        before = 0
        for index, depth in enumerate(accumulate(changes)):
            while waiting and depth <= waiting[-1][1]:
                closings[waiting.pop()[0]] = index
            if depth > before:
                waiting.append((index, before))
                closings[index] = index
            before = depth
        return closings

    def first(self, start: int, test: Callable[[str], object]) -> int:
        return next((at for at in range(start, len(self)) if test(self[at])), len(self))


Extent = Callable[[Lines, int], int]


def one_line(lines: Lines, start: int) -> int:
    return start + 1


def the_rest(lines: Lines, start: int) -> int:
    return lines.first(start + 1, lambda line: "```" in line)


def table(lines: Lines, start: int) -> int:
    return min(lines.first(start, lambda line: "</table" in line.lower()) + 1, len(lines))


def drawing(lines: Lines, start: int) -> int:
    notes = ("Up to ", ZERO_NOTE)
    return lines.first(start + count_lines(lines, start), lambda line: not line.lstrip().startswith(notes))


def two_grids(lines: Lines, start: int) -> int:
    """PencilBox has two size lines over a grid of dots, as a typed grid may, but a second grid follows."""
    height, width = int(lines[start]), int(lines[start + 1])
    rows = lines[start + 2 : start + 2 + 2 * height]
    fitting = sum(len(row.split()) == width and not row.strip("0123456789. ") for row in rows)
    # Without any water written out, these are sparse rows whose water is blank.
    return start + 2 + fitting if fitting == 2 * height and re.search("[.0]", "".join(rows)) else start


def wrapped(pattern: str) -> Extent:
    """Mail breaks a long link into lines like this."""
    return lambda lines, start: lines.first(start + 1, lambda line: not re.fullmatch(pattern, line.strip()))


def lines_like(pattern: str) -> Extent:
    """A puzzle runs on over blank lines, but not to a title or a comment below them."""

    def extent(lines: Lines, start: int) -> int:
        end = start + 1
        for index in range(end, len(lines)):
            if not (line := lines[index].strip()):
                continue
            is_title = index > end and re.fullmatch("(?!solution|moves|end)[a-z]+", line)
            if is_title or not re.match(pattern, line):
                break
            end = end if line.startswith("#") else index + 1
        return end

    return extent


def brackets(lines: Lines, start: int) -> int:
    line = lines[start]
    if line.startswith('{"') and line.count("{") == line.count("}"):
        return start + 1
    if (closing := lines.closings.get(start)) is None:
        # A program may open its brackets on the line below a name.
        return (start if re.search(r"[\])}]", line) else lines.closings.get(start + 1, start)) + 1
    if closing > start:
        return closing + 1
    # Never closed: it stops at a gap, at a heading, or where another starts just as it did.
    return lines.first(start + 1, lambda below: not below or below.startswith(("== ", "```", line[:2])))


def matrix(lines: Lines, start: int) -> int:
    """One row in brackets is a row of a typed grid. A row just under a matrix is for its reader to refuse."""
    end = brackets(lines, start)
    if end == start + 1 and not re.search(_SEVERAL_ROWS, lines[start][:2000]):
        return start
    return lines.first(end, lambda line: not re.match(r"\s*+[\[{(] *[0-9]+[ ,]+[0-9][^;]*+$", line))
