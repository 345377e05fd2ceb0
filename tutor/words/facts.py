"""What templates ask about a step, worked out here so that they hold only words."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import HUB, reading_order
from hashi_tutor.records.puzzle import AnyPuzzle, Link, WebPuzzle
from hashi_tutor.records.step import Addition, Case, Count, Step, additions
from hashi_tutor.rules.techniques import isolated_pair, sealed_group, shared_neighbours
from hashi_tutor.words import places

# More islands than this are counted and placed, and not listed.
LONGEST_LIST = 4
_MOST_TERMS = 8


class Facts:
    """The puzzle as the wording sees it. Macros receive it as `board`."""

    longest_list = LONGEST_LIST
    everywhere = places.EVERYWHERE

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self._puzzle = puzzle
        self.cap = puzzle.max_bridges
        self.size = len(puzzle.islands)
        self.is_web = isinstance(puzzle, WebPuzzle)
        self.number = {
            island.at: "?" if island.number is None else island.number for island in puzzle.islands
        }
        # The knots that have a thread to the frame.
        self.framed = frozenset(filter(puzzle.is_outer, self.number) if isinstance(puzzle, WebPuzzle) else ())

    def place(self, at: str) -> str:
        return places.place(self._puzzle, at)

    def area(self, islands: Iterable[str], share: float = places.MOST) -> str:
        return places.area(self._puzzle, islands, share)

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
    return _together(sent_from(added, at))


def sent(step: Step) -> list[tuple[int, int, str]]:
    """What a step's island adds to each link: the bridges that it had, how many more, and the far end."""
    at = step.focus[0]
    return [
        (was.min, now.min - was.min, now.b if now.a == at else now.a)
        for was, now in zip(step.before, step.changes, strict=True)
        if now.min > was.min
    ]


def far_ends(step: Step) -> list[str]:
    """Where the links lead that a step changes at its island."""
    at = step.focus[0]
    return [link.b if link.a == at else link.a for link in step.changes]


def sent_from(added: Iterable[Addition], at: str) -> list[tuple[int, int, str]]:
    return [(each.drawn, each.more, each.b if each.a == at else each.a) for each in added]


def room(count: Count) -> int:
    return sum([outlet.room for outlet in count.outlets])


def leaving_out(count: Count, to: str) -> Count:
    return count.model_copy(update={"outlets": tuple(outlet for outlet in count.outlets if outlet.to != to)})


def terms(count: Count) -> list[int]:
    """The room on each open link."""
    return [outlet.room for outlet in count.outlets if outlet.room]


def summed(numbers: Collection[int]) -> str:
    """ "(2 + 2 + 1)", or "(7 × 1 + 5 × 2)" for many. Nothing for one term, or too many to follow."""
    if len(numbers) <= _MOST_TERMS:
        return f"({' + '.join(map(str, numbers))})" if len(numbers) > 1 else ""
    times = sorted(Counter(numbers).items())
    products = [f"{count} × {number}" if count > 1 else str(number) for number, count in times]
    return f"({' + '.join(products)})" if len(products) <= _MOST_TERMS else ""


def limits(count: Count, tried: Collection[Addition] = ()) -> list[tuple[str, int, list[str]]]:
    """Each cause that takes room from an island, the room that it leaves, and the neighbours concerned.

    A neighbour that the `tried` bridges reach is "used". What those bridges do comes first, and the
    island's own ways before its neighbours, so that "its" is never misread.
    """
    used = {end for added in tried for end in (added.a, added.b)}
    found: dict[tuple[str, int], list[str]] = {}
    for outlet in count.outlets:
        if outlet.limit == "earlier":
            cause = "at its limit" if outlet.drawn and not outlet.room else "at most"
            found.setdefault((cause, outlet.drawn + outlet.room), []).append(outlet.to)
        elif outlet.limit == "neighbour" and outlet.to in used:
            found.setdefault(("used", outlet.room), []).append(outlet.to)
        elif outlet.limit != "cap" or not outlet.room:
            found.setdefault((outlet.limit, outlet.room), []).append(outlet.to)
    causes = [(cause, left, to) for (cause, left), to in found.items()]
    return sorted(causes, key=lambda each: (each[0] not in ("used", "crossed"), each[0] == "neighbour"))


