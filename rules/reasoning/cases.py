"""Writing up what is wrong with some would-be bridges."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from hashi_tutor.rules.model.deduction import Bridges, Case, DeadEnd
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.lookahead import sealed_size, starved
from hashi_tutor.rules.reasoning.network import smallest_part

# Put off until a rule knows that it has a deduction, since most cases lead nowhere.
CaseWriter = Callable[[Evidence], Case]


def starving_or_sealing(position: Position, added: Sequence[Bridges]) -> CaseWriter | None:
    if (victim := starved(position, added)) is not None:
        return partial(starving_case, added=added, victim=victim)
    return partial(sealing_case, added=added) if sealed_size(position, added) else None


def sealing_case(evidence: Evidence, added: Sequence[Bridges]) -> Case:
    evidence.try_bridges(added)
    island = evidence.known.board.ends[added[0][0]][0]
    return evidence.case(added, DeadEnd("sealed", group=evidence.finished_group(island)))


def starving_case(evidence: Evidence, added: Sequence[Bridges], victim: int) -> Case:
    evidence.try_bridges(added)
    return evidence.case(added, short_island(evidence, victim))


def severing_case(evidence: Evidence, added: Sequence[Bridges]) -> Case:
    evidence.try_bridges(added)
    trial = evidence.position
    return evidence.case(added, split_board(evidence, {trial.group[island] for island in trial.touched}))


def short_island(evidence: Evidence, island: int) -> DeadEnd:
    """Weigh the neighbours only if the plain count of open links is not already too small."""
    position = evidence.position
    low, high, free = position.low, position.high, position.free
    plain_room = sum(high[link] - low[link] for link, _ in position.board.around[island] if free[link])
    return DeadEnd("short", evidence.count(island, weigh_neighbours=plain_room >= position.need[island]))


def split_board(evidence: Evidence, starts: Iterable[int]) -> DeadEnd:
    part = smallest_part(evidence.position, starts)
    evidence.connected = True
    return DeadEnd("split", group=part, links=evidence.border(part))
