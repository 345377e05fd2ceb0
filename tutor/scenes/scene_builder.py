"""A scene in the making: a position, and the marks that an argument puts on it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from hashi_tutor.records.puzzle import AnyPuzzle, Link
from hashi_tutor.records.step import Addition, Case, Count, DeadEnd, Pair, Step
from hashi_tutor.scenes.scene import Scene, Span, Spot, Standing, View

# One scene has nearly all the marks of the last.
_span, _spot = lru_cache(4096)(Span), lru_cache(4096)(Spot)


class SceneBuilder:
    def __init__(self, puzzle: AnyPuzzle, needs: Mapping[str, int], pairs: Mapping[Pair, Pair]) -> None:
        self._puzzle = puzzle
        self._needs = needs
        self._pairs = pairs
        self.spans: dict[Pair, dict[str, Any]] = {}
        self.spots: dict[str, dict[str, Any]] = {}
        # The islands that the figure must show, and those among them where the argument turns.
        self.action: set[str] = set()
        self.heart: set[str] = set()
        self.caption = ""

    def span(self, a: str, b: str, **marks: Any) -> dict[str, Any]:
        self.action.update((a, b))
        span = self.spans.setdefault(self._pairs[a, b], {})
        span.update(marks)
        return span

    def spot(self, at: str, **marks: Any) -> dict[str, Any]:
        self.action.add(at)
        spot = self.spots.setdefault(at, {})
        spot.update(marks)
        return spot

    def focus(self, islands: Iterable[str]) -> None:
        for at in islands:
            self.spot(at, role="focus")
            self.heart.add(at)

    def shade(self, group: Iterable[str]) -> None:
        for at in group:
            self.spot(at, shaded=True)

    def declutter(self, *steps: Step) -> None:
        """A picture is crowded enough without the limits that its steps do not use."""
        cited = (link for step in steps for link in step.because.links)
        used = {(link.a, link.b) for link in cited if link.max < self._puzzle.max_bridges}
        for pair in self.spans.keys() - used:
            self.drop_limit(pair)

    def drop_limit(self, pair: Pair) -> None:
        """Take off an earlier "at most" tag. A cross stays."""
        span = self.spans.get(pair, {})
        if span.get("limit") and span.get("limit_standing", "known") == "known":
            del span["limit"]

    def change(self, was: Link, now: Link, standing: Standing) -> dict[str, Any]:
        """A limit that comes with a bridge is left out, as it nearly always just says "finished"."""
        span = self.span(now.a, now.b)
        self.heart.update((now.a, now.b))
        if now.min > was.min:
            span[standing] = span.get(standing, 0) + now.min - was.min
        else:
            span.update(limit=now.max, limit_standing=standing)
        return span

    def numbered(self, step: Step, label: str, standing: Standing) -> None:
        """A step among others: its number goes on the island that builds, or else on the link."""
        spans = [self.change(was, now, standing) for was, now in zip(step.before, step.changes, strict=True)]
        builds = len(step.focus) == 1 and step.changes[0].min > step.before[0].min
        for marked in [self.spot(step.focus[0])] if builds else spans:
            marked["label"] = f"{marked['label']},{label}" if marked.get("label") else label
        self.action.update(outlet.to for count in step.counts for outlet in count.outlets if outlet.room)

    def supposition(self, step: Step) -> None:
        """Tag what a what-if supposes."""
        if (supposed := step.suppose) is not None:
            span = self.span(supposed.a, supposed.b)
            if supposed.max < step.before[0].max:
                span.update(limit=supposed.max, limit_standing="supposed")
            span["label"] = ",".join(filter(None, ["if", span.get("label")]))

    def opposite(self, step: Step) -> None:
        """Mark the opposite of what a step shows as supposed, or its trap if it shows several things."""
        if step.changes[1:]:
            self.suppose(step.cases[0].added, "if")
            return
        for was, now in zip(step.before, step.changes, strict=True):
            span = self.span(now.a, now.b, label="if")
            if now.min > was.min:
                span.update(limit=now.min - 1, limit_standing="supposed")
            else:
                span["supposed"] = span.get("supposed", 0) + now.max + 1 - was.min

    def adopt(self, outcome: "SceneBuilder") -> None:
        """Add what another scene concludes, where that would not hide a would-be bridge or seem supposed."""
        for (a, b), real in outcome.spans.items():
            if real.get("new") and not self.span(a, b).get("supposed"):
                self.spans[a, b] = real
            elif real.get("limit_standing") == "new" and not self.span(a, b).get("label"):
                self.span(a, b, limit=real["limit"], limit_standing="new")

    def count(self, count: Count) -> None:
        """The room that is added up, and whatever takes room away."""
        for outlet in count.outlets:
            span = self.span(count.at, outlet.to)
            if outlet.limit == "neighbour":
                self.spot(outlet.to).setdefault("role", "cited")
            elif outlet.limit == "crossed":
                span.update(limit=0, limit_standing="supposed")
            elif outlet.limit != "cap":
                span.update(limit=outlet.drawn + outlet.room, cited=not outlet.room)
            if outlet.room:
                span["route"] = True

    def case(self, case: Case) -> None:
        self.suppose(case.added, "if" if case.forced else "")
        for forced in case.forced:
            self.spot(forced.count.at, role="cited")
            self.count(forced.count)
            self.suppose(forced.added, "then")
        for a, b in case.crossed:
            self.span(a, b, limit=0, limit_standing="supposed")
        self.dead_end(case.dead_end)

    def dead_end(self, end: DeadEnd) -> None:
        self.shade(end.group)
        if end.count:
            self.count(end.count)
            self.spot(end.count.at, fault=True)
            self.heart.add(end.count.at)
        for a, b in end.links if end.kind == "crossed" else ():
            self.span(a, b, fault=True)

    def scene(self, view: View | None = None, finished_by: tuple[str, ...] = ("supposed",)) -> Scene:
        """An island is shown as finished by what is known and by bridges of the standings given."""
        needs = dict(self._needs)
        for ends, span in self.spans.items():
            if more := sum(span.get(standing, 0) for standing in finished_by):
                needs.update({end: needs[end] - more for end in ends if end in needs})
        spots = {at: dict(marks) for at, marks in self.spots.items() if marks}
        for at, need in needs.items():
            if not need:
                spots.setdefault(at, {})["finished"] = True
        return Scene(
            puzzle=self._puzzle,
            spots=tuple([_spot(at=at, **marks) for at, marks in spots.items()]),
            spans=tuple([_span(a=a, b=b, **marks) for (a, b), marks in self.spans.items() if marks]),
            view=view,
            caption=self.caption,
        )

    def suppose(self, added: Iterable[Addition], label: str = "") -> None:
        for each in added:
            span = self.span(each.a, each.b)
            span["supposed"] = span.get("supposed", 0) + each.more
            span["label"] = span.get("label") or label
            self.heart.update((each.a, each.b))
