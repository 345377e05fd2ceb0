"""What the boards around a line say of it: that it is a spoilt entry, or only the source of another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.dividing.blocks import Block
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.reading import read_puzzle
from hashi_tutor.records.puzzle import Island

_COMMENT = ("#", "//", "== ")
# In a list of links, what is no link of ours but is plainly meant for one.
_SPOILT_LINK = re.compile(r"\S*\?[a-z][\w-]+/[0-9]+/[0-9]\S*|(?:[0-9]+x\S* ?)?(?:[a-z]?[0-9]++[a-z]++){4}\w*")


class Placed(NamedTuple):
    """A block, and the lines that its piece may take: those on its own side of any fence."""

    block: Block
    top: int
    bottom: int


def with_spoilt_lines(blocks: list[Block], lines: list[str]) -> list[Block]:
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
        others = [index for index in others if re.search(r'":|^\W.*[0-9"][\]}]+,?$', lines[index])]
    return sorted([*blocks, *(Block("spoilt", index, index + 1) for index in others)], key=lambda b: b.start)


def _is_json_line(lines: list[str], block: Block) -> bool:
    return block.end == block.start + 1 and lines[block.start].startswith("{")


def without_sources(found: list[Placed], lines: list[str], options: Options) -> Iterator[Placed]:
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
        if other.format in ("link", "spoilt"):
            # One message may give a puzzle twice, where a list would give two entries.
            is_second = is_pair and block.start > other.start and len(lines[other.start].split()) > 2
            return is_second and islands(block) == islands(other)
        touching = block.end == other.start or other.end == block.start
        if not (touching or is_pair):
            return False
        if isinstance(held := islands(block), str):
            # A time of day in a title can pass for a game ID.
            line = lines[block.start]
            is_remark = len(line.split()) > 1 and (is_pair or not re.search("[0-9]x[0-9]|/", line))
            return is_remark or "holds no grid" in held
        return held == islands(other)

    for index, placed in enumerate(found):
        beside = (other.block for other in found[max(index - 1, 0) : index + 2] if other is not placed)
        if any(is_source(placed.block, other) for other in beside):
            for at in range(placed.block.start, placed.block.end):
                lines[at] = "# Source: " + lines[at]
        else:
            yield placed
