"""The shape of a story: where it stops, how it treats each stop, and the stretches between them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from hashi_tutor.publishing.articles.notes import Notes, Remark
from hashi_tutor.publishing.articles.stories.moments import SILENT, Moment, bridges, needed, ranked
from hashi_tutor.publishing.articles.stories.steering import steer
from hashi_tutor.records.puzzle import Link
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Pair, Step, draws
from hashi_tutor.rules.techniques import crossing_block, isolated_pair

# A story with more stops than this says less between them.
_LONG = 9
# A wall is news while no more than this many moves have come after it.
_FRESH = 2


class Stop(NamedTuple):
    """A step with its reason and a picture of its own. It is asked as a question, told, or folded away."""

    number: int
    step: Step
    manner: Literal["asked", "told", "folded"]
    remark: Remark = Remark()


class Wall(NamedTuple):
    """A bridge just drawn, and the way across it that a step counts on being shut."""

    bridge: Pair
    way: Pair


class Story(NamedTuple):
    walkthrough: Walkthrough
    # Every step that is needed, by its number, the contradiction aside.
    steps: Mapping[int, Step]
    stops: Sequence[Stop]
    walls: Mapping[int, Wall]
    contradiction: Step | None
    # The best moment, whether or not it is asked.
    key: Moment | None
    # How many of the stops that are told could be folded.
    spare: int

    @property
    def shown(self) -> list[Stop]:
        return [stop for stop in self.stops if stop.manner != "folded"]

    @property
    def folded(self) -> list[Stop]:
        return [stop for stop in self.stops if stop.manner == "folded"]

    @property
    def stretches(self) -> list[dict[int, Step]]:
        """The steps before each stop that is shown, and those after the last."""
        edges = [0, *(stop.number for stop in self.shown), len(self.walkthrough.steps) + 1]
        return [
            {number: self.steps[number] for number in range(start + 1, end) if number in self.steps}
            for start, end in pairwise(edges)
        ]

    @property
    def is_long(self) -> bool:
        return len(self.shown) > _LONG

    @property
    def finishes(self) -> bool:
        return self.walkthrough.verdict == "unique" and not self.walkthrough.stopped

    @property
    def bridges(self) -> int:
        return bridges(self.steps.values())

    @property
    def harder(self) -> list[Step]:
        return [step for step in self.steps.values() if step.level != "easy"]

    @property
    def pairs(self) -> list[Step]:
        return [step for step in self.steps.values() if step.rule == isolated_pair.ID]

    @property
    def head_start(self) -> int:
        """The bridges that come before the first step above easy."""
        return bridges(takewhile(lambda step: step.level == "easy", self.steps.values()))

    def is_stalled(self, step: Step) -> bool:
        """Whether the easy moves had run dry. An old record does not say, but its rating may show it."""
        told = self.walkthrough
        is_as_rated = not told.puzzle.links and told.rating.counts == Counter(
            each.rule for each in told.steps
        )
        return step.level != "easy" and (step.stuck or step.stalled or is_as_rated)

    def marks_used(self) -> list[Link]:
        """The player's marks that the argument leans on."""
        puzzle = self.walkthrough.puzzle
        marks = {frozenset((mark.a, mark.b)): mark for mark in puzzle.links}
        argument = filter(None, (*self.steps.values(), self.contradiction))
        used = (
            mark
            for step in argument
            for link in step.because.links
            if (mark := marks.get(frozenset((link.a, link.b))))
            if 0 < link.min <= mark.min or mark.max <= link.max < puzzle.max_bridges
        )
        return list(dict.fromkeys(used))


def story_of(
    walkthrough: Walkthrough, count: int, notes: Notes | None = None, most: int | None = None
) -> Story:
    """`count` stops are asked as questions, or more if the notes ask for more.

    Of the other steps above easy, all are told, or the best up to `most`.
    """
    kept = needed(walkthrough.steps)
    steps = {number: step for number, step in kept.items() if step.changes}
    order = list(ranked(walkthrough))
    asked, remarks = steer(notes or Notes(), steps, [moment.number for moment in order], count)
    walls = _walls(steps)
    sure = {*asked, *remarks, *_first_sights(steps, walls, walkthrough.rating.level, asked)}
    others = [each.number for each in order if each.step.level != "easy" and each.number not in sure][:most]
    told = sure.union(others)
    stops = [
        Stop(number, step, manner, remarks.get(number, Remark()))
        for number, step in steps.items()
        if number in told or step.level != "easy"
        for manner in [_manner(number, asked, told)]
    ]
    contradiction = next((step for step in kept.values() if not step.changes), None)
    return Story(walkthrough, steps, stops, walls, contradiction, next(iter(order), None), len(others))


def _manner(number: int, asked: Collection[int], told: Collection[int]) -> Literal["asked", "told", "folded"]:
    return "asked" if number in asked else "told" if number in told else "folded"


def _first_sights(
    steps: Mapping[int, Step], walls: Collection[int], level: str | None, asked: Collection[int]
) -> Iterable[int]:
    """The easy steps that get a picture: the first pair, and what a gentle puzzle's reader may not know."""
    pairs = [number for number, step in steps.items() if step.rule == isolated_pair.ID]
    if pairs and not set(pairs) & set(asked):
        yield next(number for number, then in pairwise([*steps, 0]) if number in pairs and then not in pairs)
    if level == "easy" and not any(number in walls for number in asked):
        yield from [number for number in walls if draws(steps[number])][:1]
    if level == "easy":
        firsts = {step.rule: number for number, step in reversed(list(steps.items()))}
        yield from (number for rule, number in firsts.items() if rule not in (*SILENT, isolated_pair.ID))


def _walls(steps: Mapping[int, Step]) -> dict[int, Wall]:
    """The steps that count on a way which a bridge has only just shut."""
    shut: dict[Pair, tuple[Pair, int]] = {}
    walls, moves = {}, 0
    for number, step in steps.items():
        if step.rule == crossing_block.ID:
            bridge = step.because.links[0]
            shut.update({(link.a, link.b): ((bridge.a, bridge.b), moves) for link in step.changes})
            continue
        for way in ((link.a, link.b) for link in step.because.links if not link.max):
            if way in shut and moves - shut[way][1] < _FRESH and step.focus[0] in way:
                walls[number] = Wall(shut[way][0], way if way[0] == step.focus[0] else (way[1], way[0]))
        moves += draws(step)
    return walls
