"""Finds the rows of a typed grid among the comments and titles around it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import FENCE_LINE
from hashi_tutor.formats.lines import Line, filled, numbered_lines
from hashi_tutor.formats.typed.borders import bare_rows
from hashi_tutor.formats.typed.symbols import DASHES, ISLANDS, MARKS, WATER

_GRID_CHARACTERS = frozenset("".join([*WATER, *MARKS, *ISLANDS])) | frozenset(" \t,;()")
_WORD = re.compile(r"[^\W\d_]{2,}")
_COMMENT = re.compile(r"\s*(#|//|%|<!--)")
_END_COMMENT = re.compile(r"[ \t](#|//)")
_DATE = re.compile(r"\s*(?:19|20)[0-9]{2}-[01][0-9]-[0-3][0-9]\s*")
_CAP = re.compile(r"(?i)\W*(?:max[-_ ]?bridges\W+|up to (?=[1-4]))([1-9])(?: bridges? on a link)?\W*")


class Page(NamedTuple):
    lines: list[Line]  # with the blank ones around the grid, which are rows where space is water
    stated_cap: int | None


def read_page(text: str) -> Page:
    page = [line._replace(text=_without_end_comment(line.text)) for line in numbered_lines(text)]
    lines: list[Line] = []
    started = after_note = False
    words_below: Line | None = None
    cap = None
    for index, line in enumerate(page):
        if not line.text.strip():
            if line.text == FENCE_LINE:
                lines.clear()
            elif line.text or not after_note:
                lines.append(line)
            continue
        comment = _is_comment(line, lines if line is not page[-1] else [])
        beside = lines[-1:] if started else page[index + 1 : index + 2]
        if (comment or _is_words(line.text)) and not any(_is_spoilt_row(line, row) for row in beside):
            cap = stated_cap(line.text) or cap
            if not started:
                lines.clear()
                after_note = True
            elif not comment:
                words_below = words_below or line
        elif words_below:
            cause = f"{words_below.text.strip()[:30]!r} is not a row of the grid; give one puzzle at a time"
            raise InputError(cause, words_below.number)
        elif started or not (after_note and _is_underline(line.text, text)):
            lines.append(line)
            started, after_note = True, False
    if not filled(lines := bare_rows(lines)):
        raise InputError("no puzzle was found: expected a grid, a drawing, a link, a game ID or JSON")
    return Page(lines, cap)


def stated_cap(text: str) -> int | None:
    """The cap in a note such as `# max-bridges: 3`, or in the line under our own drawings."""
    match = _CAP.fullmatch(text) if len(text) < 80 else None
    return int(match[1]) if match else None


def _without_end_comment(text: str) -> str:
    match = _END_COMMENT.search(text)
    if match and text[: match.start()].strip() and _is_words(text[match.end() :]):
        return text[: match.start()].rstrip(" ")
    return text


def _is_comment(line: Line, above: list[Line]) -> bool:
    if line.text.strip() == "+":  # ends a grid of stars
        return True
    match = _COMMENT.match(line.text)
    if not match:
        return False
    if match[1] != "#" or not above or not _GRID_CHARACTERS.issuperset(line.text):
        return True
    # A "#" that hangs from an island, or from more of a drawing, is a triple bridge.
    over = above[-1].text[match.start(1) : match.end(1)]
    return not (over in ISLANDS or over in MARKS) or (
        line.text.strip("# ") == "" and len(line.text) > len(above[-1].text)
    )


def _is_words(text: str) -> bool:
    """Whether a line is prose. One stray letter is a slip in a row, and must not pass for a title."""
    return bool(_DATE.fullmatch(text)) or any(
        (len(set(word.lower())) > 1 and not _GRID_CHARACTERS.issuperset(word) and not word.isupper())
        or len(set(word) - _GRID_CHARACTERS) > 1
        for word in _WORD.findall(text)
    )


def _is_spoilt_row(line: Line, neighbour: Line) -> bool:
    """Whether a line with a word in it is shaped like the row beside it, and so must not be passed over."""
    text, row = line.text.strip(" "), neighbour.text.strip(" ")
    if not _WORD.search(text) or not _is_words(text) or _is_words(row) or re.match("#+ |//|%", text):
        return False
    cuts: list[tuple[Sequence[str], Sequence[str]]]
    if delimiter := next((delimiter for delimiter in ";,\t" if delimiter in row), None):
        cuts = [(text.split(delimiter), row.split(delimiter))]
    else:
        cuts = [(text.split(), row.split()), *[(text, row)] * (" " in row or " " not in text)]
    for cells, others in cuts:
        symbols = [symbol for cell in cells if (symbol := cell.strip(' "'))]
        sound = sum(symbol.isdigit() or symbol in WATER or symbol in DASHES for symbol in symbols)
        if len(cells) == len(others) > 2 and 2 * sound + bool(delimiter) > len(symbols) > 0:
            return True
    return False


def _is_underline(text: str, whole: str) -> bool:
    """Whether a line under a title only rules it off. Where dashes are water, it may be a row."""
    rule = text.strip()
    if len(rule) < 3 or len(set(rule)) > 1:
        return False
    rest = whole.partition(text + "\n")[2]
    row_below = rest.partition("\n")[0].strip()
    if rule[0] in DASHES and len(row_below) != len(rule):
        return True
    return rule[0] == "=" or ((rule[0] in DASHES or rule[0] in "*_~") and rule[0] not in rest)
