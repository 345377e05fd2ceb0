"""Bridges that would finish a group and so cut it off. Shared by the rules that forbid them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from hashi_tutor.rules.model.deduction import Bridges, Case, Changes, Count, DeadEnd, Deduction, Move
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.cases import CaseWriter, sealing_case
from hashi_tutor.rules.reasoning.lookahead import sealed_size
from hashi_tutor.rules.reasoning.ways import agreements


def sealing_links(position: Position, islands: Iterable[int], largest: int) -> Iterator[Move]:
    """Links that, if filled, would seal off a group of at most `largest` islands."""
    board, need, free = position.board, position.need, position.free
    group, group_need = position.group, position.group_need
    for island in islands:
        more = need[island]
        if not 0 < more <= board.cap or group_need[group[island]] > 2 * more:
            continue
        for link, other in board.around[island]:
            if free[link] != more or need[other] != more or group_need[group[other]] > 2 * more:
                continue
            if 0 < sealed_size(position, [(link, more)]) <= largest:
                yield island, ((link, 0, position.low[link] + more - 1),)


def cited_sealing(rule: str, position: Position, island: int, changes: Changes) -> Deduction:
    """One of those moves, with the group that it saves."""
    link, group, more = changes[0][0], position.group, position.need[island]
    other = sum(position.board.ends[link]) - island
    evidence = Evidence(position)
    sealed = evidence.finished_group(island)
    if group[other] != group[island]:
        sealed += evidence.finished_group(other)
    return evidence.conclude(
        rule,
        (island, other),
        changes,
        counts=(Count(island, more), Count(other, more)),
        # Whatever is already joined to the first island, for the words to start from.
        group=position.members[group[island]],
        cases=(Case(((link, more),), DeadEnd("sealed", group=sealed)),),
    )


def sealing_ways(rule: str, position: Position, islands: Iterable[int], largest: int) -> Iterator[Deduction]:
    """What is left when an island may not be finished so as to seal off at most `largest` islands."""
    need, free, group, group_need = position.need, position.free, position.group, position.group_need
    members = position.members

    def judge(added: Sequence[Bridges]) -> CaseWriter | None:
        return partial(sealing_case, added=added) if 0 < sealed_size(position, added) <= largest else None

    for island in islands:
        wanted = need[island]
        if wanted < 2 or group_need[group[island]] > 2 * wanted or len(members[group[island]]) > largest:
            continue
        # Its bridges must all go to neighbours that they would finish, groups and all.
        finishable = sum(
            free[link]
            for link, other in position.board.around[island]
            if free[link] == need[other]
            and (group_need[group[other]] <= wanted or group[other] == group[island])
            and len(members[group[other]]) <= largest
        )
        if finishable >= wanted:
            yield from agreements(rule, position, island, judge)
