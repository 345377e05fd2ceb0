"""The places in a solve that are worth a reader's time, best first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step, draws, length
from hashi_tutor.rules.ladder import LEVELS, RANK, hardest
from hashi_tutor.rules.techniques import crossing_block, finished_island, isolated_pair

# Rules that go without saying, since the pictures show what is finished and what is blocked.
SILENT = finished_island.ID, crossing_block.ID

# What a step is worth beside one a level easier.
_LEVEL_RATIO = 2
# What it is worth each time that its idea has been told already.
_REPEAT = 0.25
# A what-if with this many steps to read is worth half as much as a short one.
_LONG_CHAIN = 12


class Moment(NamedTuple):
    # Its number in the walkthrough, from 1.
    number: int
    step: Step
    # The easy steps that follow from it, before anything as hard is needed again.
    sequel: tuple[Step, ...]

    @property
    def unlocked(self) -> int:
        return bridges(self.sequel)


def ranked(walkthrough: Walkthrough) -> Iterator[Moment]:
    """Hard steps that unlock much come first, and a new idea comes before a repeated one."""
    found = list(candidates(walkthrough))
    worth = {moment.number: _worth(moment) for moment in found}
    worth |= _worth_of_first_uses(walkthrough.steps, [each for each in found if each.step.level == "easy"])
    by_rule: dict[str, list[Moment]] = {}
    for moment in sorted(found, key=lambda each: (worth[each.number], -each.number)):
        by_rule.setdefault(moment.step.rule, []).append(moment)
    if not by_rule:
        return
    told: Counter[str] = Counter()
    # The hardest level is always told, and so is the first move of an easy puzzle.
    top = max((moment.step.level for moment in found), key=LEVELS.index)
    choice = [rule for rule, own in by_rule.items() if own[0].step.level == top]
    if top == "easy":
        choice = [min(choice, key=lambda rule: by_rule[rule][0].number)]
    while choice:
        rule = max(choice, key=lambda rule: worth[by_rule[rule][-1].number] * _REPEAT ** told[rule])
        told[rule] += 1
        yield by_rule[rule].pop()
        choice = [rule for rule, own in by_rule.items() if own]


def candidates(walkthrough: Walkthrough) -> Iterator[Moment]:
    """Each needed step above easy, and the first use of each easy rule that is news to its reader."""
    kept = needed(walkthrough.steps)
    steps = list(kept.values())
    top = hardest(step.rule for step in steps if step.changes).level
    # To the reader of a medium puzzle, the one easy rule that is not counting may still be news.
    news = {"easy": set(RANK), "medium": {isolated_pair.ID}}.get(top, set()) - set(SILENT)
    # An easy rule is no moment in a refutation, nor once the reader has been through a harder one.
    is_early = walkthrough.verdict != "none"
    for index, (number, step) in enumerate(kept.items()):
        is_early = is_early and step.level == "easy"
        # Of pairs that come together, the last is the one that the next move leans on.
        if step.rule == isolated_pair.ID and any(
            each.rule == step.rule for each in steps[index + 1 : index + 2]
        ):
            continue
        if step.changes and (step.level != "easy" or (is_early and step.rule in news)):
            yield Moment(number, step, _sequel(steps, index))
        news.discard(step.rule)


def needed(steps: Sequence[Step]) -> dict[int, Step]:
    """The steps by their numbers, without the crossings-off that nothing later leans on."""
    kept = []
    leaned_on: set[tuple[str, str, int]] = set()
    for number, step in zip(range(len(steps), 0, -1), reversed(steps), strict=True):
        # A limit that a later step tightens before anything uses it was never needed.
        limits_set = {
            (now.a, now.b, most)
            for was, now in zip(step.before, step.changes, strict=True)
            for most in range(now.max, was.max)
        }
        if draws(step) or not step.changes or not leaned_on.isdisjoint(limits_set):
            kept.append((number, step))
            # To suppose or conclude "exactly one bridge" leans on a limit as well.
            told = step.before if step.chain or (draws(step) and step.level != "easy") else ()
            leaned_on.update((link.a, link.b, link.max) for link in (*step.because.links, *told))
    return dict(reversed(kept))


def bridges(steps: Iterable[Step]) -> int:
    """How many the steps draw, with a double as two."""
    return sum(
        now.min - was.min for step in steps for was, now in zip(step.before, step.changes, strict=True)
    )


def _sequel(steps: Sequence[Step], index: int) -> tuple[Step, ...]:
    end, rank = index + 1, RANK[steps[index].rule]
    while (
        end < len(steps)
        and steps[end].changes
        and steps[end].level == "easy"
        and RANK[steps[end].rule] < rank
    ):
        end += 1
    return tuple(steps[index + 1 : end])


def _worth(moment: Moment) -> float:
    step = moment.step
    hardness: int = _LEVEL_RATIO ** LEVELS.index(step.level)
    return hardness * sqrt(1 + bridges([step]) + moment.unlocked) / (1 + (length(step) - 1) / _LONG_CHAIN)


def _worth_of_first_uses(steps: Sequence[Step], firsts: Sequence[Moment]) -> dict[int, float]:
    """Less than any harder step: most for the hardest rule, and then for those that build most."""
    top, total = hardest(moment.step.rule for moment in firsts).id, 1 + bridges(steps)
    return {
        number: _LEVEL_RATIO - 0.1
        if first.rule == top
        else 1 + bridges(step for step in steps if step.rule == first.rule) / (2 * total)
        for number, first, _ in firsts
    }