def pinches(count: Count, tried: Collection[Addition] = ()) -> list[tuple[str, int, list[str]]]:
    """The limits that a reader cannot see at a glance: not what is finished, blocked or full already."""
    # Most islands have none, and this runs for most steps.
    for outlet in count.outlets:
        if tried or outlet.limit == "earlier" or (outlet.room and outlet.limit == "neighbour"):
            found = limits(count, tried)
            return [each for each in found if each[1] or each[0] in ("at most", "used", "crossed")]
    return []


def shut_ways(count: Count, tried: Collection[Addition] = ()) -> list[tuple[str, int, list[str]]]:
    """Why some ways have no room, whatever is `tried`. A trial leaves out what the board shows."""
    found = pinches(count, tried) if tried else limits(count)
    return [
        each
        for each in found
        if each[0] not in ("used", "crossed", "cap") and each[2][0] not in open_ways(count)
    ]


def newly_finished(step: Step, earlier: Iterable[Link]) -> list[str]:
    """The neighbours that a step counts on being finished, of those that the `earlier` bridges reach."""
    reached = {end for link in earlier if link.min for end in (link.a, link.b)}
    outlets = (outlet for count in step.counts for outlet in count.outlets)
    return [each.to for each in outlets if each.limit == "neighbour" and not each.room and each.to in reached]


def tried_in(case: Case) -> list[Addition]:
    """The would-be bridges, with those that they would force."""
    return [*case.added, *(added for forced in case.forced for added in forced.added)]


def open_ways(count: Count) -> list[str]:
    """The neighbours that an island can still build to."""
    return [outlet.to for outlet in count.outlets if outlet.room]


def ending_in(step: Step, kind: str) -> Case | None:
    """The first of a step's cases that meets this kind of dead end."""
    return next((case for case in step.cases if case.dead_end.kind == kind), None)


def always_seals(step: Step) -> bool:
    """Whether several cases go against one conclusion, and all seal a group."""
    is_one_choice = bool(step.cases[1:]) and not step.changes[1:]
    return is_one_choice and all(case.dead_end.kind == "sealed" for case in step.cases)


def always_starves(step: Step) -> bool:
    """Whether several cases go against one conclusion, and all use up the neighbours of one island."""
    victims = {(count.at, count.need) if (count := case.dead_end.count) else None for case in step.cases}
    is_one_choice = (
        bool(step.cases[1:]) and not step.changes[1:] and len(victims - {None}) == len(victims) == 1
    )
    return is_one_choice and not any(case.crossed for case in step.cases)


def spotlight(step: Step) -> tuple[str, ...]:
    """The islands whose move it is, for a cue to name. They are never the two ends of its answer."""
    if step.dead_end and step.dead_end.kind == "odd" and not step.because.links:
        return ()
    if step.rule == sealed_group.ID and step.changes and not step.group[1:]:
        return step.focus[1:]
    return step.focus if step.rule == shared_neighbours.ID else step.focus[:1]


def is_long_trial(step: Step) -> bool:
    """Whether its end is too far off to ask about."""
    return len(step.chain) > LONGEST_LIST


def watched(step: Step) -> str | None:
    """The other island that a trial's question tells the reader to watch, if one will do for every case."""
    counts = [case.forced[0].count if case.forced else case.dead_end.count for case in step.cases]
    if is_long_trial(step):
        return next(
            (link.focus[0] for link in step.chain if link.counts and link.focus[0] != step.focus[0]), None
        )
    if step.chain and step.chain[-1].dead_end:
        counts = [step.chain[-1].dead_end.count]
    islands = {count.at if count else None for count in counts} - {step.focus[0]}
    return islands.pop() if len(islands) == 1 else None


def cluster(step: Step) -> tuple[str, ...]:
    """The islands that a step's question is about, if it is about a cluster."""
    if step.rule == sealed_group.ID and step.changes and not step.group[1:]:
        return tuple(at for at in step.cases[0].dead_end.group if at != step.focus[0])
    if step.rule == isolated_pair.ID:
        return ()
    if (split := ending_in(step, "split")) and not step.cases[1:]:
        return split.dead_end.group
    return step.group if step.group[1:] or not step.cases else ()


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


_ABOUT_STEPS = (
    additions,
    always_seals,
    is_long_trial,
    ending_in,
    far_ends,
    sent,
    spotlight,
    tried_in,
    watched,
    cluster,
)
_ABOUT_COUNTS = begun, leaving_out, limits, open_ways, pinches, room, terms
FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (*_ABOUT_STEPS, *_ABOUT_COUNTS, in_order, sent_from, shares, summed)
}
