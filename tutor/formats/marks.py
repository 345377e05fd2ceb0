"""A player's marks as words: `A1=C1 C1-C3 E1xE3`."""

import re
from collections.abc import Iterator

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import higher_cap_advice
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import AnyPuzzle, Link, Puzzle

_SIGNS = {"x": 0, "×": 0, "-": 1, "–": 1, "|": 1, "=": 2, "‖": 2, "≡": 3, "#": 3, "≣": 4}
_NAME = r"hub|[a-z]{1,3}[0-9]{1,5}"
_MARK = re.compile(
    rf"(?P<a>{_NAME}) *(?P<sign>[{re.escape(''.join(_SIGNS))}]) *(?P<b>{_NAME})"
    r"(?::(?P<fewest>[0-9])(?:\.\.(?P<most>[0-9]))?)?(?![^\s,;])|[^\s,;]+",
    re.IGNORECASE,
)


def add_marks(puzzle: AnyPuzzle, marks: str) -> AnyPuzzle:
    """The puzzle with these marks as well. Each replaces whatever was marked on its link."""
    given: dict[frozenset[str], Link] = {}
    for word, link in _read_marks(puzzle, marks):
        if given.setdefault(_ends(link), link) != link:
            raise InputError(f"the mark {word!r} disagrees with an earlier one on the same link")
    links = {_ends(link): link for link in puzzle.links} | given
    marked = puzzle.with_links(link for link in links.values() if _says_something(link, puzzle))
    if isinstance(puzzle, Puzzle):
        standing = tuple(move for move in puzzle.moves if _ends(move.link) not in given)
        return marked.model_copy(update={"moves": standing})
    return marked


def write_marks(puzzle: AnyPuzzle) -> str:
    """The puzzle's marks, as `add_marks` takes them."""
    cap = puzzle.max_bridges
    return " ".join(write_mark(link, cap) for link in puzzle.links if _says_something(link, puzzle))


def write_mark(link: Link, cap: int) -> str:
    if link.max == 0:
        return f"{link.a}x{link.b}"
    if link.max < cap:
        return f"{link.a}-{link.b}:{link.min}..{link.max}"
    return f"{link.a}={link.b}" if link.min == 2 else f"{link.a}-{link.b}" + f":{link.min}" * (link.min > 2)


def _ends(link: Link) -> frozenset[str]:
    return frozenset((link.a, link.b))


def _says_something(link: Link, puzzle: AnyPuzzle) -> bool:
    return link.min > 0 or link.max < puzzle.max_bridges


def _read_marks(puzzle: AnyPuzzle, marks: str) -> Iterator[tuple[str, Link]]:
    names = {island.at for island in puzzle.islands}
    pairs = {frozenset(pair): pair for pair in puzzle.pairs()}
    on_grid = isinstance(puzzle, Puzzle)
    for match in _MARK.finditer(marks):
        word = match[0][:40]
        if not match["a"]:
            raise InputError(f"{word!r} is not a mark; write A1-C1 for one, A1=C1 for two or A1xC1 for none")
        a, b = (HUB if name.lower() == "hub" else name.upper() for name in match.group("a", "b"))
        for name in (a, b):
            if name not in names:
                raise InputError(
                    f"the mark {word!r}: there is no {'island' if on_grid else 'knot'} at {name}"
                )
        if (pair := pairs.get(frozenset((a, b)))) is None:
            where = "in a row or a column" if on_grid else "on a ring or a spoke"
            raise InputError(f"the mark {word!r}: {a} and {b} are not neighbours {where}")
        fewest, most = _bounds(match, puzzle)
        yield word, Link(a=pair[0], b=pair[1], min=fewest, max=most)


def _bounds(match: re.Match[str], puzzle: AnyPuzzle) -> tuple[int, int]:
    drawn = _SIGNS[match["sign"].lower()]
    if match["fewest"] and drawn != 1:
        raise InputError(f"the mark {match[0]!r}: a count goes after a dash, as in A1-C1:3")
    fewest = int(match["fewest"] or drawn)
    most = int(match["most"] or puzzle.max_bridges) if drawn else 0
    if (needed := max(fewest, most)) > puzzle.max_bridges:
        advice = higher_cap_advice(needed) if isinstance(puzzle, Puzzle) else "a web has single threads"
        raise InputError(f"the mark {match[0]!r}: a link holds at most {puzzle.max_bridges}; {advice}")
    if fewest > most:
        raise InputError(f"the mark {match[0]!r}: the smaller count comes first")
    return fewest, most
