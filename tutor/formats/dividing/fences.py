"""Code blocks in a message."""

import re

# A row of tildes is water, so only three of them make a fence.
_FENCE = re.compile(
    r"```++(?:(?![xXoO]{2})[a-zA-Z][a-zA-Z+-]*+[0-9]?(?= *$)|[a-z]{2,} .*[a-z]{2}.*)?|^[ \t]*+~~~[a-z]*+ *+$"
)
_CELLS = re.compile(r"(?<![a-z])[-0-9.#*_xo,;: \t]++")


def find_regions(lines: list[str]) -> list[tuple[int, int, bool]]:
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
