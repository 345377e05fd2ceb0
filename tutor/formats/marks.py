"""Changes to a puzzle as words: marks such as `A1=C1 C1-C3-C5 E1xE3`, and islands such as `C3=4 E5=.`"""

import re
from collections.abc import Iterator
from itertools import pairwise

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Draft, check_types
from hashi_tutor.formats.remedies import cap_error
from hashi_tutor.limits import MAX_NUMBER
from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import AnyPuzzle, Island, Link, Puzzle, WebPuzzle

_SIGNS = {"x": 0, "×": 0, "-": 1, "–": 1, "|": 1, "=": 2, "‖": 2, "≡": 3, "#": 3, "≣": 4}
_NAME = r"hub|[a-z]{1,3}[0-9]{1,5}"
_STEP = re.compile(
    rf" *(?P<sign>[{re.escape(''.join(_SIGNS))}]) *(?P<to>{_NAME})"
    r"(?::(?P<fewest>[0-9])(?:\.\.(?P<most>[0-9]))?)?",
    re.IGNORECASE,
)
_PATH = re.compile(rf"(?P<start>{_NAME})(?P<steps>(?:{_STEP.pattern})+)(?![^\s,;])|[^\s,;]+", re.IGNORECASE)
_SETTING = re.compile(rf"(?P<at>{_NAME}) *= *(?P<to>[0-9]{{1,4}}|[.?])(?![^\s,;])|[^\s,;]+", re.IGNORECASE)


def add_marks(puzzle: AnyPuzzle, marks: str) -> AnyPuzzle:
    """The puzzle with these marks as well. Each replaces whatever was marked on its link."""
    check_types(puzzle, marks)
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


def set_islands(puzzle: AnyPuzzle, changes: str) -> AnyPuzzle:
    """The puzzle with islands changed, added or, by a dot, removed. Marks stay where their links do."""
    check_types(puzzle, changes)
    numbers = {island.at: island.number for island in puzzle.islands}
    for at, to in _read_settings(puzzle, changes).items():
        if to == ".":
            del numbers[at]
        else:
            numbers[at] = None if to == "?" else int(to)
    if isinstance(puzzle, WebPuzzle):
        return puzzle.model_copy(update={"knots": tuple(Island(at=at, number=numbers[at]) for at in numbers)})
    draft = Draft(puzzle.width, puzzle.height)
    for at, number in numbers.items():
        draft.add_island(named_cell(at), number)
    board = draft.finish(puzzle.max_bridges)
    pairs = set(map(frozenset, board.pairs()))
    links = tuple(link for link in puzzle.links if _ends(link) in pairs)
    moves = tuple(move for move in puzzle.moves if _ends(move.link) in pairs)
    return puzzle.model_copy(update={"islands": board.islands, "links": links, "moves": moves})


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
    for path in _PATH.finditer(marks):
        word = path[0][:40]
        if not path["start"]:
            raise InputError(f"{word!r} is not a mark; write A1-C1 for one, A1=C1 for two or A1xC1 for none")
        steps = list(_STEP.finditer(path["steps"]))
        stops = [_name(path["start"]), *(_name(step["to"]) for step in steps)]
        if lost := next((name for name in stops if name not in names), None):
            raise InputError(f"the mark {word!r}: there is no {'island' if on_grid else 'knot'} at {lost}")
        for (a, b), step in zip(pairwise(stops), steps, strict=True):
            if (pair := pairs.get(frozenset((a, b)))) is None:
                where = "in a row or a column" if on_grid else "on a ring or a spoke"
                raise InputError(f"the mark {word!r}: {a} and {b} are not neighbours {where}")
            fewest, most = _bounds(word, step, puzzle)
            yield word, Link(a=pair[0], b=pair[1], min=fewest, max=most)


def _name(typed: str) -> str:
    return HUB if typed.lower() == "hub" else typed.upper()


def _bounds(word: str, step: re.Match[str], puzzle: AnyPuzzle) -> tuple[int, int]:
    drawn = _SIGNS[step["sign"].lower()]
    if step["fewest"] and drawn != 1:
        raise InputError(f"the mark {word!r}: a count goes after a dash, as in A1-C1:3")
    fewest = int(step["fewest"] or drawn)
    most = int(step["most"] or puzzle.max_bridges) if drawn else 0
    if (needed := max(fewest, most)) > puzzle.max_bridges:
        cause = f"the mark {word!r}: a link holds at most {puzzle.max_bridges}"
        if isinstance(puzzle, WebPuzzle):
            raise InputError(f"{cause}; a web has single threads")
        raise cap_error(cause, needed)
    if fewest > most:
        raise InputError(f"the mark {word!r}: the smaller count comes first")
    return fewest, most


def _read_settings(puzzle: AnyPuzzle, changes: str) -> dict[str, str]:
    names = {island.at for island in puzzle.islands}
    settings: dict[str, str] = {}
    for match in _SETTING.finditer(changes):
        word = match[0][:40]
        if not match["at"]:
            raise InputError(f"{word!r} is not a change; write C3=4 for an island, or C3=. for water")
        at = _name(match["at"])
        if fault := _setting_fault(puzzle, at, match["to"], is_island=at in names):
            raise InputError(f"the change {word!r}: {fault}")
        if settings.setdefault(at, match["to"]) != match["to"]:
            raise InputError(f"the change {word!r} disagrees with an earlier one to {at}")
    return settings


def _setting_fault(puzzle: AnyPuzzle, at: str, to: str, *, is_island: bool) -> str | None:
    if to.isdigit() and int(to) > MAX_NUMBER:
        return f"numbers run from 0 to {MAX_NUMBER}"
    if isinstance(puzzle, WebPuzzle):
        if is_island and to.isdigit() and not int(to) and puzzle.is_outer(at):
            return f"the outer knot {at} cannot be 0, as it has a thread to the frame"
        return f"there is no knot at {at}" if not is_island else "a knot cannot be removed" * (to == ".")
    try:
        column, row = named_cell(at)
    except ValueError as error:
        return str(error)
    if column >= puzzle.width or row >= puzzle.height:
        return f"{at} is outside the {puzzle.width}x{puzzle.height} board"
    return f"there is no island at {at} to remove" if to == "." and not is_island else None
