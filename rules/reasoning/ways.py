"""Going through the ways to finish one island, to find what all the sound ones agree on."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product

from hashi_tutor.rules.model.deduction import Bridges, Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.cases import CaseWriter

# More cases than this are no longer a pattern that a person can hold in their head.
MOST_CASES = 3
# Only the hub of a web has more open links, and its ways run into thousands.
MOST_LINKS = 6

# Each of an island's open links that gets more bridges, by its place among them, and how many.
Way = tuple[tuple[int, int], ...]
# Gives the case against some would-be bridges, if it has one.
Judge = Callable[[Sequence[Bridges]], CaseWriter | None]


def agreements(rule: str, position: Position, island: int, judge: Judge) -> Iterator[Deduction]:
    """Bounds on the island's links that every way keeps, but for a few that the judge throws out."""
    free, low, cap = position.free, position.low, position.board.cap
    links = [link for link, _ in position.board.around[island] if free[link]]
    if not 1 < len(links) <= MOST_LINKS or position.board.numbers[island] is None:
        return
    writers: dict[Way, CaseWriter | None] = {}
    settled = set()
    for index, fewest, most, against in _claims(tuple(map(free.__getitem__, links)), position.need[island]):
        for way in against:
            if way not in writers:
                writers[way] = judge([(links[at], more) for at, more in way])
            if writers[way] is None:
                break
        else:
            # The simplest argument about a link is enough. Any more will follow in its turn.
            if index not in settled:
                settled.add(index)
                link = links[index]
                evidence = Evidence(position)
                count = evidence.count(island)
                cases = tuple(write(evidence) for way in against if (write := writers[way]))
                change = (link, low[link] + fewest, cap) if fewest else (link, 0, low[link] + most)
                yield evidence.conclude(rule, (island,), [change], counts=(count,), cases=cases)


@cache
def _claims(rooms: tuple[int, ...], need: int) -> list[tuple[int, int, int, list[Way]]]:
    """Each bound on one link that only a few ways break, with those ways. Fewest ways first."""
    ways = [way for way in product(*(range(room + 1) for room in rooms)) if sum(way) == need]
    claims = []
    for index, room in enumerate(rooms):
        bounds = [(n, room) for n in range(1, room + 1)] + [(0, n) for n in range(room)]
        for fewest, most in bounds:
            against = [way for way in ways if not fewest <= way[index] <= most]
            if 0 < len(against) <= MOST_CASES and len(against) < len(ways):
                used = [tuple(pair for pair in enumerate(way) if pair[1]) for way in against]
                claims.append((index, fewest, most, used))
    return sorted(claims, key=lambda claim: (len(claim[3]), not claim[1]))
