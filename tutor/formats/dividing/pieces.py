"""Divides a text into pieces that each hold one puzzle, with the notes that belong to it."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.dividing.blocks import Block, find_blocks, link_words
from hashi_tutor.formats.dividing.json_lists import json_puzzles
from hashi_tutor.formats.dividing.notes import one_line, read_credits, stated_cap
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.reading import Piece, read_puzzle
from hashi_tutor.formats.remedies import cause_of, reworded
from hashi_tutor.limits import MAX_COLLECTION_LINES, MAX_PUZZLES
from hashi_tutor.records.puzzle import Island

# A row of tildes is water, so only three of them make a fence.
_FENCE = re.compile(
    r"```++(?:(?![xXoO]{2})[a-zA-Z][a-zA-Z+-]*+[0-9]?(?= *$)|[a-z]{2,} .*[a-z]{2}.*)?|^[ \t]*+~~~[a-z]*+ *+$"
)
_CELLS = re.compile(r"(?<![a-z])[-0-9.#*_xo,;: \t]++")
_COMMENT = ("#", "//", "== ")
# In a list of links, what is no link of ours but is plainly meant for one.
_SPOILT_LINK = re.compile(r"\S*\?[a-z][\w-]+/[0-9]+/[0-9]\S*|(?:[0-9]+x\S* ?)?(?:[a-z]?[0-9]++[a-z]++){4}\w*")


class _Placed(NamedTuple):
    """A block, and the lines that its piece may take: those on its own side of any fence."""

    block: Block
    top: int
    bottom: int


def divide(text: str, options: Options) -> list[Piece]:
    if text.count("\n") > MAX_COLLECTION_LINES:
        raise InputError(f"the input has more lines than the limit of {MAX_COLLECTION_LINES:,}")
    lines = text.split("\n")
    regions = _regions(lines) if "```" in text or "~~~" in text else [(0, len(lines), False)]
    found: list[_Placed] = []
    for top, bottom, fenced in regions:
        region = lines[top:bottom]
        blocks = find_blocks(region, options, fenced_off=len(regions) > 1 and not fenced)
        lines[top:bottom] = region
        for format, start, end, doubt in _with_spoilt_lines(blocks, region):
            if doubt and doubt.line:
                doubt = reworded(doubt, cause_of(doubt), top + doubt.line)
            found.append(_Placed(Block(format, top + start, top + end, doubt), top, bottom))
    found = list(_without_sources(found, lines, options))
    if not found:
        top, bottom, _ = next((region for region in regions if region[2]), regions[0])
        return [Piece("\n".join(lines[top:bottom]), top)]
    pieces = list(_pieces(found, lines))
    if len(pieces) > MAX_PUZZLES:
        raise InputError(f"this holds more puzzles than the limit of {MAX_PUZZLES:,}")
    return pieces


def _regions(lines: list[str]) -> list[tuple[int, int, bool]]:
    """The code blocks and what lies between them. Their fences are taken out of the lines."""
    regions, top, fenced = [], 0, False
    is_closed = sum(len(_FENCE.findall(line)) for line in lines if "```" in line or "~~~" in line) % 2 == 0
    for index, line in enumerate(lines):
        fences = list(_FENCE.finditer(line)) if "```" in line or "~~~" in line else []
        if len(fences) > 1:
            lines[index] = line.replace("```", "   ")
        elif fences:
            before, after = line[: fences[0].start()], line[fences[0].end() :]
            # A row may share its line with a fence, on the inner side.
            inner = before if fenced else after
            lines[index] = inner if inner.strip() else before.strip()
            cut = index + (bool(inner.strip()) == fenced)
            # It cuts nothing off where the rows go on outside it.
            if is_closed and not _are_alike(lines[max(index - 1, 0) : index + 2]):
                regions.append((top, cut, fenced))
                top = cut
            elif not inner.strip():
                lines[index] = "//"
            fenced = not fenced
    return [*regions, (top, len(lines), False)]


def _are_alike(lines: list[str]) -> bool:
    """Whether the lines on both sides of a fence are rows of one grid."""
    if len(lines := [line for line in lines if line.strip()]) < 2:
        return False
    runs = [max(map(str.strip, _CELLS.findall(line[:2000])), key=len, default="") for line in lines]
    water = set.intersection(*map(set, runs)) - set("123456789 ")
    return bool(water) and min(map(len, runs)) > 2 and len(set(map(len, runs))) == 1


def _with_spoilt_lines(blocks: list[Block], lines: list[str]) -> list[Block]:
    """In a list with one puzzle a line, a line that was spoilt is an entry too, and not a title."""
    formats = {block.format for block in blocks}
    if len(blocks) < 2 or formats not in ({"link"}, {"brackets"}):
        return blocks
    taken = {index for block in blocks for index in range(block.start, block.end)}
    others = [index for index, line in enumerate(lines) if index not in taken and line.strip()]
    others = [index for index in others if not lines[index].lstrip().startswith(_COMMENT)]
    if formats == {"link"}:
        others = [index for index in others if _SPOILT_LINK.fullmatch(lines[index].strip()[:200])]
    elif (
        others[:1] < [blocks[0].start]
        or "" in lines[blocks[0].start : blocks[-1].start]
        or not all(_is_json_line(lines, block) for block in blocks)
    ):
        others = [index for index in others if re.search(r'":|[\]}],?$', lines[index])]
    return sorted([*blocks, *(Block("spoilt", index, index + 1) for index in others)], key=lambda b: b.start)


def _is_json_line(lines: list[str], block: Block) -> bool:
    return block.end == block.start + 1 and lines[block.start].startswith("{")


def _without_sources(found: list[_Placed], lines: list[str], options: Options) -> Iterator[_Placed]:
    """A link beside a board is only its source, unless it holds another puzzle. It becomes a comment."""

    def islands(block: Block) -> tuple[Island, ...] | str:
        text = "\n".join(lines[block.start : block.end])
        try:
            return read_puzzle(text, None, options.max_bridges)[0].islands
        except InputError as error:
            return str(error)

    def is_source(block: Block, other: Block) -> bool:
        is_pair = len(found) == 2
        if block.format != "link":
            # Our own output may open with what it was given, cut short.
            is_heading = is_pair and block.start == 0 and other.format in ("labelled", "web")
            return is_heading and isinstance(islands(block), str)
        in_words = len(lines[block.start].split()) > 1
        if other.format in ("link", "spoilt"):
            # One message may give a puzzle twice, where a list would give two entries.
            is_second = is_pair and block.start > other.start and len(lines[other.start].split()) > 2
            return is_second and islands(block) == islands(other)
        touching = block.end == other.start or other.end == block.start
        if not (touching or is_pair):
            return False
        if isinstance(held := islands(block), str):
            return in_words or "holds no grid" in held
        return held == islands(other)

    for index, placed in enumerate(found):
        beside = (other.block for other in found[max(index - 1, 0) : index + 2] if other is not placed)
        if any(is_source(placed.block, other) for other in beside):
            for at in range(placed.block.start, placed.block.end):
                lines[at] = "# Source: " + lines[at]
        else:
            yield placed


def _pieces(found: list[_Placed], lines: list[str]) -> Iterator[Piece]:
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
        start, end = max(top, cuts[index]), min(bottom, cuts[index + 1])
        if block.format == "pzprv3" or (block.format in ("brackets", "tatham-save", "xy") and not alone):
            end = block.end
        if block.format == "spoilt" or (block.format == "link" and "v:" not in map(str.strip, notes)):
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
        inside = re.match(r"\[([^]]+)\]\(|([^,;:/]+)[,;]", words[0])
        beside = (
            inside[1] or inside[2]
            if inside
            else before.strip(" \t<(\"'`|,;*-") or after.strip(" \t>)\"'`|,;.")
        )
        title, author = read_credits([beside.removeprefix("(")], alone=False)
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
