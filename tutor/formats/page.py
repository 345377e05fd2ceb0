"""Finds the rows of a typed grid among the comments, titles and frames around it."""

import re
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import FENCE_LINE
from hashi_tutor.formats.symbols import DASHES, ISLANDS, MARKS, WATER
from hashi_tutor.limits import MAX_SIDE

# A stretched or padded grid spends several lines and characters on a cell.
MAX_LINES = 5 * MAX_SIDE
MAX_LINE_LENGTH = 12 * MAX_SIDE

_GRID_CHARACTERS = frozenset("".join([*WATER, *MARKS, *ISLANDS])) | frozenset(" \t,;()")
_WORD = re.compile(r"[^\W\d_]{2,}")
_COMMENT = re.compile(r"\s*(#|//|%|<!--)")
_END_COMMENT = re.compile(r"[ \t](#|//)")
_FRAME_EDGE = re.compile(r"\s*[+┌╔╭][-─═]+[+┐╗╮]\s*|\s*[└╚╰][─═]+[┘╝╯]\s*")
_CAP = re.compile(r"\W*(?:max[-_ ]?bridges\W+|up to )([1-4])(?: bridges? on a link)?\W*", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    start: int = 1  # the column of its first character


class Page(NamedTuple):
    lines: list[Line]  # with the blank ones around the grid, which are rows where space is water
    stated_cap: int | None


def read_page(text: str) -> Page:
    lines: list[Line] = []
    started = after_note = False
    words_below: Line | None = None
    cap = None
    for line in numbered_lines(text):
        if not line.text.strip():
            if line.text == FENCE_LINE:
                lines.clear()
            elif line.text or not after_note:
                lines.append(line)
        elif (comment := _is_comment(line, lines)) or _is_words(line.text):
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
    if not started:
        raise InputError("no puzzle was found: expected a grid, a drawing, a link, a game ID or JSON")
    return Page(_unframed(_split_at_slashes(lines)), cap)


def stated_cap(text: str) -> int | None:
    """The cap in a note such as `# max-bridges: 3`, or in the line under our own drawings."""
    match = _CAP.fullmatch(text) if len(text) < 80 else None
    return int(match[1]) if match else None


def filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.text.strip()]


def numbered_lines(text: str) -> list[Line]:
    body = text.lstrip("\n")
    skipped = len(text) - len(body) if body.startswith(FENCE_LINE) else 0
    texts = text[skipped:].rstrip("\n").split("\n", MAX_LINES)
    limit = f"the limit of {MAX_SIDE}x{MAX_SIDE}"
    if len(texts) > MAX_LINES:
        raise InputError(f"there are too many lines for a board within {limit}", skipped + MAX_LINES + 1)
    lines = []
    for number, line in enumerate(texts, skipped + 1):
        if len(line) > MAX_LINE_LENGTH * (1 + min(line.count("/"), MAX_SIDE)):
            raise InputError(f"this line is too long for a board within {limit}", number)
        # Word processors turn three dots into one character.
        lines.append(Line(number, _without_end_comment(line).replace("…", "...")))
    return lines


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
    return any(
        (len(set(word.lower())) > 1 and not _GRID_CHARACTERS.issuperset(word) and not word.isupper())
        or len(set(word) - _GRID_CHARACTERS) > 1
        for word in _WORD.findall(text)
    )


def _is_underline(text: str, whole: str) -> bool:
    """Whether a line under a title only rules it off. Where dashes are water, it may be a row."""
    rule = text.strip()
    if len(rule) < 3 or len(set(rule)) > 1:
        return False
    rest = whole.partition(text + "\n")[2]
    row_below = rest.partition("\n")[0].strip()
    return rule[0] == "=" or (rule[0] in DASHES and (len(row_below) != len(rule) or rule[0] not in rest))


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
