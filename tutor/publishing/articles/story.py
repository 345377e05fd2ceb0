"""The shape of a story: a few moments, the stretches between them, and the counts behind its claims."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from hashi_tutor.publishing.articles.moments import SILENT, Moment, best, bridges, needed, ranked
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step, draws
from hashi_tutor.rules.ladder import RANK, hardest
from hashi_tutor.rules.techniques import isolated_pair

# Steps of an idea that has been told get a sentence each only while there are no more than this many:
# of the hardest level, and in all.
_FEW_HARDEST = 4
_FEW = 6


class Stretch(NamedTuple):
    """What lies between two moments."""

    steps: Mapping[int, Step]
    # The easy steps that it opens with.
    run: tuple[Step, ...]
    # Steps that get a sentence each, and by rule those that are only pointed out.
    asides: tuple[Step, ...]
    repeats: Mapping[str, Sequence[Step]]

    @property
    def bridges(self) -> int:
        return bridges(self.steps.values())

    @property
    def run_bridges(self) -> int:
        return bridges(self.run)

    @property
    def harder(self) -> int:
        """How many of its steps are above easy."""
        return sum(step.level != "easy" for step in self.steps.values())

    @property
    def starters(self) -> list[Step]:
        """A few moves that lean on no other, those that build most first. Failing them, the first move."""
        moves = [step for step in self.run if draws(step) and not any(step is told for told in self.asides)]
        free = [step for step in moves if not step.because.links and not any(was.min for was in step.before)]
        return (
            sorted({step.focus[0]: step for step in free}.values(), key=lambda step: -bridges([step]))[:3]
            or moves[:1]
        )

    @property
    def is_counting(self) -> bool:
        return all(map(is_counting, self.run))


class Story(NamedTuple):
    moments: Sequence[Moment]
    # One before each moment, and one after the last.
    stretches: Sequence[Stretch]
    contradiction: Step | None
    # Every step that is needed, the contradiction aside.
    steps: Sequence[Step]
    key: Moment | None

    @property
    def bridges(self) -> int:
        return bridges(self.steps)

    @property
    def harder(self) -> list[Step]:
        return [step for step in self.steps if step.level != "easy"]

    @property
    def head_start(self) -> int:
        """The bridges that come before the first step above easy."""
        return bridges(takewhile(lambda step: step.level == "easy", self.steps))

    @property
    def key_bridges(self) -> int:
        return bridges([self.key.step]) + self.key.unlocked if self.key else 0

    @property
    def ideas(self) -> Counter[str]:
        """How often each rule is used, leaving out those that go without saying."""
        return Counter(step.rule for step in self.steps if step.rule not in SILENT)

    @property
    def hardest(self) -> Step:
        return max(self.steps, key=lambda step: RANK[step.rule])

    @property
    def workhorse(self) -> int:
        """The most bridges that any one rule builds."""
        return max(bridges(step for step in self.steps if step.rule == rule) for rule in self.ideas)

    def outgrows(self, moment: Moment) -> bool:
        """Whether every rule that has come up before it is an easier one."""
        earlier = takewhile(lambda step: step is not moment.step, self.steps)
        return all(RANK[step.rule] < RANK[moment.step.rule] for step in earlier)


def story_of(walkthrough: Walkthrough, count: int) -> Story:
    kept = needed(walkthrough.steps)
    steps = {number: step for number, step in kept.items() if step.changes}
    moments = best(walkthrough, count)
    told = _worth_a_sentence(steps, moments, is_easy=walkthrough.rating.level == "easy")
    edges = [0, *(moment.number for moment in moments), len(walkthrough.steps) + 1]
    stretches = []
    for start, end in pairwise(edges):
        own = {number: steps[number] for number in range(start + 1, end) if number in steps}
        repeats: dict[str, list[Step]] = {}
        for number, step in own.items():
            if step.level != "easy" and number not in told:
                repeats.setdefault(step.rule, []).append(step)
        run = tuple(takewhile(lambda step: step.level == "easy", own.values()))
        asides = tuple(step for number, step in own.items() if number in told)
        stretches.append(Stretch(own, run, asides, repeats))
    contradiction = next((step for step in kept.values() if not step.changes), None)
    return Story(moments, stretches, contradiction, list(steps.values()), next(ranked(walkthrough), None))


def is_counting(step: Step) -> bool:
    return RANK[step.rule] < RANK[isolated_pair.ID]


def reached(steps: Sequence[Step]) -> list[str]:
    """The two ends of every bridge that the steps draw."""
    return [
        end
        for step in filter(draws, steps)
        for was, now in zip(step.before, step.changes, strict=True)
        for end in (now.a, now.b) * (now.min - was.min)
    ]


def _worth_a_sentence(steps: Mapping[int, Step], moments: Sequence[Moment], is_easy: bool) -> set[int]:
    """The first use of each idea that the reader may not have, and the other hard steps if they are few."""
    top = hardest(step.rule for step in steps.values()).level
    dwelt_on = {moment.number for moment in moments}
    first = {step.rule: number for number, step in reversed(list(steps.items())) if step.rule not in SILENT}
    told = {number for number in first.values() if is_easy or not is_counting(steps[number])} - dwelt_on
    others = {number for number, step in steps.items() if step.level != "easy"} - told - dwelt_on
    if len(peers := {number for number in others if steps[number].level == top}) <= _FEW_HARDEST:
        told |= peers
    return told | others if len(told | others) <= _FEW else told
