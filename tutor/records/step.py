"""One step of an argument, with its justification and all that its words and picture are made from."""

from collections.abc import Iterable, Sequence
from typing import Literal

from hashi_tutor.records.puzzle import Link, Record
from hashi_tutor.records.shown import Shown
from hashi_tutor.rules.ladder import RULES, Level, Picture
from hashi_tutor.rules.model.deduction import DeadEndKind

Pair = tuple[str, str]

# Why a link has no more room than it has.
#   cap: nothing but the most that any link holds      neighbour: what the island at its far end needs
#   blocked: a bridge crosses it                       crossed: a would-be bridge crosses it
#   earlier: an earlier step, or the player's own mark
Limit = Literal["cap", "neighbour", "blocked", "crossed", "earlier"]


class Because(Record):
    """The whole justification: these numbers, these known bounds, and perhaps the one-network rule."""

    islands: tuple[str, ...]
    links: tuple[Link, ...]
    connected: bool


class Outlet(Record):
    """One link of a counted island: the bridges it has, how many more it can take, and why no more."""

    to: str
    drawn: int
    room: int
    limit: Limit


class Count(Record):
    """What an island still needs, and the room on the links that the argument adds up."""

    at: str
    need: int
    outlets: tuple[Outlet, ...]


class Addition(Record):
    """Some more bridges on a link that has `drawn` already."""

    a: str
    b: str
    drawn: int
    more: int


class DeadEnd(Record):
    """A way in which a position breaks the rules of the game."""

    kind: DeadEndKind
    count: Count | None  # overfull, short
    group: tuple[str, ...]  # sealed, split, odd
    links: tuple[Pair, ...]  # crossed: the two bridges. split: the closed links around the group
    total: int  # odd: what the group needs


class Forced(Record):
    """An island that would be left no choice, and the bridges that it would have to add."""

    count: Count
    added: tuple[Addition, ...]


class Case(Record):
    """Would-be bridges, what they would cross, finish and force, and what would go wrong."""

    added: tuple[Addition, ...]
    crossed: tuple[Pair, ...]
    finished: tuple[str, ...]
    forced: tuple[Forced, ...]
    dead_end: DeadEnd


class Step(Shown, Record):
    """A deduction. With no `changes` it is a contradiction, and has a `dead_end`."""

    rule: str
    level: Level
    text: str
    changes: tuple[Link, ...]
    because: Because
    # The same links as `changes`, as they stood.
    before: tuple[Link, ...]
    # The islands that the step is about.
    focus: tuple[str, ...]
    counts: tuple[Count, ...] = ()
    group: tuple[str, ...] = ()
    total: int = 0
    cases: tuple[Case, ...] = ()
    dead_end: DeadEnd | None = None
    # The open links that leave the group, where the argument counts them.
    exits: tuple[Pair, ...] = ()
    # Of a group in two colours, those of the first. The others are diamonds.
    squares: tuple[str, ...] = ()
    suppose: Link | None = None
    chain: tuple["Step", ...] = ()
    # True only where it is known that no easier rule of the whole ladder had a move.
    stuck: bool = False
    # The same of the easy rules alone, for a step above easy on the clearest path.
    stalled: bool = False


def picture_of(step: Step) -> Picture:
    """The kind of picture that shows the step, which its rule states."""
    return RULES[step.rule].picture if step.changes else "dead-end"


def additions(step: Step) -> list[Addition]:
    """The bridges that the step draws."""
    return [
        Addition(a=now.a, b=now.b, drawn=was.min, more=now.min - was.min)
        for was, now in zip(step.before, step.changes, strict=True)
        if now.min > was.min
    ]


def draws(step: Step) -> bool:
    return any(now.min > was.min for was, now in zip(step.before, step.changes, strict=True))


def length(step: Step) -> int:
    """How many steps a reader must follow, counting those in chains."""
    return 1 + sum(map(length, step.chain))


def crux(steps: Sequence[Step]) -> Step:
    """What a stuck player has missed in a run: its last step above easy, or else its last groundwork."""
    groundwork = [step for step in steps[:-1] if picture_of(step) != "crossing"]
    return [steps[-1], *groundwork, *(step for step in steps if step.level != "easy")][-1]


def mentioned(step: Step) -> set[str]:
    """Every island that the argument touches."""
    ends = (end for link in (*step.because.links, *step.changes) for end in (link.a, link.b))
    groups = (end.group for end in (step.dead_end, *(case.dead_end for case in step.cases)) if end)
    return {*step.because.islands, *step.focus, *step.group, *ends}.union(
        *groups, *map(mentioned, step.chain)
    )


def without_repeats(steps: Iterable[Step]) -> tuple[Step, ...]:
    """Steps from one position as a single run, in which each changes only what no earlier one has."""
    known: dict[Pair, Link] = {}
    run = []
    for step in steps:
        before, changes = [], []
        for was, now in zip(step.before, step.changes, strict=True):
            was = known.get((now.a, now.b), was)
            now = Link(a=now.a, b=now.b, min=max(was.min, now.min), max=min(was.max, now.max))
            if now != was:
                before.append(was)
                changes.append(now)
                known[now.a, now.b] = now
        if changes:
            run.append(step.model_copy(update={"before": tuple(before), "changes": tuple(changes)}))
    return tuple(run)
