"""Which sentences make the argument of a trial or a dead end. Templates ask through `argue`."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from hashi_tutor.records.puzzle import Link
from hashi_tutor.records.step import Addition, Case, Count, DeadEnd, Step, draws
from hashi_tutor.words import facts
from hashi_tutor.words.facts import Facts
from hashi_tutor.words.grammar import listed
from hashi_tutor.words.phrasing import Caller


class Arguments:
    def __init__(self, call: Caller) -> None:
        self._case, self._dead_end = partial(call, "cases"), partial(call, "dead_ends")

    def trial(self, board: Facts, step: Step) -> str:
        """The would-be bridges that go against a step's conclusion, each lot with its fault."""
        case, *others = step.cases
        if others or case.added[1:] or draws(step):
            return " ".join(self._ways(board, step))
        tried = self._case("one_bridge", case)
        return " ".join([tried, *self._knock_on(board, case), self._fails(board, step, case)])

    def opposite(self, board: Facts, step: Step) -> str:
        """The opposite of what a step shows, or if it shows several things, the trap that gives them all."""
        at = step.focus[0]
        if step.changes[1:]:
            return self._case("sends", board, at, listed(self._sent(at, step.cases[0])))
        return self._case(
            "sends", board, at, listed(self._opposites(step, "sends_no", "sends_fewer", "sends_extra"), "or")
        )

    def tried(self, board: Facts, step: Step) -> str:
        """What to try, and no more."""
        if step.suppose:
            return self._case("try_supposing", self.opposite(board, step))
        at = step.focus[0]
        return self._case(
            "try_every_way" if step.cases[1:] else "try_sending", board, at, self._sent(at, step.cases[0])
        )

    def trouble(self, board: Facts, step: Step, end: DeadEnd, tried: Collection[Addition] = ()) -> str:
        """A clause that can open a sentence or follow "then". With `tried` bridges it says what would be."""
        say, size = self._dead_end, len(end.group)
        if end.count and end.kind == "short":
            return self._shortage(board, end.count, tried)
        if end.kind == "sealed":
            named = step.focus[0] if step.focus[0] in end.group else ""
            macro = "stranded" if size == 1 else "would_be_sealed" if tried else "sealed"
            return say(macro, board, end.group, named)
        if end.kind == "split":
            return say("would_be_split" if tried else "split", board, end.group)
        if end.kind == "odd":
            is_whole = size == board.size and not step.because.links
            return say("odd_board" if is_whole else "odd_cluster", board, step, end)
        return say("overfull" if end.count else "crossed", board, end)

    def _sent(self, at: str, case: Case) -> list[str]:
        return [
            self._case("sends_extra", each, at, each.b if each.a == at else each.a) for each in case.added
        ]

    def _shortage(self, board: Facts, count: Count, tried: Collection[Addition]) -> str:
        found = facts.shut_ways(count, tried)
        lack = "no_neighbour" if not count.outlets else "too_little" if facts.room(count) else "nowhere"
        short = self._dead_end(
            "would_be_short" if tried else "short", board, count, self._dead_end(lack, count)
        )
        if not found:
            return short
        is_long = found[1:] or facts.room(count)
        return self._dead_end("then_why" if is_long else "because", board, short, count.at, found)

    def _ways(self, board: Facts, step: Step) -> Iterator[str]:
        count, (first, *others) = step.counts[0], step.cases
        rest = (
            facts.leaving_out(count, facts.far_ends(step)[0])
            if draws(step) and not step.changes[1:]
            else count
        )
        # Where the other ways are simply filled, their room would be said twice.
        is_filled = not others and facts.room(rest) == sum(added.more for added in first.added)
        yield self._case("survey", board, rest) if is_filled else self._case("room", board, count)
        conditions: dict[tuple[Case, ...], list[str]] = {}
        phrases = self._opposites(step, "without", "with_fewer", "with_extra")
        for now, phrase in zip(step.changes, phrases, strict=True):
            against = tuple(case for case in step.cases if not (draws(step) and _builds(case, now)))
            conditions.setdefault(against, []).append(phrase)
        for cases, alike in conditions.items():
            yield from self._choices(board, step, cases, listed(alike, "or"))

    def _choices(self, board: Facts, step: Step, cases: Sequence[Case], condition: str) -> Iterator[str]:
        """What the island would have to do on that condition. Cases that fail for one reason are one."""
        count, first = step.counts[0], cases[0]
        ends = {end for case in cases for added in case.added for end in (added.a, added.b)} - {count.at}
        if not cases[1:]:
            yield self._case("must_send", condition, count.at, first.added, _is_partial(count, first))
            yield self._fails(board, step, first)
        elif facts.always_seals(step):
            yield self._case("always_seals", condition, count.at, facts.in_order(ends))
        elif facts.always_starves(step):
            counts = [case.dead_end.count for case in cases if case.dead_end.count]
            used = {to for each in counts for to in ends if any(outlet.to == to for outlet in each.outlets)}
            choices = [
                self._case("a_choice", count.at, case.added, _is_partial(count, case)) for case in cases
            ]
            yield self._case("must_send_either", condition, count.at, choices)
            yield self._case(
                "always_starves", board, counts[0], facts.in_order(used), max(map(facts.room, counts))
            )
        else:
            yield self._case("must_choose", condition, count.at, len(cases))
            for case in cases:
                choice = "could_send" if case is first else "or_send"
                yield self._case(choice, count.at, case.added, _is_partial(count, case))
                yield self._fails(board, step, case)

    def _opposites(self, step: Step, lacking: str, fewer: str, extra: str) -> Iterator[str]:
        """A phrase for each change, by the macro for a missing bridge, for too few, or for too many."""
        for was, now, to in zip(step.before, step.changes, facts.far_ends(step), strict=True):
            macro = extra if now.min == was.min else lacking if now.min == was.min + 1 else fewer
            more = now.min - was.min or now.max + 1 - was.min
            yield self._case(macro, Addition(a=now.a, b=now.b, drawn=was.min, more=more), step.focus[0], to)

    def _knock_on(self, board: Facts, case: Case) -> Iterator[str]:
        """The island that a would-be bridge leaves no choice."""
        for count, added in ((forced.count, forced.added) for forced in case.forced):
            yield self._effects(board, count, case.added, "that_would")
            if found := facts.shut_ways(count, case.added):
                yield self._case("already_shut", board, count.at, found)
            room = facts.room(count)
            if added[1:]:
                macro = "is_filled" if room == count.need else "is_nearly_forced"
            else:
                macro = "spills_over" if room else "is_forced"
            yield self._case(macro, board, count, added)

    def _effects(self, board: Facts, count: Count, tried: Collection[Addition], macro: str) -> str:
        """What the `tried` bridges take from an island."""
        effects = [
            self._case(
                "walling" if cause == "crossed" else "using" if left else "finishing",
                board,
                count.at,
                to,
                left,
            )
            for cause, left, to in facts.pinches(count, tried)
            if cause in ("used", "crossed")
        ]
        return self._case(macro, effects) if effects else ""

    def _fails(self, board: Facts, step: Step, case: Case) -> str:
        end, tried, how = case.dead_end, facts.tried_in(case), ""
        if end.count:
            how = self._effects(board, end.count, tried, "those_would" if case.forced else "that_would")
        elif end.kind == "split" and (case.crossed or case.finished):
            blocks = [self._case("blocking", case.crossed)] if case.crossed else []
            finishes = [self._case("finishing", board, "", case.finished, 0)] if case.finished else []
            how = self._case("that_would", [*blocks, *finishes])
        return f"{how} {self._case('but_then', self.trouble(board, step, end, tried))}"


def _builds(case: Case, link: Link) -> bool:
    """Whether the case has all the bridges of this link."""
    return any(
        (each.a, each.b) == (link.a, link.b) and each.drawn + each.more >= link.min for each in case.added
    )


def _is_partial(count: Count, case: Case) -> bool:
    """Whether the case fails whatever the island does with the rest of its bridges."""
    return sum(added.more for added in case.added) < count.need
