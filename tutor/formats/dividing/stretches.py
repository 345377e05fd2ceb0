"""Cuts typed rows wherever something stands between them: a note, a size line, a rule or a blank line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from hashi_tutor.formats.typed.line_kinds import Kind, Sorted, shape_of
from hashi_tutor.formats.typed.size_lines import numbers_in
from hashi_tutor.formats.typed.symbols import DASHES, MARKS, WATER, odd_water
from hashi_tutor.limits import MAX_SIDE

_NUMBERING = re.compile(r"\s*(?:[-=*]{2,} |\()?(?:[A-Z]?([0-9]{1,5})|([A-Z]))(?:[.):]| [-=*]{2,})?[\s,;]*")
_PADDING = re.compile(r"^\s{3,}$|[,;]{2}")
_FRAME = re.compile(r"[\s|:+=─═┌┬┐├┼┤└┴┘╔╗╚╝╭╮╰╯-]++")


class Gap(IntEnum):
    """What stands above a stretch, weakest first."""

    BLANK = 1
    WIDE = 2  # a rule, or more than one blank line
    NOTE = 3
    CERTAIN = 4  # a size line, or a heading of ours


_Run = tuple[list[int], Gap]  # the indices of some rows, and what stands above them


class Stretch(NamedTuple):
    start: int
    end: int
    gap: Gap
    width: int | None  # None where space is water, as a row may have been trimmed
    height: int
    stated_height: int | None = None

    def joined(self, below: "Stretch") -> "Stretch":
        return self._replace(
            end=below.end, width=self.width or below.width, height=self.height + below.height
        )


def is_empty(line: Sorted) -> bool:
    return line.kind is Kind.BLANK or (line.kind is Kind.ROW and not line.text.strip(" \t,;"))


def has_words(row: str) -> bool:
    """Whether it has a word among its cells, so that it is going to be refused."""
    return bool(re.search("[h-np-wyz][a-z]|[a-zA-Z][h-np-wyz]", row))


def find_numbering(lines: Sequence[Sorted]) -> list[int]:
    """The lines that only number the grids below them, as "1", "2" and "3" do, or that count them."""
    rows = [index for index, line in enumerate(lines) if line.kind is Kind.ROW]
    found = [
        (index, int(match[1]) if match[1] else ord(match[2]))
        for index, below in pairwise(rows)
        if len(lines[index].text) < 30
        and (match := _NUMBERING.fullmatch(lines[index].text))
        and len(lines[below].text.strip()) > len(lines[index].text.strip(" \t,;=*-"))
        and (
            _has_water([line.text for line in lines[below : below + 3]])
            or len(numbers_in(lines[below].text)) > 1
        )
    ]
    if not found or found[0][0] != rows[0]:
        return []
    if len(found) == 1 and re.search(r"[()h-zH-Z]| [-=*]{2}", lines[rows[0]].text):
        return [rows[0]] * ("(" not in lines[rows[1]].text)
    if len(found) == 1:
        sizes = sum(len(numbers_in(lines[index].text)) == 2 for index in rows)
        return [rows[0]] if sizes == found[0][1] > 1 and len(numbers_in(lines[rows[1]].text)) == 2 else []
    return [index for index, _ in found] if all(b[1] == a[1] + 1 for a, b in pairwise(found)) else []


def find_stretches(lines: Sequence[Sorted]) -> list[Stretch]:
    """A blank line cuts only where it cannot be a row, and a size keeps together the rows that it counts."""
    stretches: list[Stretch] = []
    runs = list(_with_sizes_attached(lines, _runs(lines)))
    double_spaced = sum(len(run) == 1 for run, _ in runs) > 0.9 * len(runs)
    # A writer who pads an empty row, or parts cells with commas, never leaves a row as an empty line.
    pads_rows = any(_PADDING.search(line.text) for line in lines if line.kind in (Kind.ROW, Kind.BLANK))
    for run, gap in runs:
        for stretch in _sized_stretches(lines, run, gap):
            between = lines[stretches[-1].end : stretch.start] if stretches else ()
            could_be_rows = all(is_empty(line) and (line.text or not pads_rows) for line in between)
            if between and could_be_rows and _have_blank_water(stretches[-1], stretch):
                stretches[-1] = stretches[-1].joined(stretch._replace(height=len(between) + stretch.height))
            elif stretches and _continues(stretches[-1], stretch, double_spaced=double_spaced):
                stretches[-1] = stretches[-1].joined(stretch)
            else:
                stretches.append(stretch)
    return stretches


def _runs(lines: Sequence[Sorted]) -> Iterator[_Run]:
    """Rows with nothing between them, and the strongest thing above each run."""
    run: list[int] = []
    gap, above, blanks = Gap.BLANK, Gap.BLANK, 0
    for index, line in enumerate(lines):
        if is_empty(line):
            blanks += 1
            gap = max(gap, Gap.WIDE if blanks > 1 else Gap.BLANK)
        elif line.kind in (Kind.ROW, Kind.MIXED):
            if run and run[-1] < index - 1:
                yield run, above
                run = []
            above = above if run else gap
            run.append(index)
            gap, blanks = Gap.BLANK, 0
        elif line.kind is Kind.RULE:
            gap = max(gap, Gap.WIDE)
        else:
            is_ours = line.text.startswith("== ") or line.text.rstrip().endswith("(plain)")
            gap = max(gap, Gap.CERTAIN if is_ours else Gap.NOTE)
    if run:
        yield run, above


def _with_sizes_attached(lines: Sequence[Sorted], runs: Iterable[_Run]) -> Iterator[_Run]:
    """A size belongs to the rows below it, even past a blank line or a note."""
    above: _Run | None = None
    for run, gap in runs:
        top = [lines[index].text for index in (*above[0], *run[:3])] if above and len(above[0]) < 3 else []
        if above and top and _size_at(top, 0)[1] == len(above[0]):
            above = above[0] + run, above[1]
            continue
        if above:
            yield above
        above = run, gap
    if above:
        yield above


def _sized_stretches(lines: Sequence[Sorted], run: list[int], gap: Gap) -> Iterator[Stretch]:
    """The run, cut above each size line."""
    texts = [lines[index].text for index in run]
    start, sizes, first_row = 0, list[int](), 0
    for at in range(len(run) + 1):
        found, length = _size_at(texts, at) if at == 0 or first_row < at < len(run) else ([], 0)
        if (found and at > start) or at == len(run):
            width, height = _extent(texts[first_row:at])
            sides = (sizes * 2)[:2]
            stated = (sides[0] if sides[1] == width else sides[1]) if sizes else None
            yield Stretch(run[start], run[at - 1] + 1, Gap.CERTAIN if sizes else gap, width, height, stated)
            start = at
        if found:
            sizes, first_row = found, at + length


def _size_at(texts: list[str], at: int) -> tuple[list[int], int]:
    """The numbers of a size that starts at this line, and how many lines it takes."""
    if len(texts[at].rstrip(" \t,;")) > 20 or not (numbers := numbers_in(texts[at])):
        return [], 0
    # A row with 0 or x for water may be all numbers too.
    if numbers[0] > MAX_SIDE or texts[at].lstrip().startswith("00") or texts[at].count("x") > 1:
        return [], 0
    length = 1
    second = numbers_in(texts[at + 1]) if at + 2 < len(texts) else []
    if len(numbers) == len(second) == 1 and len(texts[at + 1].strip()) < len(texts[at + 2].strip()):
        numbers, length = numbers + second, 2
    rows = texts[at + length : at + length + 3]
    size = texts[at].strip(" \t,;")
    if not rows or shape_of(size) == shape_of(rows[0]) or not (_has_water(rows) or "x" in size):
        return [], 0
    # In the middle of a grid, a row that was cut short may look like a size.
    fits = _extent(rows)[0] in numbers[:2] or (len(numbers) == 2 and "x" in size)
    return (numbers, length) if fits or (at == 0 and len(numbers) > 1) else ([], 0)


def _extent(rows: list[str]) -> tuple[int | None, int]:
    """The width that most rows have, and how many rows there are."""
    rows = [row for row in rows if not (("+" in row or not row.isascii()) and _FRAME.fullmatch(row))] or rows
    height, rows = len(rows), [row for row in rows[:9] if not has_words(row)]
    if not rows:
        return None, height
    shapes = Counter(map(shape_of, rows))
    (delimiter, width), _ = shapes.most_common(1)[0]
    if delimiter in ("", " "):
        is_spaced = any(delimiter for delimiter, _ in shapes)
        is_picture = is_spaced and len(shapes) > 1 and not (MARKS - DASHES).isdisjoint("".join(rows))
        if is_picture or not _has_water(rows):
            return None, height
    elif delimiter in ",;\t" and not _has_water(rows):
        return None, height
    return width, height


def _has_water(rows: Sequence[str]) -> bool:
    """Whether water is written out, so that a blank line cannot be a row."""
    text = "\n".join(rows)
    if not WATER.isdisjoint(re.sub(r"(?<=[ ,;\t])10\b", "", text) if "10" in text else text):
        return True
    # A bridge cannot run off the board.
    edges = {end for row in rows if (bare := row.strip(" \t,;")) for end in (bare[0], bare[-1])}
    return not DASHES.isdisjoint(edges) or "-1" in text.split() or bool(odd_water(rows))


def _continues(above: Stretch, below: Stretch, *, double_spaced: bool) -> bool:
    if below.gap is Gap.CERTAIN or above.height == above.stated_height:
        return False
    if above.stated_height is not None and above.height + below.height <= above.stated_height:
        return True
    return double_spaced and below.gap is Gap.BLANK


def _have_blank_water(above: Stretch, below: Stretch) -> bool:
    return above.width is None and below.width is None and below.gap is not Gap.CERTAIN
