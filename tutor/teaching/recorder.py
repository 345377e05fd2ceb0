"""Turning the rules' deductions into worded steps, by replaying them in order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from hashi_tutor.records.results import Path
from hashi_tutor.records.step import Addition, Because, Case, Count, DeadEnd, Forced, Limit, Outlet, Step
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.rules.model import deduction as found
from hashi_tutor.rules.model.position import ENDLESS, Bound
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.words.voice import Voice


@lru_cache(maxsize=1 << 14)
def _outlet(to: str, drawn: int, room: int, limit: Limit) -> Outlet:
    return Outlet(to=to, drawn=drawn, room=room, limit=limit)


class Recorder:
    def __init__(self, indexed: IndexedPuzzle, voice: Voice, bounds: Iterable[Bound] = ()) -> None:
        self._indexed = indexed
        self._voice = voice
        board = self._board = indexed.board
        self._low = [0] * len(board.ends)
        self._high = [board.cap] * len(board.ends)
        self._need = [ENDLESS if number is None else number for number in board.numbers]
        for bound in bounds:
            self._narrow(*bound)

    def record(self, deductions: Iterable[found.Deduction], order: Path | None = None) -> tuple[Step, ...]:
        """The steps, leaving out any whose conclusions are all known by its turn.

        The `order` is given only if every rule up to the hardest had its chance.
        """
        return tuple([step for deduction in deductions if (step := self._step(deduction, order))])

    def _step(self, deduction: found.Deduction, order: Path | None) -> Step | None:
        indexed, low, high = self._indexed, self._low, self._high
        changes = [
            (link, max(fewest, low[link]), min(most, high[link]))
            for link, fewest, most in deduction.changes
            if fewest > low[link] or most < high[link]
        ]
        if deduction.changes and not changes:
            return None
        if changes[1:]:
            changes.sort(key=lambda change: indexed.link_order[change[0]])
        level = RULES[deduction.rule].level
        stalled = order == "clearest" and level != "easy"
        step = Step(
            rule=deduction.rule,
            level=level,
            text="",
            changes=tuple([indexed.link(*change) for change in changes]),
            because=self._because(deduction),
            before=tuple([indexed.link(link, low[link], high[link]) for link, _, _ in changes]),
            focus=tuple([indexed.names[island] for island in deduction.focus]),
            counts=tuple(map(self._count, deduction.counts)),
            stuck=bool(order) and not stalled,
            stalled=stalled,
            **self._particulars(deduction),
        )
        # The words are made from the record. Nobody else has seen it yet, so they can go straight in.
        step.__dict__["text"] = self._voice.text(step)
        for change in changes:
            self._narrow(*change)
        return step

    def _particulars(self, deduction: found.Deduction) -> dict[str, Any]:
        """The fields that most steps leave empty."""
        indexed = self._indexed
        fields: dict[str, Any] = {}
        if deduction.group or deduction.total:
            fields["group"], fields["total"] = indexed.named(deduction.group), deduction.total
            fields["exits"] = tuple(map(indexed.ends, indexed.links_in_order(deduction.exits)))
            fields["squares"] = indexed.named(deduction.squares)
        if deduction.cases:
            fields["cases"] = tuple(map(self._case, deduction.cases))
        if deduction.dead_end:
            fields["dead_end"] = self._dead_end(deduction.dead_end)
        if deduction.suppose:
            inner = Recorder(
                indexed, self._voice, zip(range(len(self._low)), self._low, self._high, strict=True)
            )
            inner._narrow(*deduction.suppose)
            supposed = deduction.suppose[0]
            fields["suppose"] = indexed.link(supposed, inner._low[supposed], inner._high[supposed])
            fields["chain"] = inner.record(deduction.chain)
        return fields

    def _narrow(self, link: int, fewest: int, most: int) -> None:
        if (more := fewest - self._low[link]) > 0:
            self._low[link] = fewest
            for end in self._board.ends[link]:
                self._need[end] -= more
        if most < self._high[link]:
            self._high[link] = most

    def _because(self, deduction: found.Deduction) -> Because:
        indexed, cap = self._indexed, self._board.cap
        lows, highs = dict(deduction.lows), dict(deduction.highs)
        links = [
            indexed.link(at, lows.get(at, 0), highs.get(at, cap))
            for at in indexed.links_in_order(lows | highs)
        ]
        return Because(
            islands=indexed.named(deduction.islands), links=tuple(links), connected=deduction.connected
        )

    def _count(self, count: found.Count) -> Count:
        names, order = self._indexed.names, self._indexed.order
        outlets = [
            _outlet(names[outlet[1]], outlet[2], outlet[3], self._plainest_cause(outlet))
            for _, outlet in sorted([(order[each[1]], each) for each in count.outlets])
        ]
        return Count(at=names[count.island], need=count.need, outlets=tuple(outlets))

    def _plainest_cause(self, outlet: found.Outlet) -> Limit:
        """Of the reasons why a link has no more room, the one that a reader sees first on the board."""
        link, to, drawn, room, cause = outlet
        if drawn + room == self._board.cap:
            return "cap"
        if not (room or drawn) and any(map(self._low.__getitem__, self._board.crossing[link])):
            return "blocked"
        if cause != "link":
            return cause
        return "neighbour" if not room and self._need[to] <= 0 else "earlier"

    def _case(self, case: found.Case) -> Case:
        indexed = self._indexed
        used: dict[int, int] = {}
        for link, more in case.added:
            for end in self._board.ends[link]:
                used[end] = used.get(end, 0) + more
        return Case(
            added=self._additions(case.added),
            crossed=tuple(map(indexed.ends, indexed.links_in_order(case.crossed))),
            finished=indexed.named(island for island, more in used.items() if more == self._need[island]),
            forced=tuple(
                Forced(count=self._count(forced.tally), added=self._additions(forced.added, case.added))
                for forced in case.forced
            ),
            dead_end=self._dead_end(case.dead_end),
        )

    def _additions(
        self, added: Sequence[found.Bridges], on_top_of: Sequence[found.Bridges] = ()
    ) -> tuple[Addition, ...]:
        mores, under = dict(added), dict(on_top_of)
        return tuple(
            Addition(a=a, b=b, drawn=self._low[link] + under.get(link, 0), more=mores[link])
            for link in self._indexed.links_in_order(mores)
            for a, b in [self._indexed.ends(link)]
        )

    def _dead_end(self, dead_end: found.DeadEnd) -> DeadEnd:
        indexed = self._indexed
        return DeadEnd(
            kind=dead_end.kind,
            count=dead_end.tally and self._count(dead_end.tally),
            group=indexed.named(dead_end.group),
            links=tuple(map(indexed.ends, indexed.links_in_order(dead_end.links))),
            total=dead_end.total,
        )
