"""The shape of a story: a few moments, the stretches between them, and the counts behind its claims."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, islice, pairwise, takewhile
from typing import NamedTuple

from hashi_tutor.publishing.articles.moments import SILENT, Moment, bridges, needed, ranked
from hashi_tutor.records.puzzle import AnyPuzzle, Link, Puzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step, draws
from hashi_tutor.rules.ladder import LEVELS, RANK, Level
from hashi_tutor.rules.techniques import isolated_pair, leftover

# Steps between moments are argued up to about this many. The rest give only their results.
_MOST_ARGUED = 7
# In cells a side. A larger board is shown close up at its moments.
_FITS_A_PHONE = 13
# So few new bridges need no picture but the next moment's: on a board that fits a phone, and on a larger one.
_UNPICTURED = 8, 3
# So many are hard to follow in one picture. They get two if figures are to spare, and more always do.
_LONG, _VERY_LONG = 30, 50
_MOST_FIGURES = 14


class Aside(NamedTuple):
    """A line under a stretch's picture: one step with its reason, or one rule's steps with their results."""

    steps: list[Step]
    is_argued: bool


class Stretch(NamedTuple):
    """What lies between two moments."""

    steps: Mapping[int, Step]
    # The easy steps that it opens with.
    run: tuple[Step, ...]
    asides: Sequence[Aside]
    # Whether it ends in the solved board.
    finishes: bool
    is_pictured: bool
    # How many of its steps go in a first picture, if it has two.
    cut: int = 0

    @property
    def legs(self) -> list[list[Step]]:
        """The steps of each picture."""
        steps = list(self.steps.values())
        return [steps[: self.cut], steps[self.cut :]] if self.cut else [steps]

    def asides_in(self, leg: Sequence[Step]) -> list[Aside]:
        shown = set(map(id, leg))
        lines = (
            line._replace(steps=[step for step in line.steps if id(step) in shown]) for line in self.asides
        )
        return [line for line in lines if line.steps]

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
        moves = [
            step
            for step in self.run
            if draws(step) and not any(step is line.steps[0] for line in self.asides)
        ]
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
    # Whether the steps are the very ones that the rating counted, which are taken easiest first.
    is_as_rated: bool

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

    def is_stuck(self, step: Step) -> bool:
        """Whether the easier rules had run dry. An old record does not say, but its rating may show it."""
        return step.stuck or (self.is_as_rated and not step.chain)

    def marks_used(self, puzzle: AnyPuzzle) -> list[Link]:
        """The player's marks that the argument leans on."""
        marks = {frozenset((mark.a, mark.b)): mark for mark in puzzle.links}
        cited = (link for step in (*self.steps, self.contradiction) if step for link in step.because.links)
        used = (
            mark
            for link in cited
            if (mark := marks.get(frozenset((link.a, link.b))))
            if 0 < link.min <= mark.min or mark.max <= link.max < puzzle.max_bridges
        )
        return list(dict.fromkeys(used))

    def outgrows(self, moment: Moment) -> bool:
        """Whether every rule that has come up before it is an easier one."""
        earlier = takewhile(lambda step: step is not moment.step, self.steps)
        return all(RANK[step.rule] < RANK[moment.step.rule] for step in earlier)


def story_of(walkthrough: Walkthrough, count: int) -> Story:
    kept = needed(walkthrough.steps)
    steps = {number: step for number, step in kept.items() if step.changes}
    order = list(islice(ranked(walkthrough), max(count, 1)))
    moments = sorted(order[:count], key=lambda moment: moment.number)
    argued = _worth_a_reason(steps, moments, walkthrough.rating.level)
    is_solved = walkthrough.verdict == "unique" and not walkthrough.stopped
    edges = [0, *(moment.number for moment in moments), len(walkthrough.steps) + 1]
    stretches = []
    for start, end in pairwise(edges):
        own = {number: steps[number] for number in range(start + 1, end) if number in steps}
        run = tuple(takewhile(lambda step: step.level == "easy", own.values()))
        asides, is_last = _asides(own, argued), end == edges[-1]
        # After the last moment there may be no picture to share.
        few = 0 if is_last else _UNPICTURED[is_big(walkthrough.puzzle)]
        finishes = is_solved and is_last
        stretches.append(
            Stretch(own, run, asides, finishes, finishes or bool(asides) or bridges(own.values()) > few)
        )
    contradiction = next((step for step in kept.values() if not step.changes), None)
    return Story(
        moments=moments,
        stretches=_with_cuts(stretches, moments),
        contradiction=contradiction,
        steps=list(steps.values()),
        key=next(iter(order), None),
        is_as_rated=not walkthrough.puzzle.links
        and walkthrough.rating.counts == Counter(step.rule for step in walkthrough.steps),
    )


def is_big(puzzle: AnyPuzzle) -> bool:
    return isinstance(puzzle, Puzzle) and max(puzzle.width, puzzle.height) > _FITS_A_PHONE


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


def _worth_a_reason(steps: Mapping[int, Step], moments: Sequence[Moment], rated: Level | None) -> set[int]:
    """The first use of each idea that the reader may not have, and then the hardest steps."""
    first = {step.rule: number for number, step in reversed(list(steps.items())) if step.rule not in SILENT}
    # The harder the puzzle, the more its reader knows already.
    least = {"easy": 0, "medium": RANK[leftover.ID]}.get(rated or "", RANK[isolated_pair.ID])
    dwelt_on = {moment.number for moment in moments}
    news = {number for rule, number in first.items() if RANK[rule] >= least} - dwelt_on
    others = [
        number for number, step in steps.items() if step.level != "easy" and number not in news | dwelt_on
    ]
    others.sort(key=lambda number: -LEVELS.index(steps[number].level))
    return news | set(others[: max(_MOST_ARGUED - len(news), 3)])


def _asides(steps: Mapping[int, Step], argued: Collection[int]) -> list[Aside]:
    lines: dict[int | str, Aside] = {}
    for number, step in steps.items():
        if number in argued:
            lines[number] = Aside([step], is_argued=True)
        elif step.level != "easy":
            lines.setdefault(step.rule, Aside([], is_argued=False)).steps.append(step)
    return list(lines.values())


def _with_cuts(stretches: list[Stretch], moments: Sequence[Moment]) -> list[Stretch]:
    """A long stretch is cut where its easy run ends, or else in half. A very long one always is."""
    figures = 1 + sum(1 + max(1, len(moment.step.cases)) for moment in moments)
    figures += sum(stretch.is_pictured for stretch in stretches)
    for index, stretch in sorted(enumerate(stretches), key=lambda each: -each[1].bridges):
        total = stretch.bridges
        if total < (_LONG if figures < _MOST_FIGURES else _VERY_LONG):
            break
        if total <= 4 * min(stretch.run_bridges, total - stretch.run_bridges):
            cut = len(stretch.run)
        else:
            built = accumulate(bridges([step]) for step in stretch.steps.values())
            cut = 1 + sum(2 * count < total for count in built)
        stretches[index] = stretch._replace(cut=cut)
        figures += 1
    return stretches
