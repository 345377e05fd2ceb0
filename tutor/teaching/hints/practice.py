"""A drill: a position in which one rule applies. Moves are judged, and hints given, by that rule."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import ValidationError

from hashi_tutor.errors import InputError
from hashi_tutor.records.puzzle import AnyPuzzle, Link
from hashi_tutor.records.results import Hint, Part
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import LADDER, RANK, Rule
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Bound, Position
from hashi_tutor.rules.reasoning.observations import condensed
from hashi_tutor.rules.search import what_if
from hashi_tutor.teaching.hints.hinting import check_level
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import deadline_after, named_rule
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.verdicts.refuting import refute
from hashi_tutor.teaching.verdicts.sat import Solver
from hashi_tutor.words import hint_parts, transcript
from hashi_tutor.words.hint_parts import MOVE
from hashi_tutor.words.voice import Voice


class Judgement(NamedTuple):
    # "other" is true, but not by this rule. "none" is for no new mark.
    verdict: Literal["right", "wrong", "other", "none"]
    # The first is the verdict in a few words.
    parts: tuple[Part, ...]
    # Whether all that one step gives has been marked.
    done: bool = False
    # When done, that step. When wrong, the steps from the marks to a contradiction.
    steps: tuple[Step, ...] = ()


class Drill:
    """It raises `OutOfTimeError` if a search outlasts the time limit."""

    def __init__(self, puzzle: AnyPuzzle, rule_id: str, time_limit: float) -> None:
        self._rule = named_rule(rule_id)
        self._deadline = deadline_after(time_limit)
        self._indexed = indexed = IndexedPuzzle(puzzle)
        self._voice = Voice(puzzle)
        self._given = indexed.bounds(puzzle.links)
        self._position = Position(indexed.board, self._given)
        with Solver(indexed.board, self._deadline) as solver:
            solutions = solver.solutions(self._given)
            solution = next(solutions, None)
            if solution is None or next(solutions, None) is not None:
                raise InputError("this is no drill: a drill has exactly one solution")
        self._solution = solution

    def judge(self, marks: Iterable[Link]) -> Judgement:
        """`marks` are the links that the player has changed."""
        made = self._new(marks)
        if not made:
            return Judgement("none", self._said("nothing"))
        if not all(low <= self._solution[link] <= high for link, low, high in made):
            return self._wrong(made)
        answers = self._answers(made)
        shown = self._after(change for answer in answers for change in answer.changes)
        by_rule = [mark for mark in made if _knows(shown, mark)]
        marked = self._after(by_rule)
        for answer in answers:
            if all(_knows(marked, mark) for mark in self._to_mark(answer)):
                step = self._step(answer)
                parts = *self._said("right"), *hint_parts.reasons(self._voice, [step])
                return Judgement("right", parts, True, (step,))
        if by_rule == made:
            return Judgement("right", self._said("right", self._say("partly")))
        stray = next(mark for mark in made if mark not in by_rule)
        why = self._say("other", self._source(stray, shown), self._step(answers[0]))
        return Judgement("other", self._said("true_but", why))

    def hint(self, level: int, marks: Iterable[Link] = ()) -> Hint:
        """About the step that the player has begun, if any. `draw` may hold crosses and limits."""
        check_level(level)
        begun = {link for link, _, _ in self._new(marks)}
        answer = max(self._on_offer, key=lambda each: any(link in begun for link, _, _ in each.changes))
        step, voice = self._step(answer), self._voice
        marked = self._after(self._to_mark(answer))
        links = self._indexed.links_in_order(link for link, _, _ in self._to_mark(answer))
        draw = tuple(self._indexed.link(link, marked.low[link], marked.high[link]) for link in links)
        parts = hint_parts.advice(voice, level, [step], move=self._say("answer", draw, step))
        return Hint(
            puzzle=self._indexed.puzzle,
            status="hint",
            level=level,
            text=transcript.plain(parts),
            parts=parts,
            rule=step.rule,
            hardest_rule=step.rule,
            look=step.focus[:1],
            steps=(step,) if level == MOVE else (),
            draw=draw if level == MOVE else (),
        )

    def position_with(self, marks: Iterable[Link]) -> AnyPuzzle:
        made = {link: (low, high) for link, low, high in (*self._given, *self._new(marks))}
        return self._indexed.puzzle.with_links(self._indexed.link(link, *made[link]) for link in made)

    def _new(self, marks: Iterable[Link]) -> list[Bound]:
        """The marks that add something to the drill's own, each in place of the mark that was there."""
        try:
            checked = self._indexed.puzzle.with_links(marks).links
        except ValidationError as error:
            raise InputError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
        return [mark for mark in self._indexed.bounds(checked) if not _knows(self._position, mark)]

    def _answers(self, made: Sequence[Bound]) -> list[Deduction]:
        """A what-if can start anywhere, so it is first tried where the player has marked."""
        trials = [] if self._rule.find else [trial for mark in made if (trial := self._what_if([mark]))]
        return trials or self._on_offer

    @cached_property
    def _on_offer(self) -> list[Deduction]:
        """All that a named rule finds, or the shortest what-if."""
        found = list(_findings(self._rule, self._position))
        if not self._rule.find and (
            trial := self._what_if((at, n, n) for at, n in enumerate(self._solution))
        ):
            found = [trial]
        if not found:
            raise InputError(f"this is no drill for {self._rule.id}: that rule finds nothing here")
        return found

    def _what_if(self, truths: Iterable[Bound]) -> Deduction | None:
        """The shortest that supposes the opposite of one of these."""
        rules, known = LADDER[: RANK[self._rule.id] + 1], self._after(truths)
        search = what_if.Search(rules, self._deadline, what_if.Envelope(known.low, known.high))
        return what_if.flattest(self._position, search, what_if.depth_allowed(rules))

    def _to_mark(self, answer: Deduction) -> list[Bound]:
        """What a player would mark of a step: its bridges, or else its crosses, or else its limits."""
        position = self._position
        changes = [change for change in answer.changes if not _knows(position, change)]
        bridges = [(link, low, position.board.cap) for link, low, _ in changes if low > position.low[link]]
        return bridges or [change for change in changes if not change[2]] or changes

    def _source(self, mark: Bound, shown: Position) -> str:
        """Where a true mark comes from, in the terms of `other` in practice.j2."""
        link, low, high = mark
        was_low, was_high = self._position.low[link], self._position.high[link]
        if (was_low < shown.low[link] < low) or (high < shown.high[link] < was_high):
            return "beyond"
        giver = next((rule for rule in LADDER if _gives(rule, self._position, mark)), None)
        easy = [rule for rule in LADDER if rule.level == "easy"]
        if giver not in easy and any(_gives(rule, shown, mark) for rule in easy):
            return "after"
        return self._voice.about(giver.id, "name") if giver else ""

    def _wrong(self, made: Sequence[Bound]) -> Judgement:
        bounds = list({bound[0]: bound for bound in (*self._given, *made)}.values())
        try:
            argument = refute(Position(self._indexed.board, bounds), LADDER, self._deadline)
        except OutOfTimeError:
            argument = ()
        steps = Recorder(self._indexed, self._voice, bounds).record(argument)
        return Judgement(
            "wrong", (*self._said("wrong"), *hint_parts.refutation(self._voice, steps)), steps=steps
        )

    def _after(self, bounds: Iterable[Bound]) -> Position:
        return Position(self._indexed.board, [*self._given, *bounds])

    def _step(self, answer: Deduction) -> Step:
        return Recorder(self._indexed, self._voice, self._given).record([condensed(self._position, answer)])[
            0
        ]

    def _said(self, verdict: str, *notes: str) -> tuple[Part, ...]:
        return Part(role="verdict", text=self._say(verdict)), *(
            Part(role="note", text=note) for note in notes
        )

    def _say(self, what: str, *facts: object) -> str:
        return self._voice.say("practice", what, *facts)


def _findings(rule: Rule, position: Position) -> Iterator[Deduction]:
    for found in rule.find(position, range(position.board.size)) if rule.find else ():
        if not all(_knows(position, change) for change in found.changes):
            yield found


def _gives(rule: Rule, position: Position, mark: Bound) -> bool:
    """Whether one step of the rule shows the mark."""
    link, low, high = mark
    return any(
        at == link and max(fewest, position.low[link]) >= low and min(most, position.high[link]) <= high
        for found in _findings(rule, position)
        for at, fewest, most in found.changes
    )


def _knows(position: Position, bound: Bound) -> bool:
    link, low, high = bound
    return low <= position.low[link] and position.high[link] <= high
