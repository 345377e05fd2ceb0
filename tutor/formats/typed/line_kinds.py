"""What each line around a typed grid is: told by its look, unless it has the shape of the row beside it."""

import re
from collections.abc import Iterable

from hashi_tutor.formats.signs import DATE
from hashi_tutor.formats.typed.lines import MAX_LINE_LENGTH, Kind, Line
from hashi_tutor.formats.typed.splitting import SPACES, separator_of, split, water_of
from hashi_tutor.formats.typed.symbols import ISLANDS, MARKS, ODD_WATER, WATER

_SYMBOLS = frozenset("".join([*WATER, *MARKS, *ISLANDS, " \t,;()"]))
_SIDE = r'"?[1-9][0-9]{0,2}"?'
_DAY = "[0-3]?[0-9]"
# The first look that fits decides. Any other line is a row, unless it has words.
_LOOKS = {
    Kind.SIZE: rf"{_SIDE}(?:(?: *[,;:\t] *| +){_SIDE}){{0,2}}|[1-9][0-9]{{0,8}} ?[xX×] ?[1-9][0-9]{{0,8}}"
    r"|# *[0-9]{1,6}:[0-9]{1,6} *\(plain\)",
    Kind.NUMBER: rf"{DATE}|{_DAY}[-.]{_DAY}[-.][0-9]{{2}}|[0-3][0-9]\.[01][0-9]\.|[0-9]{{1,3}}/[0-9]{{1,4}}"
    r"|(?:19|20)[0-9]{2}(?:-?[01][0-9](?:[0-3][0-9])?)?"
    r"|[(\[]?[0-9]{1,4}[.:)\]]|[A-Z]\)|[I-Z][0-9]{1,4}|[-=*]{2,} [0-9]{1,4} [-=*]{2,}",
    Kind.RULE: r"(?P<ink>[-=_*~─═━—–+])(?: ?(?P=ink))*+",
    Kind.ROW: r"(?=#.*#)(?=.*[0-9])(?:[#0-9?]++|#(?:[ ,;:\t]++[#0-9?])++)",  # "#" as water
    Kind.COMMENT: r"(?!#[A-Z/0]+[!?]|#N/A)(?:#|//|%|<!--|== ).*",  # but not a spreadsheet's error
}
_LOOK = re.compile("|".join(f"(?P<{kind.name}>{look})" for kind, look in _LOOKS.items()))
_LIST = re.compile(r"""\s*+(?:[\[{]|\((?=.*,.*,)) *(?:[-0-9."']|None|null)""")
_LABELLED = re.compile(
    r"(?i)(?:\s*(?:(?:puzzle|grid|board|hashi|input|row|line|top)[ \w]{0,12}[:=] *|<\w+>|\[[a-z]+\]))?"
    r"(?P<cells>.*?)"
    r"(?:(?P<comment>[ \t](?:#|//) *+)[^\W\d]{2}.*|(?:(?: +(?:<-|<=|←|\(|\[|--+ |%)|  (?=[^\W\d])|</|\[/)"
    r"[\W_]{0,4}(?:\w+ )?[^\W\d]{2}.*))?"
)


def sort_lines(texts: Iterable[str], first: int) -> list[Line]:
    """The lines, numbered from `first`. A row has lost any label or note that was on its line."""
    lines = [_by_its_look(number, text) for number, text in enumerate(texts, first)]
    unsure = [at for at, line in enumerate(lines) if line.kind not in (Kind.ROW, Kind.BLANK, Kind.WORDS)]
    _find_numbering(lines, [at for at in unsure if lines[at].text.isdigit() and len(lines[at].text) < 4])
    for step in (1, -1):
        for at in unsure[::step]:
            if lines[at].kind is not Kind.ROW and _is_row(lines, at, step):
                lines[at] = lines[at]._replace(kind=Kind.ROW)
    return lines


def numbers_in(text: str) -> list[int]:
    """The numbers of a line that looks like a size."""
    is_size = len(bare := text.rstrip(" \t,;").lstrip(" ")) < 40 and re.fullmatch(_LOOKS[Kind.SIZE], bare)
    return list(map(int, re.findall("[0-9]+", text))) if is_size else []


def stated_size(lines: list[Line]) -> list[int]:
    """Two sides, and perhaps a count of islands. Each side may have a line, and one may stand for both."""
    last = numbers_in(lines[-1].text) if lines else []
    return last if len(last) != 1 else [numbers_in(lines[0].text)[0], *last]


def _by_its_look(number: int, text: str) -> Line:
    if (".." in text and not text.strip(".123456789")) or len(text) > MAX_LINE_LENGTH:
        return Line(number, text)
    text = text.replace("…", "...")  # as a word processor writes three dots
    if not (bare := text.rstrip(" \t,;").lstrip(" ")):
        return Line(number, text, 1, Kind.ROW if text else Kind.BLANK)
    if "`" in bare[0] + bare[-1]:
        return _by_its_look(number, bare.strip("`"))
    if (look := _LOOK.fullmatch(bare)) and (look.lastgroup != "SIZE" or numbers_in(text)):
        return Line(number, text, 1, Kind[look.lastgroup or ""])
    if not _has_words(text) or _LIST.match(text):
        return Line(number, text)
    if (found := _LABELLED.fullmatch(text)) and not _has_words(cells := found["cells"]):
        is_row = found["comment"] or (len(cells) > 2 and water_of([cells]) and not numbers_in(cells))
        if is_row and not re.search(DATE, cells):
            return Line(number, cells.rstrip(" "), found.start("cells") + 1)
    return Line(number, text, 1, Kind.WORDS)


