"""Judges from the look of a typed grid which ways of cutting it into cells are worth trying."""

import re
from collections.abc import Sequence

from hashi_tutor.formats.lines import Line, filled
from hashi_tutor.formats.typed import splitting
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.symbols import DASHES, MARKS, WATER, odd_water


def likely_cuts(lines: list[Line], *, sized: bool) -> list[str]:
    rows = filled(lines)
    text = "\n".join(row.text.strip() for row in rows)
    if delimiter_of(rows):
        return ["separated"]
    if "(" in text:
        return ["separated", "stretched"] if _is_rectangle(splitting.word_rows(rows)) else ["stretched"]
    has_gaps = " " in text or "\t" in text
    if len(rows) > 1 and odd_water([row.text for row in rows]):
        return ["separated" if has_gaps else "packed"]
    has_water, has_marks = not WATER.isdisjoint(text), not MARKS.isdisjoint(text)
    has_bridges = not (MARKS - DASHES).isdisjoint(text)
    if has_water and has_gaps:
        return ["separated", "stretched"] if has_marks else ["separated"]
    if has_water:
        return ["packed"]
    words = splitting.word_rows(rows)
    unbroken = (rows[-1].number - rows[0].number < len(rows) and rows[-1].start == rows[0].start) or all(
        line.text.strip() for line in lines[lines.index(rows[0]) : lines.index(rows[-1])]
    )
    if has_marks and not has_bridges and dash_at_edge(words):
        # A bridge cannot run off the board, so these dashes are water.
        return ["separated" if has_gaps else "packed"]
    if not has_gaps and unbroken and _is_rectangle(splitting.packed_rows(rows)) and _is_flush(rows):
        return ["packed"]
    cuts = ["spaces"]
    if has_gaps and _is_rectangle(words) and (sized or (unbroken and _is_table(rows, words))):
        cuts.insert(0, "separated")
    if has_bridges or (has_marks and len(cuts) == 1):
        cuts += ["stretched"] if _looks_stretched(lines) else []
    return cuts


def space_is_water(lines: list[Line]) -> bool:
    text = "".join(line.text for line in lines)
    if not WATER.isdisjoint(text) or re.search(r"[,;\t]", text):
        return False
    return " " in text and not (
        {"-"} == MARKS.intersection(text) and _is_rectangle(splitting.word_rows(filled(lines)))
    )


def delimiter_of(lines: Sequence[Line]) -> str | None:
    for delimiter in ";,":
        if any(delimiter in line.text for line in lines):
            return delimiter
    if len(lines) > 1 and all(":" in line.text for line in lines):
        return ":"
    # Tabs that only indent or end the lines separate nothing.
    if any("\t" in line.text.strip() for line in lines):
        return "\t"
    lone_cells = all(len(line.text.strip()) <= 2 for line in lines)
    return "\t" if lone_cells and any("\t" in line.text for line in lines) else None


def dash_at_edge(words: Sequence[Row]) -> bool:
    return any(row.symbols[0][:1] in DASHES or row.symbols[-1][-1:] in DASHES for row in words)


def _is_rectangle(rows: Sequence[Row]) -> bool:
    return len({len(row.symbols) for row in rows}) == 1


def _is_flush(lines: Sequence[Line]) -> bool:
    return len({len(line.text) - len(line.text.lstrip()) for line in lines}) == 1


def _is_table(lines: Sequence[Line], words: Sequence[Row]) -> bool:
    """Whether words stand as a table's cells do: in line, or one space apart."""
    ends = {
        tuple(at - line.start + len(word) for at, word in zip(row.columns, row.symbols, strict=True))
        for line, row in zip(lines, words, strict=True)
    }
    return len(ends) == 1 or (_is_flush(lines) and not any("  " in line.text.strip() for line in lines))


def _looks_stretched(lines: list[Line]) -> bool:
    """Whether a drawing has spaces inside its bridges, or is wide and would shrink without crowding."""
    if any(re.search(r"[0-9] [-=─═] ", line.text) for line in lines):
        return True
    rows, xs, _ = splitting.stretched_canvas(lines)
    anchors = [[x for x, symbol in enumerate(row.symbols) if symbol.isdigit()] for row in rows]
    step = xs[1] - xs[0] if len(xs) > 1 else 1
    touching = any(x + step in row for row in anchors for x in row)
    return step > 1 and not touching and 5 * len(rows[0].symbols) > 7 * len(rows)
