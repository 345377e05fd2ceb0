"""What templates ask about a step, worked out here so that they hold only words."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import HUB, reading_order
from hashi_tutor.records.puzzle import AnyPuzzle, WebPuzzle
from hashi_tutor.records.step import Addition, Count, Outlet, Step, additions, length

# A longer group is "the shaded group", and not a list.
LONGEST_LIST = 6


class Facts:
    """The puzzle as the wording sees it. Macros receive it as `board`."""

    longest_list = LONGEST_LIST

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.cap = puzzle.max_bridges
        self.size = len(puzzle.islands)
        self.is_web = isinstance(puzzle, WebPuzzle)
        self.number = {
            island.at: "?" if island.number is None else island.number for island in puzzle.islands
        }
        # The knots that have a thread to the frame.
        self.framed = frozenset(filter(puzzle.is_outer, self.number) if isinstance(puzzle, WebPuzzle) else ())

    def few_outside(self, group: Collection[str]) -> list[str]:
        """The rest of the board, where that is easier to name than the group."""
        if self.size - len(group) > LONGEST_LIST or len(group) <= LONGEST_LIST:
            return []
        return in_order(self.number.keys() - set(group))

    def needs(self, step: Step, islands: Iterable[str]) -> list[int]:
        """What each of these islands lacks, going by the bridges that the step cites."""
        needs = {at: int(self.number[at]) - (at in self.framed) for at in islands}
        for link in step.because.links:
            for end in (link.a, link.b):
                if end in needs:
                    needs[end] -= link.min
        return list(needs.values())


class Share(NamedTuple):
    """Neighbours that all get, or have room for, the same."""

    drawn: int
    more: int
    to: list[str]


def shares(added: Iterable[Addition], at: str) -> list[Share]:
    """The bridges that one island sends, with equal ones together."""
    return _together((each.drawn, each.more, each.b if each.a == at else each.a) for each in added)


def rooms(outlets: Iterable[Outlet]) -> list[Share]:
    """The room on the open links, with equal ones together."""
    return _together((min(outlet.drawn, 1), outlet.room, outlet.to) for outlet in outlets if outlet.room)


def room(count: Count) -> int:
    return sum([outlet.room for outlet in count.outlets])


def limits(count: Count, tried: Collection[Addition] = ()) -> list[tuple[str, int, list[str]]]:
    """Each cause that takes room from an island, the room that it leaves, and the neighbours concerned.

    A neighbour that the `tried` bridges reach is "used". What those bridges do comes last.
    """
    used = {end for added in tried for end in (added.a, added.b)}
    found: dict[tuple[str, int], list[str]] = {}
    for outlet in count.outlets:
        if outlet.limit == "earlier":
            found.setdefault(("at most", outlet.drawn + outlet.room), []).append(outlet.to)
        elif outlet.limit == "neighbour" and outlet.to in used:
            found.setdefault(("used", outlet.room), []).append(outlet.to)
        elif outlet.limit != "cap" or not outlet.room:
            found.setdefault((outlet.limit, outlet.room), []).append(outlet.to)
    causes = [(cause, left, to) for (cause, left), to in found.items()]
    return sorted(causes, key=lambda each: each[0] in ("used", "crossed"))


def begun(counts: Iterable[Count], board: Facts) -> bool:
    """Whether any of these islands has a bridge already."""
    return any(count.need != board.number[count.at] for count in counts)


def in_order(islands: Iterable[str]) -> list[str]:
    return sorted(islands, key=lambda at: (-1, 0) if at == HUB else reading_order(named_cell(at)))


def _together(entries: Iterable[tuple[int, int, str]]) -> list[Share]:
    found: dict[tuple[int, int], Share] = {}
    for drawn, more, to in entries:
        found.setdefault((drawn, more), Share(drawn, more, [])).to.append(to)
    return list(found.values())


FILTERS: dict[str, Callable[..., Any]] = {
    "additions": additions,
    "begun": begun,
    "in_order": in_order,
    "limits": limits,
    "room": room,
    "rooms": rooms,
    "shares": shares,
    "steps_in": length,
}
