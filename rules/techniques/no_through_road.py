"""An island or a group that needs just one more bridge cannot join two parts, so look for a cut without it.

2 . 1 . 2    The 1 can be joined to the left or to the right, but not to both.
| . . . |    So the open link in the bottom row must be used.
3 . . . |
| . . . |
2 . 3 - 3
"""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.deduction import Count, Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.network import between_groups, smallest_part

ID = "no-through-road"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    board, group, group_need = position.board, position.group, position.group_need
    wanted = set(islands)
    blind = {
        link
        for link, (a, b) in enumerate(board.ends)
        if position.free[link] and 1 in (group_need[group[a]], group_need[group[b]])
    }
    for link in between_groups(position, without=blind).only_links():
        check_time(position.deadline)
        a, b = board.ends[link]
        if a not in wanted and b not in wanted:
            continue
        part = smallest_part(position, (a, b), without=blind | {link})
        roads = {each: to for island in part for each, to in board.around[island] if each in blind}
        # With no blind road out of the part, this is a plain connectivity cut.
        if roads and all(position.need[to] == group_need[group[to]] == 1 for to in roads.values()):
            evidence = Evidence(position)
            evidence.border(part, but={link, *roads})
            for end in roads.values():
                evidence.finished_group(end)
            focus = (a, b) if part[0] == a else (b, a)
            counts = tuple(Count(end, 1) for end in dict.fromkeys(roads.values()))
            yield evidence.conclude(ID, focus, [(link, 1, board.cap)], counts=counts, group=part)