def _has_words(text: str) -> bool:
    """One stray letter is a slip in a row, and must not pass for a title."""
    if not text.isascii() and _SYMBOLS.isdisjoint("".join(text.split())):
        return ODD_WATER.isdisjoint(text) and not re.search("[┌└├╔╚╭╰]", text)
    return bool(re.search(r"(?<!\S)(?:[A-Z][a-z]{2,}|(?i:dec|feb))(?:\.? |,|$)|[0-9][年月日]", text)) or any(
        (len(set(word.lower())) > 1 and not _SYMBOLS.issuperset(word) and not word.isupper())
        or len(set(word) - _SYMBOLS) > 1
        for word in re.findall(r"[^\W\d_]{2,}", text)
    )


def _is_row(lines: list[Line], at: int, step: int) -> bool:
    """Whether a line belongs with the row above it (a step of 1) or below it (-1), whatever it looks like."""
    _, text, _, kind = lines[at]
    if kind is Kind.SIZE:
        return step == 1 and not _is_size(lines, at)
    near = (at - step, at - 2 * step, at + step)
    before, beyond, after = (lines[i] if 0 <= i < len(lines) else Line(0, "", 1, Kind.BLANK) for i in near)
    row = beyond if kind is Kind.RULE and before.kind is Kind.BLANK else before
    if row.kind is not Kind.ROW or not row.text.strip():
        return False
    separator, water, bare = separator_of([row.text]), water_of([row.text]), text.strip()
    # A row with a cell too many or too few must be refused, so it too counts as a row.
    misfit = abs(len(split(text, separator)) - len(split(row.text, separator)))
    if kind is Kind.RULE:
        may_slip = water and len(bare) > 1 and row is before and not (step == -1 and after.kind is Kind.WORDS)
        return water in ("", bare[0]) and bare[0] not in "=═" and misfit <= bool(may_slip)
    if kind is Kind.NUMBER:
        water = water or ("0" if separator or misfit else "0.-")  # a full row shows none
        return not bare.strip("123456789" + water) and (misfit <= 1 or (step == 1 and not after.text))
    if not _SYMBOLS.issuperset(text) or bare[0] != "#":
        return False
    # A "#" is water, or else a triple bridge if it hangs from something.
    hangs = step == 1 and after.text and row.text[text.index("#") :][:1] in {"#", *ISLANDS}
    return misfit <= 1 if water == "#" else bool(hangs) and not re.search("##|^# ?[0-9]+$", bare)


def _is_size(lines: list[Line], at: int) -> bool:
    text, rows = lines[at].text, _rows_below(lines, at)
    numbers, separator = numbers_in(text), separator_of(rows)
    cells, width = split(text, separator), len(split(rows[0], separator)) if rows else 0
    above = [line.kind for line in lines[max(at - 9, 0) : at] if line.text.strip(" \t,;")]
    follows_rows = above[-1:] == [Kind.ROW]
    is_under_row = follows_rows and lines[at - 1].text.strip(" \t,;")
    if "(plain)" in text or (is_under_row and width not in numbers):
        return "(plain)" in text
    if re.search("[xX×]", text):
        could_be_row = "x" in "".join(rows) or width not in numbers or (width == 3 and is_under_row)
        return len(cells) != width or not could_be_row
    # No island is past 4 in a corner. Other numbers over blank water are left to the reader.
    if _has_ragged_water(rows):
        is_no_row = (rows and numbers[0] > 4 and not follows_rows) or (separator.strip(" ") and " " in text)
        return bool(is_no_row) and text == " ".join(text.split()) and set(map(len, rows)) != {len(text)}
    # A spreadsheet pads a size line with empty cells.
    is_padded = separator and "" in cells and (water_of(rows) or (numbers[0] > 4 and width in numbers[1:]))
    return len(cells) != width or bool(is_padded or (numbers[1:] and not separator))


def _find_numbering(lines: list[Line], lone: list[int]) -> None:
    """Lone numbers that count up, one above each grid, are no sizes."""
    numbers = [int(lines[at].text) - count for count, at in enumerate(lone)]
    for at in lone if len(lone) > 1 and lone[1] > lone[0] + 2 and len(set(numbers)) == 1 else ():
        if not _has_ragged_water(_rows_below(lines, at)):
            lines[at] = lines[at]._replace(kind=Kind.NUMBER)


def _rows_below(lines: list[Line], at: int) -> list[str]:
    rows: list[str] = []
    for line in lines[at + 1 : at + 9]:
        if line.kind is Kind.ROW and line.text.strip(" "):
            rows.append(line.text)
        elif rows and line.kind not in (Kind.SIZE, Kind.RULE):
            break
    return rows


def _has_ragged_water(rows: list[str]) -> bool:
    """Whether water is blank and may be left off the end of a row, so that any short line could be one."""
    separator = separator_of(rows)
    return not water_of(rows) and (separator in SPACES or len({row.count(separator) for row in rows}) > 1)
