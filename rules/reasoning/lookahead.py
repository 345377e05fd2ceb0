"""One consequence ahead: what some would-be bridges would cross and use up, and whom that would ruin.

Each question is answered from the position as it is, without the cost of building a trial one.
"""

from collections.abc import Sequence

from hashi_tutor.rules.model.deduction import Bridges
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.network import Loops


def lost_room(position: Position, added: Sequence[Bridges]) -> tuple[dict[int, int], dict[int, int]]:
    """The new need of each island that the bridges reach, and the new room on each link that loses some."""
    board, low, free, need = position.board, position.low, position.free, position.need
    needs: dict[int, int] = {}
    rooms: dict[int, int] = {}
    for link, more in added:
        for end in board.ends[link]:
            needs[end] = needs.get(end, need[end]) - more
        rooms[link] = free[link] - more
        if not low[link]:
            for crossed in board.crossing[link]:
                if free[crossed] and not low[crossed]:
                    rooms[crossed] = 0
    for island, left in needs.items():
        if left < board.cap:
            for link, _ in board.around[island]:
                if left < free[link] and left < rooms.get(link, board.cap):
                    rooms[link] = left
    return needs, rooms


def starved(position: Position, added: Sequence[Bridges]) -> int | None:
    """An island that the bridges would leave with less room than it needs."""
    needs, rooms = lost_room(position, added)
    ends, free, need, room = position.board.ends, position.free, position.need, position.room
    left: dict[int, int] = {}
    for link, now in rooms.items():
        for end in ends[link]:
            left[end] = remaining = left.get(end, room[end]) + now - free[link]
            if remaining < needs.get(end, need[end]):
                return end
    return None


def severs(position: Position, added: Sequence[Bridges], loops: Loops) -> bool:
    """Whether the bridges would close the last links between two parts of the board."""
    _, rooms = lost_room(position, added)
    for link, _ in added:
        del rooms[link]
    return loops.is_parted_by([link for link, room in rooms.items() if not room])


def sealed_size(position: Position, added: Sequence[Bridges]) -> int:
    """How many islands would be sealed off by these bridges, which must touch each other. Usually 0."""
    ends, group, group_need = position.board.ends, position.group, position.group_need
    groups: list[int] = []
    left = 0
    for link, more in added:
        left -= 2 * more
        for end in ends[link]:
            if group[end] not in groups:
                groups.append(group[end])
                left += group_need[group[end]]
    if left:
        return 0
    islands = [island for each in groups for island in position.members[each]]
    # An overfull island hides another's need in the sum, and that one would not be finished.
    if len(islands) == position.board.size or min(map(position.need.__getitem__, islands)) < 0:
        return 0
    return len(islands)
