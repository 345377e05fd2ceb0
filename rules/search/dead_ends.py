"""Contradictions. Each is filed under the rule whose reasoning it is the breaking point of."""

from collections.abc import Iterable, Iterator

from hashi_tutor.rules.model.deduction import Count, DeadEnd, Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import ENDLESS, Position
from hashi_tutor.rules.reasoning.cases import short_island, split_board
from hashi_tutor.rules.reasoning.network import between_groups
from hashi_tutor.rules.techniques import (
    connectivity_cut,
    crossing_block,
    finished_island,
    leftover,
    parity,
    sealed_group,
)


def find_near(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    """What is wrong at these islands: too many bridges, too little room, a sealed group or a crossing."""
    board, low, need, room = position.board, position.low, position.need, position.room
    group, group_need = position.group, position.group_need
    for island in islands:
        if need[island] < 0:
            evidence = Evidence(position)
            dead_end = DeadEnd("overfull", Count(island, evidence.need(island)))
            yield evidence.conclude(finished_island.ID, (island,), (), dead_end=dead_end)
        elif room[island] < need[island]:
            evidence = Evidence(position)
            yield evidence.conclude(leftover.ID, (island,), (), dead_end=short_island(evidence, island))
        elif not group_need[group[island]]:
            members = position.members[group[island]]
            if len(members) < board.size and not any(map(need.__getitem__, members)):
                evidence = Evidence(position)
                dead_end = DeadEnd("sealed", group=evidence.finished_group(island))
                yield evidence.conclude(sealed_group.ID, (island,), (), dead_end=dead_end)
        for link, other in board.around[island]:
            if low[link] and island < other:
                for crossed in board.crossing[link]:
                    if low[crossed]:
                        lows = (link, 1), (crossed, 1)
                        dead_end = DeadEnd("crossed", links=(link, crossed))
                        yield Deduction(
                            crossing_block.ID, (island, other), (), (), lows, (), dead_end=dead_end
                        )


def find_split(position: Position) -> Iterator[Deduction]:
    """A part of the board that nothing can join to the rest."""
    groups = set(position.group)
    loops = between_groups(position)
    if loops.parts + len(groups) - loops.nodes > 1:
        evidence = Evidence(position)
        dead_end = split_board(evidence, _one_island_a_part(position))
        yield evidence.conclude(connectivity_cut.ID, dead_end.group[:1], (), dead_end=dead_end)


def find_odd(position: Position) -> Iterator[Deduction]:
    """A region whose bridges must all stay inside it, but which needs an odd number of bridge ends."""
    seen: set[int] = set()
    for island in position.unfinished():
        if island not in seen:
            region = parity.region(position, island)
            seen.update(region)
            total = sum(map(position.need.__getitem__, region))
            if total % 2 and total < ENDLESS // 2:
                evidence = Evidence(position)
                evidence.region(region)
                dead_end = DeadEnd("odd", group=region, total=total)
                yield evidence.conclude(parity.ID, (island,), (), dead_end=dead_end)


def _one_island_a_part(position: Position) -> list[int]:
    low, free, around = position.low, position.free, position.board.around
    starts = []
    seen: set[int] = set()
    for start in range(position.board.size):
        if start not in seen:
            starts.append(start)
            seen.add(start)
            queue = [start]
            for island in queue:
                reached = [to for link, to in around[island] if to not in seen and (low[link] or free[link])]
                seen.update(reached)
                queue += reached
    return starts
