"""Whether a picture shows a game that the player has already, and what it then takes from that game."""

from collections import Counter
from itertools import product
from typing import Any

from pydantic import Field
from pydantic_core import to_json

from hashi_tutor import parse
from hashi_tutor.page.pictures.reviewing import Count, Draft, DraftCell, bare_puzzle, verdict_of
from hashi_tutor.page.questions import Question
from hashi_tutor.records.cells import Cell, named_cell
from hashi_tutor.records.puzzle import Puzzle
from hashi_tutor.records.scan import Shown

_Islands = dict[Cell, int | None]

# The share of its islands that two readings of one puzzle agree on, at the least.
_ALIKE = 0.75
_WATER = -1


class Known(Question):
    """A game that came from a picture. Its cells count from its own A1."""

    puzzle: str
    numbers: Shown
    # The cells that the player has mended or confirmed.
    cells: list[DraftCell]
    # The same for links: what was read there, and what the player said.
    links: list[tuple[DraftCell, DraftCell, Count, Count]]


class Match(Question):
    draft: Draft
    games: list[Known] = Field(max_length=50)
    # Whether the picture is the game's own, which has since been mended in some other way.
    is_own: bool = False


def matched(question: Match, seconds: float) -> bytes:
    """The first game that fits, where its A1 is in the picture, and the draft with its mends. Or null."""
    for index, game in enumerate(question.games):
        if found := _continued(question, game, seconds):
            return to_json({"game": index, **found})
    return b"null"


def _continued(question: Match, game: Known, seconds: float) -> dict[str, Any] | None:
    draft, puzzle = question.draft, parse(game.puzzle)
    if not isinstance(puzzle, Puzzle):
        return None
    trials = []
    # Either reading may lack a row or a column at its edge.
    for origin, shown in product(product((0, -1, 1), repeat=2), dict.fromkeys([game.numbers, draft.numbers])):
        known = {_moved(named_cell(island.at), origin): island.number for island in puzzle.islands}
        mends = {(_moved(a, origin), _moved(b, origin)): (was, now) for a, b, was, now in game.links}
        bridges = [(a, b, _mended(mends, a, b, count)) for a, b, count in draft.bridges]
        read = _totals(draft, bridges, shown)
        alike = sum(known.get(cell, _WATER) == number for cell, number in read.items())
        trials.append((alike / len(known | read), origin, shown, known, read, bridges))
    share, origin, shown, known, read, bridges = max(trials, key=lambda trial: trial[0])
    if share < _ALIKE or min(map(min, known)) < -1:
        return None
    settled = {_moved(cell, origin) for cell in game.cells}
    mended = {cell: known[cell] for cell in known.keys() & settled}
    mended |= {cell: read[cell] for cell in read.keys() - settled}
    cap = max([puzzle.max_bridges, *(count for _, _, count in bridges)])
    is_sound = verdict_of(bare_puzzle(known, cap)[0], seconds) == "unique"
    is_other = mended != known and not question.is_own
    if is_other and is_sound and verdict_of(bare_puzzle(mended, cap)[0], seconds) == "unique":
        return None
    islands = known if is_sound or question.is_own else mended
    return {
        "origin": origin,
        "is_sound": is_sound,
        "draft": {"cap": cap, "numbers": shown, "islands": list(islands.items()), "bridges": bridges},
    }


def _moved(cell: Cell, by: tuple[int, ...]) -> Cell:
    return cell[0] + by[0], cell[1] + by[1]


def _mended(mends: dict[tuple[Cell, Cell], tuple[int, int]], a: Cell, b: Cell, count: int) -> int:
    """A link that is read as it was last time is misread as it was last time."""
    was, now = mends.get((a, b)) or mends.get((b, a)) or (count, count)
    return now if count == was else count


def _totals(draft: Draft, bridges: list[tuple[Cell, Cell, int]], shown: Shown) -> _Islands:
    """The draft's numbers, if the picture has these bridges and shows its numbers in this way."""
    before, after = (
        Counter(cell for a, b, count in links for cell in (a, b) * count if way == "missing")
        for links, way in ((draft.bridges, draft.numbers), (bridges, shown))
    )
    return {
        cell: None if number is None else max(number - before[cell] + after[cell], 0)
        for cell, number in draft.islands
    }
