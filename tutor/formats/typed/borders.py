"""Takes off what people and programs put around the rows of a grid: frames, rules, quotes and slashes."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.lines import MAX_LINE_LENGTH, MAX_LINES, Line, filled
from hashi_tutor.limits import MAX_SIDE

_FRAME_EDGE = re.compile(r"\s*[+┌╔╭][-─═]+[+┐╗╮]\s*|\s*[└╚╰][─═]+[┘╝╯]\s*")
_TABLE_RULE = re.compile(
    r"\s*[|+]?(?: *(?::?[-=]{2,}+:?|:-:?|-:) *[|+]?)++\s*|\s*(?:\+[-=]++)++\+\s*|\s*[┌├└][─┬┼┴]++[┐┤┘]\s*"
)
_SHORT_RULE = re.compile(r"\s*\|?(?: *- *\|?)++\s*")
# Rows as a program's source has them: each in quotes, or each ending in a semicolon.
_WRAPPED_ROWS = (r"""\s*["']([^"',;]{2,})["'],?\s*""", r"(?=\s*+[^\s,]++[ ,]++[^;])([^;]++);\s*")


def bare_rows(lines: list[Line]) -> list[Line]:
    return _unwrapped(_without_bars(_unframed(_split_at_slashes(lines))))


def _split_at_slashes(lines: list[Line]) -> list[Line]:
    """A grid typed on one line has slashes between its rows."""
    if len(rows := filled(lines)) != 1 or "/" not in rows[0].text:
        return lines
    number, text, start = rows[0]
    lines = []
    for part in text.rstrip().removesuffix("/").split("/"):
        if len(lines) > MAX_LINES or len(part) > MAX_LINE_LENGTH:
            raise InputError(f"this is too long for a board within {MAX_SIDE}x{MAX_SIDE}", number, start)
        lines.append(Line(number, part, start))
        start += len(part) + 1
    return lines


def _unframed(lines: list[Line]) -> list[Line]:
    rows = filled(lines)
    if len(rows) < 3 or not (_FRAME_EDGE.fullmatch(rows[0].text) and _FRAME_EDGE.fullmatch(rows[-1].text)):
        return lines
    left, right = len(rows[0].text) - len(rows[0].text.lstrip()), len(rows[0].text.rstrip()) - 1
    for row in rows[1:-1]:
        if len(row.text.rstrip()) != right + 1 or not {row.text[left], row.text[right]} <= set("|│║"):
            raise InputError("this row does not fit the frame around the grid", row.number)
    return [Line(row.number, row.text[left + 1 : right], row.start + left + 1) for row in rows[1:-1]]


def _without_bars(lines: list[Line]) -> list[Line]:
    """A table with bars between its cells, as one with commas. No bridge hangs in a board's top row."""
    table = [row._replace(text=row.text.replace("│", "|")) for row in filled(lines)]
    rows = [row for row in table if not _TABLE_RULE.fullmatch(row.text)]
    # Markdown's rule may have one dash a column, which is a row where dashes are water.
    if len(rows) > 2 and [row for row in rows if "-" in row.text] == table[1:2]:
        rows = [row for row in rows if not _SHORT_RULE.fullmatch(row.text)]
    bars = {row.text.count("|") for row in rows}
    if len(bars) != 1 or bars == {0}:
        return lines
    if all(row.text.strip()[0] == row.text.strip()[-1] == "|" for row in rows):
        # Markdown insists on a heading, which people leave empty.
        if len(rows) > 1 and not table[0].text.strip("| ") and table[1] not in rows:
            rows = rows[1:]
        rows = [Line(at, text.strip()[1:-1], start + text.index("|") + 1) for at, text, start in rows]
    return [row._replace(text=row.text.replace("|", ",")) for row in rows]


def _unwrapped(lines: list[Line]) -> list[Line]:
    rows = filled(lines)
    for pattern in _WRAPPED_ROWS:
        if not (rows and rows[0].text.rstrip()[-1] in "\"',;"):
            break
        inner = [
            Line(row.number, match[1], row.start + match.start(1))
            for row in rows
            if len(row.text) <= MAX_LINE_LENGTH and (match := re.fullmatch(pattern, row.text))
        ]
        if len(inner) == len(rows):
            return inner
    return lines
