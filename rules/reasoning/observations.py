"""A step that goes through an island's ways, as a person thinks it: one case a reason, and all that follows.

The rules list whole ways and settle one link at a time, which is quick and is what ratings count.
"""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from hashi_tutor.rules.model.deduction import Bridges, Case, DeadEnd, Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.cases import CaseWriter, sealing_case, severing_case, starving_case
from hashi_tutor.rules.reasoning.lookahead import severs
from hashi_tutor.rules.reasoning.network import between_groups


class _Trap(NamedTuple):
    """Bridges that fail, whatever else their island sends."""

    added: tuple[Bridges, ...]
    dead_end: DeadEnd


def condensed(position: Position, step: Deduction) -> Deduction:
    """The same conclusion, with the cases that fail for one reason as one."""
    return _written(position, [step]) if _goes_through_ways(step) and step.cases[1:] else step


def observation(position: Position, step: Deduction, others: Iterable[Deduction]) -> Deduction:
    """The step, with each bridge that `others` of its rule give its island because of the same traps."""
    if not _goes_through_ways(step):
        return step
    traps = len(_traps(position, step.cases))
    kin: list[Deduction] = []
    for other in others:
        if other.focus == step.focus and other.changes[0][1]:
            cases = (case for each in (step, *kin, other) for case in each.cases)
            found = _traps(position, cases)
            # An island between two groups that it could seal is one thought as well.
            if len(found) <= max(traps, 2 * all(trap.dead_end.kind == "sealed" for trap in found)):
                kin.append(other)
    return _written(position, kin or [step])


def _goes_through_ways(step: Deduction) -> bool:
    return len(step.counts) == 1 and bool(step.cases)


def _written(position: Position, steps: list[Deduction]) -> Deduction:
    first, evidence = steps[0], Evidence(position)
    count = evidence.count(first.focus[0])
    traps = _traps(position, (case for step in steps for case in step.cases))
    cases = tuple(_writer(trap)(evidence) for trap in traps)
    changes = (change for step in steps for change in step.changes)
    return evidence.conclude(first.rule, first.focus, changes, counts=(count,), cases=cases)


def _traps(position: Position, cases: Iterable[Case]) -> list[_Trap]:
    """A case joins an earlier one if the bridges that they have in common fail by themselves."""
    traps: list[_Trap] = []
    for case in cases:
        own = dict(case.added)
        for index, trap in enumerate(traps):
            common = tuple((link, min(more, own[link])) for link, more in trap.added if link in own)
            shared = (_Trap(common, end) for end in (trap.dead_end, case.dead_end))
            if common == trap.added:
                break
            if found := next((each for each in shared if common and _fails(position, each)), None):
                traps[index] = found
                break
        else:
            traps.append(_Trap(case.added, case.dead_end))
    return traps


def _fails(position: Position, trap: _Trap) -> bool:
    """Only a whole way can seal a group."""
    if trap.dead_end.tally:
        trial, victim = position.with_bridges(trap.added), trap.dead_end.tally.island
        return trial.room[victim] < trial.need[victim]
    return trap.dead_end.kind == "split" and severs(position, trap.added, between_groups(position))


def _writer(trap: _Trap) -> CaseWriter:
    if trap.dead_end.tally:
        return partial(starving_case, added=trap.added, victim=trap.dead_end.tally.island)
    return partial(severing_case if trap.dead_end.kind == "split" else sealing_case, added=trap.added)
