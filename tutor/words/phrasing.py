"""Which phrase fits some facts. The words are in amounts.j2 and room.j2. Templates ask through `choose`."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from hashi_tutor.records.geometry import HUB
from hashi_tutor.records.puzzle import Link
from hashi_tutor.records.step import Count, Step, additions
from hashi_tutor.words.facts import LONGEST_LIST, Facts, sent, summed, terms
from hashi_tutor.words.grammar import listed

# Takes a file, a macro and its arguments.
Caller = Callable[..., str]
# The bridges that a link has, how many more it gets, and its far end.
Sent = Sequence[tuple[int, int, str]]

# The macro for each cause in `facts.limits`: when it leaves no room, and when it leaves some.
_CAUSES = {
    "neighbour": ("finished", "takes_only"),
    "cap": ("full", "full"),
    "at its limit": ("at_limit", "at_limit"),
    "at most": ("ruled_out", "limited"),
    "blocked": ("blocked", "blocked"),
}
# A sum names its islands up to this many, and a sentence of it this many.
_MOST_OWNERS, _OWNERS_A_SENTENCE = 12, 6


class Phrasing:
    def __init__(self, call: Caller) -> None:
        self._phrase, self._amount, self._room = (
            partial(call, file) for file in ("phrases", "amounts", "room")
        )

    def each_of(self, board: Facts, islands: Iterable[str]) -> list[str]:
        return [self._phrase("the", board, at) for at in islands]

    def ways(self, at: str, neighbours: Sequence[str], last: str, bare: bool) -> str:
        if len(neighbours) > LONGEST_LIST:
            return self._amount("to_many", len(neighbours))
        macro = "bare_way" if bare and at != HUB else "toward"
        return listed((self._amount(macro, at, to) for to in neighbours), last)

    def sending(self, at: str, sent: Sent) -> str:
        (drawn, more, to), *rest = sent
        first = self._amount("more_bridges" if drawn else "bridges", more)
        if not rest:
            return self._amount("one_way", first, at, to)
        if len(sent) > LONGEST_LIST:
            return self._amount("each_of_many", first, len(sent))
        if len(sent) == LONGEST_LIST and at != HUB and len({each[:2] for each in sent}) == 1:
            return self._amount("each_way", first)
        others = (self._amount("more_toward" if had else "some_toward", n, at, end) for had, n, end in rest)
        return listed([self._amount("first_toward", first, at, to), *others])

    def amount(self, board: Facts, was: Link, now: Link) -> str:
        """What is now known of one link."""
        if now.min == was.min:
            macro = "nothing" if not now.max else "no_further" if now.max == now.min else "at_most"
        elif board.cap == 1:
            macro = "only_one"
        elif now.max < was.max:
            macro = "exactly" if now.min == now.max else "between"
        elif was.min:
            macro = "a_further" if now.min == was.min + 1 else "in_all"
        else:
            macro = "at_least" if now.min < now.max else "plainly"
        return self._amount(macro, now)

    def findings(self, board: Facts, step: Step) -> list[str]:
        """What a step shows, as clauses. Several bridges from one island make one."""
        at = step.focus[0]
        if step.changes[1:] and sum(at in (each.a, each.b) for each in additions(step)) == len(step.changes):
            is_open = any(now.min < now.max for now in step.changes)
            return [self._amount("sends_at_least" if is_open else "sends", at, self.sending(at, sent(step)))]
        return [self._phrase("change", board, step, index) for index in range(len(step.changes))]

    def rooms(self, count: Count) -> str:
        """The terms of an island's room, each with its way."""
        outlets = [outlet for outlet in count.outlets if outlet.room]
        if len(outlets) > LONGEST_LIST:
            return self._room("sum_of_rooms", sum(terms(count)), summed(terms(count)))
        return listed(self._amount("some_toward", outlet.room, count.at, outlet.to) for outlet in outlets)

    def causes(self, board: Facts, at: str, found: Iterable[tuple[str, int, list[str]]]) -> list[str]:
        """Why some of an island's links have less room than they might, a clause a cause."""
        clauses = []
        for cause, left, to in found:
            if cause != "neighbour":
                subject = self._room("its_ways", board, at, to)
            elif to[2:]:
                subject = self._room("many_neighbours", len(to)) if to[LONGEST_LIST:] else listed(to)
            else:
                subject = listed(self._room("neighbour", board, at, each) for each in to)
            is_begun = all(board.number[each] != left for each in to)
            amount = self._room("more" if is_begun else "some", left)
            clauses.append(self._room(_CAUSES[cause][bool(left)], subject, len(to), left, amount))
        return clauses

    def needs(self, board: Facts, step: Step, islands: Sequence[str]) -> str:
        """Sentences that give what each of these islands lacks. They end before the total."""
        owners: dict[int, list[str]] = {}
        for at, need in zip(islands, board.needs(step, islands), strict=True):
            if need:
                owners.setdefault(need, []).append(at)
        if sum(map(len, owners.values())) > _MOST_OWNERS:
            return ""
        return " ".join(
            self._room("still_need", names[start : start + _OWNERS_A_SENTENCE], need)
            for need, names in sorted(owners.items())
            for start in range(0, len(names), _OWNERS_A_SENTENCE)
        )
