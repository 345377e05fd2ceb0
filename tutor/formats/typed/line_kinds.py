"""Accounts for every line around a typed grid.

A line is a row, or a note. A note that has the cells of a row in it is never passed over: either its
label comes off and it is a row, or it is mixed, and refused.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.lines import MAX_LINE_LENGTH
from hashi_tutor.formats.typed.symbols import DASHES, ISLANDS, MARKS, ODD_WATER, WATER


class Kind(Enum):
    BLANK = auto()
    ROW = auto()  # or a size line, or a part of a frame
    MIXED = auto()
    RULE = auto()
    COMMENT = auto()
    WORDS = auto()


class Sorted(NamedTuple):
    kind: Kind
    text: str  # of a row, without the notes beside it


PLAIN = "0123456789.- \t,;"
_GRID_CHARACTERS = frozenset("".join([*WATER, *MARKS, *ISLANDS])) | frozenset(" \t,;()")
_WORD = re.compile(r"[^\W\d_]{2,}")
_COMMENT = re.compile(r"\s*(#|//|%|<!--|== )")
_END_COMMENT = re.compile(r"[ \t](#|//)")
_RULE = re.compile(r"\s*+([-=_*~─═━—–])(?: ?\1){2,}+\s*+")
_HASH_CELLS = re.compile(
    r"(?<![\w#.])(?!#++ ++[^\W\d]|##++ [0-9])"
    r"(?:[#1-9?]{3,}+|[#1-9?]([,;:] ?|[ \t])[#1-9?](?:\1[#1-9?](?![\w#]))++)(?![\w.])"
)
_LIST = re.compile(r"""\s*+(?:[\[{]|\((?=.*,.*,)) *(?:[-0-9."']|None|null)""")
_DAY = r"[0-3]?[0-9]"
_YEAR = r"(?:19|20)[0-9]{2}"
DATE = re.compile(
    rf"(?<![0-9.-])(?:{_YEAR}([-./]){_DAY}\1{_DAY}|{_DAY}([-./]){_DAY}\2{_YEAR}|{_DAY}/{_DAY}/[0-9]{{2}})"
    r"(?:[ T][0-9:]{4,8}Z?)?(?![0-9./-])"
)
# These could be rows too, and are titles only where they do not fit the grid.
_SHORT_DATE = re.compile(
    rf"\s*+(?:{_DAY}([-.]){_DAY}(?:\1[0-9]{{2}}|\.)|[0-9]{{1,3}}/[0-9]{{1,4}}"
    rf"|{_YEAR}(?:[01][0-9][0-3][0-9]|-[01][0-9])?)[\s,;]*+"
)
_LABEL = re.compile(
    r"(?i)\s*(?:(?:puzzle|grid|board|hashi|input|row|line|top)[ \w]{0,12}[:=]|<\w+>|\[[a-z]+\])"
)
_AFTERWORD = re.compile(r"(?: +(?:<-|<=|←|\(|\[|--+ |%)|  (?=[^\W\d])|</|\[/)[\W_]{0,4}(?:\w+ )?[^\W\d]{2}")


def sort_lines(texts: Sequence[str]) -> list[Sorted]:
    lines = list(map(_at_a_glance, _with_dots_for_hashes(texts) if "#" in "".join(texts) else texts))
    for index, line in enumerate(lines):
        if len(line.text) < 20 and _SHORT_DATE.fullmatch(line.text) and _is_date(lines, index):
            lines[index] = Sorted(Kind.COMMENT, line.text)
    if all(line.kind in (Kind.ROW, Kind.BLANK) for line in lines):
        return lines
    rows = "\n".join(line.text for line in lines if line.kind is Kind.ROW)
    symbols = set(rows)
    filled = [index for index, line in enumerate(lines) if line.kind is not Kind.BLANK]
    for rank, index in enumerate(filled):
        if lines[index].kind is Kind.ROW:
            continue
        beside = {at - index: lines[at] for at in filled[max(rank - 1, 0) : rank + 2] if at != index}
        kind, text = lines[index]
        if kind is Kind.WORDS:
            # Another note may lie between it and its grid.
            near = (at for at in filled[max(rank - 3, 0) : rank + 4] if lines[at].kind is Kind.ROW)
            lines[index] = _words_or_row(text, beside | {at - index: lines[at] for at in near})
        elif kind is Kind.RULE:
            is_row = text.strip()[0] in symbols and _is_water_row(text, beside)
            lines[index] = Sorted(Kind.ROW if is_row else kind, text)
        elif _is_no_comment(text, beside):
            lines[index] = Sorted(Kind.ROW, text)
    return lines


def mixed_error(text: str, line: int) -> InputError:
    cause = f"{text.strip()[:40]!r} has both words and the cells of a row; remove one or the other"
    return InputError(cause, line)


def shape_of(row: str) -> tuple[str, int]:
    """What parts the cells of a row, and how many there are."""
    row = row.strip(" ")
    for delimiter in ";,\t:":
        # Tabs at the ends only indent a row, unless it has little else.
        cells = row if len(row.strip()) < 3 else row.strip()
        if delimiter in cells and (delimiter != ":" or row.count(":") > 1):
            return delimiter, row.count(delimiter) + 1
    row = row.strip()
    if len(row) > 2 and row[0] == row[-1] in "|│" and row.count(row[0]) > 2:
        return row[0], row.count(row[0]) - 1
    return (" ", len(row.split())) if " " in row else ("", len(row))


def _at_a_glance(text: str) -> Sorted:
    """All that can be told without the lines beside this one."""
    bare = text.strip()
    if not bare:
        return Sorted(Kind.BLANK, text)
    if len(bare) < 30 and DATE.fullmatch(bare.strip(",;")):
        return Sorted(Kind.WORDS, text)
    if bare[0] not in ".0123456789" and _RULE.fullmatch(text):
        return Sorted(Kind.RULE, text)
    if not bare.strip(PLAIN):
        return Sorted(Kind.ROW, text)
    if bare == "+" or _COMMENT.match(text):  # a plus ends a grid of stars
        return Sorted(Kind.COMMENT, text)
    if (comment := _END_COMMENT.search(text)) and _is_words(text[comment.end() :]):
        text = text[: comment.start()].rstrip(" ")
    if _is_words(text) and not _LIST.match(text):
        return Sorted(Kind.WORDS, text)
    return _at_a_glance(bare.replace("`", "")) if "`" in bare[0] + bare[-1] else Sorted(Kind.ROW, text)


def _is_date(lines: Sequence[Sorted], index: int) -> bool:
    """Whether a line that could be a date or a row is above rows that it does not fit, even with a slip."""
    text = lines[index].text.strip(" \t,;")
    near = [line.text for line in lines[index + 1 : index + 4] if line.kind in (Kind.ROW, Kind.RULE)]
    has_their_water = not set(text).isdisjoint(set("".join(near)) & (WATER | DASHES))
    misfits = (abs(len(row.strip()) - len(text)) > has_their_water for row in near)
    is_in_grid = index > 0 and len(lines[index - 1].text.strip()) == len(text)
    return bool(near) and not is_in_grid and (all(misfits) or "/" in text)


def _is_words(text: str) -> bool:
    """Whether a line is prose. One stray letter is a slip in a row, and must not pass for a title."""
    text = text[:MAX_LINE_LENGTH]
    if not text.isascii() and _GRID_CHARACTERS.isdisjoint("".join(text.split())):
        return ODD_WATER.isdisjoint(text) and not re.search("[┌└├╔╚╭╰]", text)
    return bool(re.search(r"(?<!\S)(?:[A-Z][a-z]{2,}|(?i:dec|feb))(?:\.? |,|$)|[0-9][年月日]", text)) or any(
        (len(set(word.lower())) > 1 and not _GRID_CHARACTERS.issuperset(word) and not word.isupper())
        or len(set(word) - _GRID_CHARACTERS) > 1
        for word in _WORD.findall(text)
    )


def _words_or_row(text: str, beside: dict[int, Sorted]) -> Sorted:
    """`beside` has the nearest lines that are not blank, by how far below they are."""
    if len(text) > MAX_LINE_LENGTH or DATE.fullmatch(text.strip(" \t,;")):
        return Sorted(Kind.WORDS, text)
    cells = _unlabelled(text)
    kind = Kind.WORDS
    for distance, line in beside.items():
        row = _unlabelled(line.text) if line.kind is Kind.WORDS else line.text
        is_rule = line.kind is Kind.RULE and (row.strip()[0] in "=═" or row.strip()[0] not in text)
        if not row or is_rule or line.kind is Kind.COMMENT or re.fullmatch(" *[0-9]+[x×][0-9]+ *", row):
            continue
        if cells and shape_of(cells) == shape_of(row) and _share_water(cells, row):
            return Sorted(Kind.ROW, cells)
        if abs(distance) == 1 and _is_spoilt_row(text, row):
            return Sorted(Kind.ROW, text)
        if _holds_row(text, row):
            kind = Kind.MIXED
    return Sorted(kind, text)


def _unlabelled(text: str) -> str:
    """The cells between a label such as "Puzzle:" and a note such as "<- top", in their own columns."""
    if label := _LABEL.match(text):
        text = " " * label.end() + text[label.end() :]
    if afterword := _AFTERWORD.search(text):
        text = text[: afterword.start()]
    is_cells = text.strip() and not _WORD.search(re.sub("[xXoOH]", "", text)) and not DATE.search(text)
    return text if is_cells else ""


def _share_water(cells: str, row: str) -> bool:
    waters = (set(cells) & set(row)) - set("123456789? ")
    return bool(waters) or (not (set(cells) | set(row)) & set(" ") and not set(row) & (WATER | MARKS))


def _is_spoilt_row(text: str, row: str) -> bool:
    """Whether a line is shaped like the row beside it, with a word in place of a cell."""
    text, row = text.strip(" "), row.strip(" ")
    cuts: list[tuple[Sequence[str], Sequence[str]]]
    if delimiter := next((delimiter for delimiter in ";,\t" if delimiter in row), None):
        cuts = [(text.split(delimiter), row.split(delimiter))]
    else:
        cuts = [(text.split(), row.split()), *[(text, row)] * (" " in row or " " not in text)]
    for cells, others in cuts:
        symbols = [symbol for cell in cells if (symbol := cell.strip(' "'))]
        sound = sum(symbol.isdigit() or symbol in WATER or symbol in DASHES for symbol in symbols)
        if len(cells) == len(others) > 2 and 2 * sound + bool(delimiter) > len(symbols) > 0:
            return bool(_WORD.search(text))
    return False


def _holds_row(text: str, row: str) -> bool:
    """Whether, between its words, a line has about as many cells as the row beside it, and of that sort."""
    delimiter, width = shape_of(row)
    text = DATE.sub("date", re.sub(r"\S+://\S+", "link", text))
    water = "".join(sorted(set(row) - set("123456789?()[]\"' \t,;:")))
    enough = max(3, width - (width > 5))
    if delimiter == "" and (water or width > 2):
        cell = f"[0-9?{re.escape(water or '.')}=|-]"
        runs = re.findall(rf"{cell}{{{enough},}}", text)
        signs = set(water or ".0") | set("=|")
        if any(signs & set(run) and run.strip(water + "=|-") for run in runs):
            return True
        if len(runs) == 1 and set(runs[0]) <= set(water) and not re.search(r"[^\W\d]\.\.\.(?!\.)", text):
            return abs(len(runs[0]) - width) < 2
    elif water or delimiter.strip(" "):
        cell = rf"(?<![\w.])(?:-?1?[0-9]|[?.*_{re.escape(water)}=|-])(?![\w.])"
        gap = " +" if delimiter == " " else rf" *{re.escape(delimiter)} *"
        if water and re.search(rf"{cell}(?:{gap}{cell}){{{enough - 1}}}", text):
            return True
        cells = [part.strip() for part in text.split(delimiter)]
        return not water and len(cells) >= width > 2 and bool(re.search(r"(?:^|[:=,;\t]) *[1-9]\b", text))
    # Where space is water a row has no set length, so any two islands count, or one that stands apart.
    islands = r"(?<![\w.])[1-8](?: +|[-=]+)[1-8](?![\w.])|:  +[1-8] *$|^ *[1-8](?:  | *[<(←])"
    return set(water) <= MARKS and not re.match(r"(?i)\W*size", text) and bool(re.search(islands, text))


def _is_water_row(text: str, beside: dict[int, Sorted]) -> bool:
    """Whether a line of dashes or stars is as wide as a row beside it that has no other water."""
    symbol, (delimiter, width) = text.strip()[0], shape_of(text)
    # An underline is as long as its title, so it gets no leeway.
    leeway = not any(distance == -1 and line.kind is Kind.WORDS for distance, line in beside.items())
    for line in beside.values():
        row = _unlabelled(line.text) if line.kind is Kind.WORDS else line.text
        if symbol in "=═" or line.kind is Kind.COMMENT or (set(row.replace("10", "")) - {symbol}) & WATER:
            continue
        if shape_of(row)[0] == delimiter and abs(shape_of(row)[1] - width) <= leeway:
            return True
    return False


def _with_dots_for_hashes(texts: Sequence[str]) -> list[str]:
    """A "#" is water, and starts no comment, in lines of one width that have only it and islands."""
    texts = list(texts)
    runs = [(at, run) for at, text in enumerate(texts) if (run := _HASH_CELLS.search(text[:MAX_LINE_LENGTH]))]
    if any(_GRID_CHARACTERS.issuperset(text) and re.search('[|"$]|[0-9][=E]', text) for text in texts):
        return texts  # a drawing, where it is a triple bridge
    grids: list[list[tuple[int, re.Match[str]]]] = []
    for at, run in runs:
        if not (grids and at - grids[-1][-1][0] < 4 and abs(len(run[0]) - len(grids[-1][-1][1][0])) < 3):
            grids.append([])
        grids[-1].append((at, run))
    for rows in grids:
        if len(rows) > 1 and any(re.search(r"[0-9]\W?#|#\W?#\W?[0-9]", run[0]) for _, run in rows):
            for at, run in rows:
                texts[at] = texts[at][: run.start()] + run[0].replace("#", ".") + texts[at][run.end() :]
    return texts


def _is_no_comment(text: str, beside: dict[int, Sorted]) -> bool:
    """A spreadsheet's errors start with "#" too, as in "#DIV/0!"."""
    rows = (line.text for at, line in beside.items() if abs(at) == 1 and line.kind is Kind.ROW)
    is_spoilt = re.match("#[A-Z]", text) and any(_is_spoilt_row(text, row) for row in rows)
    return bool(is_spoilt) or _hangs(text, beside)


def _hangs(text: str, beside: dict[int, Sorted]) -> bool:
    """Whether a "#" is a triple bridge, which hangs from an island or from more of a drawing."""
    above, at = beside.get(-1), text.find("#")
    if not above or above.kind is not Kind.ROW or max(beside) < 0 or text[:at].strip() or at < 0:
        return False
    over = above.text[at : at + 1]
    too_long = not text.strip("# ") and len(text) > len(above.text)
    return _GRID_CHARACTERS.issuperset(text) and (over in ISLANDS or over in MARKS) and not too_long
