"""Finds each board in a text. Most formats have a sign that starts one, and the rest are typed grids."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats import detection
from hashi_tutor.formats.dividing.bands import divide_grids
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.typed.labelled import count_lines
from hashi_tutor.formats.typed.line_kinds import PLAIN
from hashi_tutor.formats.typed.symbols import ZERO_NOTE

_FIELDS = r"\s*(?:-?[0-9]{1,3}|\S)(?:[ /]+(?:-?[0-9]{1,3}|\S))*[ /]*$"
# The lines that belong to a board after the one with its sign.
_FURTHER_LINES = {
    "tatham-save": r"(?!\s*SAVEFILE)\s*[A-Z0-9_]{1,8} *:[0-9]+:",
    "web": r"\s*(?:(?:Centre|Ring [0-9]+|Threads|Crosses):|(?:Hub|[A-Z][0-9])[-x])",
    "pzprv3": rf"""{_FIELDS}|\s*(?:[a-z]+/?$|(?:info|history|v):|TrialData|["\[\]{{}}](?!"format))""",
    "xy": r"\s*[0-9]+\s*,|\s*#(?!.*\(xy\))",
    "janko": rf"{_FIELDS}|\s*(?:\[?(?:solution|moves|end)\]?|\S*;\S*)\s*$",
}
# Their readers account for every line of a file.
_WHOLE_FILES = ("bgs", "prolog", "triples")
# On one line, these make a whole matrix of what would be one row in brackets.
_SEVERAL_ROWS = re.compile(r"""[\[{(] *\w*!?[\[{(].*[,;] *\w*!?[\[{(]|[\[{] *[\[{]|;.*[0-9]|["'][^"',]{3}""")
_LINK = re.compile(detection.ANY_LINK)
_NO_BRACKETS = re.compile(r""""(?:[^"\\]++|\\.)*+"|'[^'\[\]]*+'|(?:#|//|%).*|[^][{}"'#/%()]++|[^][{}()]""")


class Block(NamedTuple):
    """The lines of one board, from `start` up to `end`."""

    format: str  # or "grid", "link" or "brackets", which stand for several
    start: int
    end: int
    doubt: InputError | None = None


def find_blocks(lines: list[str], options: Options, *, fenced_off: bool = False) -> list[Block]:
    """With `fenced_off`, these lines are a message around a code block."""
    signed = list(_signed_blocks(lines, options))
    if any(block.format in _WHOLE_FILES for block in signed):
        return [Block("whole", 0, len(lines))]
    blocks, start = [], 0
    for block in (*signed, Block("", len(lines), len(lines))):
        grids = divide_grids(lines, start, block.start, options, strays=bool(signed) or fenced_off)
        blocks += [*(Block("grid", *grid) for grid in grids), block]
        start = block.end
    return blocks[:-1]


def link_words(line: str) -> list[str]:
    """The different words of a line that hold a link or a game ID."""
    words = (word.strip("<>()\"'`,;") for word in line.split())
    return list(dict.fromkeys(word for word in words if _LINK.search(word)))


def _signed_blocks(lines: list[str], options: Options) -> Iterator[Block]:
    closings: dict[int, int] | None = None
    start = 0
    while start < len(lines):
        format, end = _format_at(lines, start, options), start + 1
        if format in ("json", "matrix"):
            closings = _closings(lines) if closings is None else closings
            end = _end_of_brackets(lines, start, closings)
            is_row = format == "matrix" and end == start + 1 and not _SEVERAL_ROWS.search(lines[start][:2000])
            format = None if is_row else "brackets"
        elif format == "labelled":
            end = start + count_lines(lines, start)
            while end < len(lines) and lines[end].lstrip().startswith(("Up to ", ZERO_NOTE)):
                end += 1
        elif format == "html":
            ends = (at + 1 for at in range(start, len(lines)) if "</table" in lines[at].lower())
            end = next(ends, len(lines))
        elif format in _FURTHER_LINES:
            end = _end_of(lines, end, _FURTHER_LINES[format])
        elif format == "link" and (wrapped := detection.wrapped_part(lines[start])):
            while end < len(lines) and re.fullmatch(wrapped, lines[end].strip()):
                end += 1
        if format:
            yield Block(format, start, end)
        start = end


def _format_at(lines: list[str], index: int, options: Options) -> str | None:
    line = lines[index].strip()
    if not line.strip(PLAIN + "#:") or (line.startswith(("# ", "//", "% ", "== ")) and "(xy)" not in line):
        return "erthium" if re.match(detection.ERTHIUM, line) else None
    if re.fullmatch(r"[0-9.]{3,}+(?:/[0-9.]{3,}+){2,}+/?", line):
        return "grid"  # with slashes between its rows
    if line.startswith('{"'):
        return "json"
    format = detection.format_starting("\n".join(lines[index : index + 4]))
    return format or ("link" if options.format != "text" and _LINK.search(line) else None)


def _end_of(lines: list[str], start: int, pattern: str) -> int:
    """A board runs on over blank lines, but not to a title or a comment below them."""
    end = start
    for index in range(start, len(lines)):
        if not (line := lines[index].strip()):
            continue
        is_title = index > end and re.fullmatch("(?!solution|moves|end)[a-z]+", line)
        if is_title or not re.match(pattern, line):
            break
        end = end if line.startswith("#") else index + 1
    return end


def _closings(lines: list[str]) -> dict[int, int]:
    """For each line that leaves a bracket open, the line that closes it, or else itself."""
    brackets = [_NO_BRACKETS.sub("", line) if line.strip(PLAIN) else "" for line in lines]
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


def _end_of_brackets(lines: list[str], start: int, closings: dict[int, int]) -> int:
    if start not in closings:
        # A program may open its brackets on the line below a name.
        return closings.get(start + 1, start) + 1 if not re.search(r"[\])}]", lines[start]) else start + 1
    if closings[start] > start:
        return closings[start] + 1
    # Never closed: it stops at a gap, at a heading, or where another starts just as it did.
    stops = ("== ", lines[start][:2])
    ends = (at for at in range(start + 1, len(lines)) if not lines[at] or lines[at].startswith(stops))
    return next(ends, len(lines))
