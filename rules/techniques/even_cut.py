"""A part of the board whose needs add up to an even number is joined to the rest by at least two bridges.

3 - 3 . . . .    The four on the left still need four bridge ends, and have two ways out.
| . | . . . .    Each has room for one bridge, so both are used.
| . 2 . 3 . 2
| . . . . . .
2 . . . 4 = 3

An even number of bridges must leave it, and none would cut it off. So if its other ways out can carry
only one between them, this link takes a bridge. It says nothing of a part that has a "?".
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations
from operator import xor

from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.deduction import Count, Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import ENDLESS, Position
from hashi_tutor.rules.reasoning.network import Loops, between_groups, smallest_part

ID = "even-cut"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    wanted = set(islands)
    found = []
    for link, others in _cuts(position, between_groups(position)):
        check_time(position.deadline)
        is_wanted = any(end in wanted for each in (link, *others) for end in position.board.ends[each])
        if is_wanted and (step := _weigh(position, link, others)):
            found.append(step)
    return iter(sorted(found, key=lambda step: (len(step.exits), len(step.group))))


def _cuts(position: Position, loops: Loops) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each link that parts the board along with some others, which can carry only one bridge in all."""
    alike: dict[int, list[int]] = {}
    for link, bits in loops.through.items():
        alike.setdefault(bits, []).append(link)
    for others in _room_for_one(position, loops):
        if bits := reduce(xor, map(loops.through.__getitem__, others)):
            for link in alike.get(bits, ()):
                # Two links with room for one each are told once, in a step that fills both.
                if link not in others and (others[1:] or position.free[link] > 1 or link < others[0]):
                    yield link, others


def _room_for_one(position: Position, loops: Loops) -> Iterator[tuple[int, ...]]:
    """A link with room for one bridge, two such links that cross, or several at an island that needs one."""
    board, free = position.board, position.free
    narrow = {link for link in loops.through if free[link] == 1}
    for link in sorted(narrow):
        yield (link,)
        yield from ((link, other) for other in board.crossing[link] if other > link and other in narrow)
    for island, need in enumerate(position.need):
        if need == 1:
            links = [link for link, _ in board.around[island] if link in narrow]
            yield from combinations(links, 2)
            yield from combinations(links, 3)


def _weigh(position: Position, link: int, others: tuple[int, ...]) -> Deduction | None:
    board, need = position.board, position.need
    exits = link, *others
    part = smallest_part(position, board.ends[link], without=exits)
    total = sum(map(need.__getitem__, part))
    if total % 2 or total >= ENDLESS // 2:
        return None
    inside = set(part)
    if any((a in inside) == (b in inside) for a, b in map(board.ends.__getitem__, exits)):
        return None
    evidence = Evidence(position)
    evidence.connected = True
    evidence.region(part, but=exits)
    drawn = exits if len(exits) == 2 and position.free[link] == 1 else (link,)
    ones = _cite_room_for_one(evidence, others) + (_cite_room_for_one(evidence, (link,)) if drawn[1:] else [])
    return evidence.conclude(
        ID,
        (part[0], sum(board.ends[link]) - part[0]),
        [(each, 1, board.cap) for each in drawn],
        counts=tuple(Count(island, 1) for island in dict.fromkeys(ones)),
        group=part,
        total=total,
        exits=exits,
    )


def _cite_room_for_one(evidence: Evidence, links: tuple[int, ...]) -> list[int]:
    """Returns the islands that are the reason, by needing just one bridge."""
    position = evidence.position
    ends = position.board.ends
    shared = [end for end in ends[links[0]] if all(end in ends[link] for link in links)]
    if links[1:] and not shared:
        return [island for link in links for island in _cite_room_for_one(evidence, (link,))]
    if not links[1:] and position.high[links[0]] == 1:
        evidence.limit(links[0])
        return []
    island = min(shared, key=position.need.__getitem__)
    evidence.need(island)
    return [island]
