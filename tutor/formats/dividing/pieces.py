"""Divides a text into pieces that each hold one puzzle, with the notes that belong to it."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise

from hashi_tutor.errors import InputError
from hashi_tutor.formats.dividing.blocks import Block, find_blocks, link_words
from hashi_tutor.formats.dividing.fences import find_regions
from hashi_tutor.formats.dividing.json_lists import json_puzzles
from hashi_tutor.formats.dividing.neighbours import Placed, with_spoilt_lines, without_sources
from hashi_tutor.formats.dividing.notes import one_line, read_credits, stated_cap
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.reading import Piece
from hashi_tutor.formats.remedies import cause_of, reworded
from hashi_tutor.limits import MAX_COLLECTION_LINES, MAX_PUZZLES


def divide(text: str, options: Options) -> list[Piece]:
    if text.count("\n") > MAX_COLLECTION_LINES:
        raise InputError(f"the input has more lines than the limit of {MAX_COLLECTION_LINES:,}")
    lines = text.split("\n")
    regions = find_regions(lines) if "```" in text or "~~~" in text else [(0, len(lines), False)]
    found: list[Placed] = []
    for top, bottom, fenced in regions:
        region = lines[top:bottom]
        blocks = find_blocks(region, options, fenced_off=len(regions) > 1 and not fenced)
        lines[top:bottom] = region
        for format, start, end, doubt in with_spoilt_lines(blocks, region):
            if doubt and doubt.line:
                doubt = reworded(doubt, cause_of(doubt), top + doubt.line)
            found.append(Placed(Block(format, top + start, top + end, doubt), top, bottom))
    found = list(without_sources(found, lines, options))
    if not found:
        top, bottom, _ = next((region for region in regions if region[2]), regions[0])
        return [Piece("\n".join(lines[top:bottom]), top)]
    pieces = list(_pieces(found, lines))
    if len(pieces) > MAX_PUZZLES:
        raise InputError(f"this holds more puzzles than the limit of {MAX_PUZZLES:,}")
    return pieces


def _pieces(found: list[Placed], lines: list[str]) -> Iterator[Piece]:
    blocks = [placed.block for placed in found]
    alone = len(blocks) == 1
    headed = any(line.strip() for line in lines[: blocks[0].start])
    cuts = [0, *(_cut(lines, a.end, b.start, headed) for a, b in pairwise(blocks)), len(lines)]
    # A note that stands apart at the top of the file speaks for all of it.
    preamble = lines[: max((at for at in range(blocks[0].start) if not lines[at].strip()), default=0)]
    common_cap = stated_cap(preamble)
    for index, (block, top, bottom) in enumerate(found):
        notes = lines[cuts[index] : block.start]
        below = lines[block.end : cuts[index + 1]]
        cap = stated_cap([*notes, *below]) or common_cap
        if index == 0 and not alone:
            notes = _like(notes, lines[cuts[1] : blocks[1].start])
        title, author = read_credits([] if block.format in ("janko", "html") else notes, alone=alone)
        author = author or read_credits([*notes, *below], alone=alone)[1]
        # A reader is given the notes too, and refuses any that could be a row, unless they would confuse it.
        start, end = max(top, cuts[index]), min(bottom, cuts[index + 1])
        if block.format == "pzprv3" or (block.format in ("brackets", "tatham-save", "xy") and not alone):
            end = block.end
        is_dotted = block.format == "grid" and not alone and "." in lines[block.end - 1]  # for the short cut
        is_link = block.format == "link" and "v:" not in map(str.strip, notes)
        if is_dotted or is_link or block.format == "spoilt":
            start, end = block.start, block.end
        if block.format == "tatham-save" or (block.format == "brackets" and _is_json(lines[block.start])):
            start = block.start
        piece = Piece("\n".join(lines[start:end]), start, title, author, cap, block.doubt)
        if block.format == "brackets":
            yield from _bracketed(piece, "\n".join(lines[block.start : block.end]))
        elif block.format == "link":
            yield from _linked(piece, lines[block.start], block.start, alone=alone)
        elif block.format == "html":
            yield from _tables(piece)
        else:
            yield piece


def _cut(lines: list[str], end: int, start: int, headed: bool) -> int:
    """Where the notes between two boards stop being the upper one's."""
    # A spreadsheet has no blank lines, so its last empty row above a heading stands for one.
    empty = [at for at in range(end, start) if lines[at].strip(" ") and not lines[at].strip(" \t,;")]
    if empty and empty[-1] + 1 < start and "" not in lines[end:start]:
        lines[empty[-1]] = ""
    gap = [line.strip(",;") for line in lines[end:start]]
    blank = next((at for at, line in enumerate(gap) if not line.strip()), None)
    if blank is None:
        return end
    if any(line.strip() for line in gap[blank:]):
        heading = next(at for at in range(blank, len(gap)) if gap[at].strip())
        return end + (0 if gap[0].startswith("== ") else heading)
    if blank and headed:
        return end
    # Where space is water, lines of spaces are rows, and only an empty one divides.
    return end + max((at + 1 for at, line in enumerate(lines[end:start]) if not line), default=len(gap))


def _like(notes: list[str], later: list[str]) -> list[str]:
    """The first puzzle's notes without the file's own, taking as many as the next puzzle has."""
    count = sum(any(map(str.isalnum, line)) for line in later)
    filled = [at for at, line in enumerate(notes) if any(map(str.isalnum, line))]
    return notes[filled[-count] :] if 0 < count < len(filled) else notes


def _is_json(line: str) -> bool:
    return bool(re.match(r'\s*+(?:\{\s*+(?:"|$)|\[\s*+(?:\{|\[\s*+\[|$))', line))


def _bracketed(piece: Piece, text: str) -> Iterator[Piece]:
    puzzles = json_puzzles(text)
    if len(puzzles) == 1:
        yield piece._replace(title=puzzles[0].title or piece.title)
    else:
        yield from (item._replace(cap=piece.cap) for item in puzzles)


def _linked(piece: Piece, line: str, index: int, *, alone: bool) -> Iterator[Piece]:
    words = link_words(line)
    if len(words) > 1:
        yield from (Piece(word, index, cap=piece.cap) for word in words)
    elif words and not alone:
        # The words that share its line name it.
        before, _, after = line.partition(words[0])
        # In Markdown or CSV, no space parts the last of them from the link.
        glued = re.match(r"[^]/]*(?=\]\()|[^,;:/]*(?=[,;])|", words[0])
        before += glued[0] if glued else ""
        beside = before.strip(" \t<([\"'`|,;*-") or after.strip(" \t<>()\"'`|,;.")
        title, author = read_credits([beside], alone=False)
        yield piece._replace(title=title or piece.title, author=author or piece.author)
    else:
        yield piece


def _tables(piece: Piece) -> Iterator[Piece]:
    starts = [table.start() for table in re.finditer(r"(?i)<table\b", piece.text)][1:]
    line = piece.line or 0
    for start, end in pairwise([0, *starts, len(piece.text)]):
        text = piece.text[start:end]
        caption = re.search(r"(?i)<(?:caption|h[1-3])\b[^<>]*+>([^<]++)", text)
        yield piece._replace(text=text, line=line, title=caption and one_line(unescape(caption[1])))
        line += text.count("\n")
