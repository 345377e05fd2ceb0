"""Gathers typed rows into parts: rows that stand together, with their size line and the gap above them."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import groupby

from hashi_tutor.errors import InputError
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.signs import DATE
from hashi_tutor.formats.typed.borders import bare_rows
from hashi_tutor.formats.typed.line_kinds import numbers_in
from hashi_tutor.formats.typed.lines import Kind, Line
from hashi_tutor.formats.typed.splitting import SPACES, separator_of, split, water_of
from hashi_tutor.formats.typed.symbols import DASHES, MARKS

# Numbers that are plainly no islands.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_COUNTER = r"puzzle|hashi|bridges|board|grid|game|problem|level|day|week|page|seed|size|number|n[or]\.?"
_COUNTED = rf"(?i){DATE}|\b(?:{_COUNTER}|{_MONTH}) #?[0-9]+|[0-9]+ {_MONTH}"


class Gap(IntEnum):
    """What stands above a part, weakest first."""

    BLANK = 1
    WIDE = 2  # several blank lines
    RULE = 3
    NOTE = 4
    TITLE = 5  # a note with a blank line above it


@dataclass(slots=True)
class Part:
    rows: list[Line]
    above: list[Line]  # all since the last part, or since the top
    span: tuple[int, int]  # the numbers of its first and last line
    separator: str
    water: str  # nothing where it is blank
    width: int
    height: int
    # Its rows may have lost their ends, so a blank line may be a row of it.
    is_ragged: bool
    doubt: InputError | None = None
    gap: Gap = Gap.BLANK

    @property
    def size(self) -> list[Line]:
        return [line for line in self.above if line.kind is Kind.SIZE][-2:]


def joined(parts: list[Part]) -> Part:
    """The parts as the bands of one board. Blank lines between them are kept, as they may be rows."""
    whole = replace(parts[0], rows=list(parts[0].rows), span=(parts[0].span[0], parts[-1].span[1]))
    for part in parts[1:]:
        whole.rows += [line for line in part.above if line.kind is Kind.BLANK] + part.rows
        whole.separator = max(whole.separator, part.separator, key=lambda each: (each not in SPACES, each))
        whole.water, whole.doubt = whole.water or part.water, whole.doubt or part.doubt
        whole.width, whole.is_ragged = max(whole.width, part.width), whole.is_ragged and part.is_ragged
    whole.height = len(whole.rows) if whole.is_ragged else sum(part.height for part in parts)
    return whole


def find_parts(lines: list[Line], format: str) -> list[Part]:
    parts: list[Part] = []
    gaps: list[list[Line]] = [[]]
    for is_row, run in groupby(_with_gaps(lines), key=lambda line: line.kind is Kind.ROW):
        if is_row:
            parts.append(_part(list(run), gaps[-1]))
            gaps.append([])
        else:
            gaps[-1] = list(run)
    groups: list[list[Part]] = []
    for part, below in zip(parts, gaps[1:], strict=True):
        # Where "#" is water, a comment too may be a row.
        kinds = (Kind.WORDS, Kind.COMMENT) if part.water == "#" else (Kind.WORDS,)
        notes = _beside(part.above[::-1], part is parts[0]) + _beside(below, part is parts[-1])
        if note := next((note for note in notes if note.kind in kinds and _holds_row(note.text, part)), None):
            cause = f"{note.text.strip()[:40]!r} has both words and the cells of a row"
            part.doubt = InputError(f"{cause}; remove the words, or start a note with #", note.number)
        # A row with words in it is no title, and nor is a note that stands with the part above.
        part.gap = _gap([line.kind for line in part.above if line is not note], part is parts[0])
        if part.separator not in SPACES and not part.water and part.height != part.width:
            _mind_empty_rows(part, below, format)
        # Blank rows, or a row with words in it, may lie between two parts of one board.
        is_blank = all(line.kind is Kind.BLANK for line in part.above)
        if groups and ((is_blank and part.is_ragged and groups[-1][-1].is_ragged) or part.above == [note]):
            groups[-1].append(part)
        else:
            groups.append([part])
    return [joined(group) if group[1:] else group[0] for group in groups]


def _with_gaps(lines: list[Line]) -> list[Line]:
    """A row of nothing but separators is water where water is blank, and a gap anywhere else."""
    found: list[Line] = []
    for is_row, group in groupby(lines, key=lambda line: line.kind is Kind.ROW):
        run = list(group)
        texts = [line.text for line in run if not _is_empty(line)]
        if is_row and len(texts) < len(run):
            separator, is_blank = separator_of(texts), texts and not water_of(texts)
            empty = " " * min(map(len, texts), default=0) if separator in SPACES else separator
            is_gap = [_is_empty(line) and not (is_blank and empty in line.text) for line in run]
            run = [line._replace(kind=Kind.BLANK) if is_gap[at] else line for at, line in enumerate(run)]
        found += run
    return found


def _is_empty(line: Line) -> bool:
    return not line.text.strip(" \t,;")


def _part(run: list[Line], above: list[Line]) -> Part:
    span, run = (run[0].number, run[-1].number), bare_rows(run)
    texts = [line.text for line in run]
    separator, water = separator_of(texts), water_of(texts)
    widths = [len(text if separator in SPACES and not water else split(text, separator)) for text in texts]
    is_padded = any(text.endswith(separator or " ") for text in texts)
    is_trimmed = separator in (*SPACES, "\t") and not (water or is_padded)
    is_drawn = water and separator == " " and len(set(widths)) > 1 and (MARKS - DASHES) & set("".join(texts))
    # Blank lines at the top of the text are rows too, and so are those under a size, but not above one.
    top = max((line.number for line in above if line.kind is Kind.SIZE), default=0)
    blanks = [line for line in above if line.number > top and line.kind is Kind.BLANK]
    if is_trimmed and separator in SPACES and (top or not numbers_in(texts[0]) or texts[0][0] == " "):
        run = blanks + run if len(blanks) == span[0] - top - 1 else run
    width = max(widths, key=widths.count) if water else max(widths)
    return Part(run, above, span, separator, water, width, len(run), bool(is_trimmed or is_drawn))


def _gap(kinds: list[Kind], is_first: bool) -> Gap:
    if Kind.BLANK in kinds and not is_first:
        kinds = kinds[kinds.index(Kind.BLANK) :]
    if set(kinds) <= {Kind.BLANK, Kind.RULE}:
        return Gap.RULE if Kind.RULE in kinds else Gap.WIDE if kinds[1:] else Gap.BLANK
    return Gap.TITLE if kinds[0] is Kind.BLANK else Gap.NOTE


def _beside(gap: list[Line], is_outermost: bool) -> list[Line]:
    """The lines of a gap, from a part outward, but not those that stand with the next part."""
    blanks = [at for at, line in enumerate(gap) if line.kind is Kind.BLANK and not is_outermost]
    return gap[: blanks[-1] if blanks else None]


def _holds_row(note: str, part: Part) -> bool:
    """Whether a line of words could be a row of this part, with a label on it or a word for a cell."""
    separator, water = part.separator, re.escape(part.water)
    note = re.sub(_COUNTED, "n", note)
    if not water:
        has_room = separator in SPACES or separator in note or part.is_ragged
        return has_room and bool(re.search(r"(?<![\w.])[1-8]+(?!\w|\.[1-9])", note))
    cell, gap = rf"(?:[0-9?=|-]|{water})", f'[ "{separator}]+' if separator else ""
    are_cells = [bool(re.fullmatch(cell, each.strip(' "'))) for each in split(note, separator)]
    without_ellipsis = re.sub(r"[a-z]\.{3}(?!\S)", "", note)
    runs = re.findall(rf"{cell}(?:{gap}{cell}){{{max(part.width - 2, 2)},}}", without_ellipsis)
    has_run = any(part.water in run or len(split(run, separator)) == part.width for run in runs)
    return has_run or len(are_cells) == part.width < 2 * sum(are_cells)


def _mind_empty_rows(part: Part, below: list[Line], format: str) -> None:
    """A spreadsheet has no blank lines, so an empty row beside one of its titles may stand for one."""
    notes = (line for line in (*part.above[-1:], *below[:1]) if line.kind in (Kind.WORDS, Kind.COMMENT))
    titles = [line for line in notes if line.text.rstrip(" ").endswith(part.separator)]
    if titles and titles[-1].number > part.span[1] and part.rows[1:] and _is_empty(part.rows[-1]):
        part.rows, part.height = part.rows[:-1], part.height - 1
    is_under_title = titles and titles[0].number < part.span[0] and _is_empty(part.rows[0])
    if is_under_title and part.height != part.width and not format:
        cause = "this empty row could be water, or a gap under the title that should be removed"
        part.doubt = part.doubt or format_error(cause, {"separated": "Read it as water"}, part.span[0])
