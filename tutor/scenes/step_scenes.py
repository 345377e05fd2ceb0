"""A position that steps are played out on, giving the scenes for each."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from itertools import chain

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import grid_crossings
from hashi_tutor.records.puzzle import AnyPuzzle, Link, Puzzle, WebPuzzle
from hashi_tutor.records.step import Case, Pair, Step, additions, draws, picture_of
from hashi_tutor.scenes import framing
from hashi_tutor.scenes.scene import Scene, View
from hashi_tutor.scenes.scene_builder import SceneBuilder
from hashi_tutor.words.facts import always_seals, always_starves, cluster, spotlight, watched
from hashi_tutor.words.voice import Voice

_Bounds = dict[Pair, tuple[int, int]]


class StepScenes:
    """It starts from the puzzle's marks. Ask for a step's scenes first, and then `take` it."""

    def __init__(self, puzzle: AnyPuzzle, voice: Voice | None = None, is_compact: bool = False) -> None:
        """Compact scenes are cut close to the action, and leave out even marked crosses that say nothing."""
        self._puzzle = puzzle
        self._is_compact = is_compact
        self._voice = voice or Voice(puzzle)
        pairs = puzzle.pairs()
        self._pairs = {pair: pair for pair in pairs} | {(b, a): (a, b) for a, b in pairs}
        self._crossing = _crossings(pairs) if isinstance(puzzle, Puzzle) else {}
        self._needs = {
            island.at: island.number - (isinstance(puzzle, WebPuzzle) and puzzle.is_outer(island.at))
            for island in puzzle.islands
            if island.number is not None
        }
        self._bounds: _Bounds = {}
        # What really holds. It is the same as `_bounds` except inside a what-if.
        self._real = self._bounds
        self._marked = {self._pairs[link.a, link.b] for link in puzzle.links if not is_compact}
        for link in puzzle.links:
            self._narrow(link)

    @property
    def is_cropped(self) -> bool:
        """Whether scenes show only a part of the board."""
        return framing.is_large(self._puzzle)

    def view_of(self, action: Collection[str], is_close: bool) -> View | None:
        """The part of the board that a question or an answer shows."""
        return framing.view_of(self._puzzle, action, is_close)

    def take(self, step: Step) -> None:
        for link in step.changes:
            self._narrow(link)

    def inside(self, step: Step) -> "StepScenes":
        """The position on which a what-if's chain is played. All that it adds is only supposed."""
        inner = copy(self)
        inner._bounds = dict(self._bounds)
        if step.suppose:
            inner._narrow(step.suppose)
        return inner

    def plain(self) -> Scene:
        return self.builder().scene()

    def builder(self) -> SceneBuilder:
        """The position. A limit is left out where a finished island or a bridge across it says as much."""
        needs, cap = self._needs_left(self._real), self._puzzle.max_bridges
        spans, left = {}, needs if self._bounds is self._real else self._needs_left(self._bounds)
        for pair, (low, high) in self._bounds.items():
            real_low, real_high = self._real.get(pair, (0, cap))
            span: dict[str, object] = {"known": real_low, "supposed": low - real_low} if low else {}
            if high < cap and (self._is_news(pair, left) or (not high and pair in self._marked)):
                span.update(limit=high, limit_standing="known" if high == real_high else "supposed")
            spans[pair] = span
        builder = SceneBuilder(self._puzzle, needs, self._pairs)
        builder.spans.update(spans)
        return builder

    def panels(self, step: Step) -> list[Scene]:
        """One scene, or one for each thing tried and one for what follows."""
        return self._framed(self._builders(step))

    def answer(self, step: Step) -> list[Scene]:
        """A scene for each thing tried. The last also shows what is really so, unless it shows a chain."""
        *trials, outcome = builders = self._builders(step)
        # Where a step gives several bridges, each case shows the one that it proves.
        for index, trial in list(enumerate(trials))[0 if step.changes[1:] else -1 :] if step.cases else ():
            trial.adopt(outcome)
            if thick := sum(span.get("new", 0) for span in trial.spans.values()):
                trial.caption = self._caption("trial_and_move", step, index, thick)
        return self._framed(trials or builders)

    def question(self, step: Step, fresh: Sequence[Step] = ()) -> Scene:
        """The position, with what a question speaks of marked. The `fresh` steps' bridges are new."""
        builder = self._pointing(step)
        if other := watched(step):
            builder.spot(other, role="cited")
        if picture_of(step) in ("cases", "chain"):
            builder.opposite(step)
        for added in chain.from_iterable(map(additions, fresh)):
            span = builder.span(added.a, added.b)
            span.update(known=span["known"] - added.more, new=span.get("new", 0) + added.more)
        return self._with_answer_in_view(builder, step)

    def nudge(self, step: Step) -> Scene:
        """Where an argument starts: its island, its cluster and what to try, with nothing that follows."""
        builder = self._pointing(step)
        if step.chain:
            builder.opposite(step)
        for count in step.counts if picture_of(step) == "count" else ():
            builder.spot(count.at, label=f"+{count.need}" if count.outlets else "")
        if len(step.cases) == 1:
            builder.suppose(step.cases[0].added)
        return self._with_answer_in_view(builder, step)

    def _pointing(self, step: Step) -> SceneBuilder:
        builder = self.builder()
        builder.declutter(step)
        self._mark_cluster(builder, step, cluster(step))
        # A ring would hide a square.
        builder.focus(() if step.squares else spotlight(step))
        return builder

    def _with_answer_in_view(self, builder: SceneBuilder, step: Step) -> Scene:
        action = builder.action.union(*(each.action for each in self._builders(step)))
        return builder.scene(self.view_of(action, self._is_compact))

    def supposing(self, step: Step) -> Scene:
        """How a what-if opens."""
        builder = self.inside(step).builder()
        builder.supposition(step)
        return builder.scene(framing.view_of(self._puzzle, builder.action))

    def progress(self, steps: Sequence[Step]) -> Scene:
        """The whole board after these steps, with their bridges as new and no other marks."""
        builder = self.builder()
        for span in builder.spans.values():
            span.pop("limit", None)
            span.pop("limit_standing", None)
        for added in chain.from_iterable(map(additions, steps)):
            span = builder.span(added.a, added.b)
            span["new"] = added.drawn + added.more - span.get("known", 0) - span.get("supposed", 0)
        return builder.scene(finished_by=("new", "supposed"))

    def run(self, steps: Sequence[Step], numbered: bool = True) -> Scene:
        """Several routine steps in one scene."""
        builder = self.builder()
        builder.declutter(*steps)
        for number, step in enumerate(steps, 1):
            builder.numbered(step, str(number) if numbered else "", "new")
        return builder.scene(framing.view_of(self._puzzle, builder.action))

    def consequences(self, steps: Sequence[Step]) -> SceneBuilder:
        """A run that ends in a contradiction, numbered to match its list."""
        builder = self.builder()
        for number, step in enumerate(steps[:-1], 1):
            builder.numbered(step, str(number), "supposed")
        if end := steps[-1].dead_end:
            builder.dead_end(end)
            if steps[1:]:
                marked = (
                    builder.spot(steps[-1].focus[0]) if end.kind != "crossed" else builder.span(*end.links[0])
                )
                marked["label"] = ",".join(filter(None, [marked.get("label"), str(len(steps))]))
        return builder

    def _builders(self, step: Step) -> list[SceneBuilder]:
        # On a trial's own board, the conclusion would read as a part of what is supposed.
        if step.chain:
            builders = [self._what_if(step), self._outcome(step)]
        elif always_seals(step):
            builders = [self._sealing_ways(step), self._outcome(step)]
        elif step.changes and step.cases and not _fits_one_panel(step):
            shown = range(1 if always_starves(step) else len(step.cases))
            builders = [*(self._trial(step, index) for index in shown), self._outcome(step)]
        else:
            builders = [self._argument(step)]
        return builders

    def _caption(self, macro: str = "", *facts: object) -> str:
        """Inside a what-if, it says so first."""
        reminder = "" if self._bounds is self._real else self._voice.say("captions", "still_supposing")
        return f"{reminder} {self._voice.say('captions', macro, *facts) if macro else ''}".strip()

    def _argument(self, step: Step) -> SceneBuilder:
        builder, kind = self.builder(), picture_of(step)
        builder.caption = self._caption()
        builder.declutter(step)
        for count in step.counts:
            builder.count(count)
            builder.spot(count.at, role="cited")
        if kind in ("cut", "region", "colours"):
            self._show_part(builder, step)
        for case in step.cases:
            self._show_case(builder, case)
        if step.dead_end:
            builder.dead_end(step.dead_end)
        elif kind == "crossing":
            for link in step.because.links:
                builder.span(link.a, link.b, cited=True)
        elif kind == "colours":
            # A ring would hide a square.
            builder.heart.update(step.focus)
            builder.focus(at for at in step.focus if at not in step.group)
        else:
            builder.focus(step.focus)
        self._conclude(builder, step)
        return builder

    def _show_part(self, builder: SceneBuilder, step: Step) -> None:
        """A part of the board, with its open links and the closed ones that matter."""
        for a, b in self._open_links_at(step.group):
            builder.span(a, b, route=True)
        for link in self._closed_ways_out(step):
            builder.span(link.a, link.b, limit=link.max, cited=True)
        self._mark_cluster(builder, step, step.group)
        builder.action.update(step.because.islands if step.counts else ())

    def _mark_cluster(self, builder: SceneBuilder, step: Step, islands: Sequence[str]) -> None:
        if step.squares:
            for at in islands:
                builder.spot(at, side="square" if at in step.squares else "diamond")
        else:
            builder.shade(islands)
        if picture_of(step) in ("region", "colours"):
            # The terms of a sum, which a reader would otherwise have to work out island by island.
            needs = self._needs_left(self._bounds)
            for at in filter(needs.get, islands):
                builder.spot(at, label=f"+{needs[at]}")

    def _open_links_at(self, islands: Iterable[str]) -> list[Pair]:
        """The ways out of a group, and the ways within it that make its pieces one."""
        group, needs = set(islands), self._needs_left(self._bounds)
        return [
            pair
            for pair in dict.fromkeys(self._pairs.values())
            if not group.isdisjoint(pair)
            if len(set(self._bounds.get(pair, (0, 1)))) > 1 and self._is_news(pair, needs)
        ]

    def _closed_ways_out(self, step: Step) -> list[Link]:
        """Those that a finished island does not account for at a glance."""
        group, needs = set(step.group), self._needs_left(self._bounds)
        return [
            link
            for link in step.because.links
            if link.min == link.max < self._puzzle.max_bridges
            and (link.a in group) != (link.b in group)
            and needs.get(link.a) != 0 != needs.get(link.b)
        ]

    def _needs_left(self, bounds: _Bounds) -> dict[str, int]:
        needs = dict(self._needs)
        for pair, (low, _) in bounds.items():
            for end in pair if low else ():
                if end in needs:
                    needs[end] -= low
        return needs

    def _trial(self, step: Step, index: int) -> SceneBuilder:
        builder = self.builder()
        builder.declutter(step)
        self._show_case(builder, step.cases[index])
        builder.focus(step.focus[:1] if step.counts or step.cases[index].forced else ())
        builder.caption = self._caption("trial", step, index)
        return builder

    def _sealing_ways(self, step: Step) -> SceneBuilder:
        """Every way that would seal a group, at once."""
        builder = self.builder()
        builder.declutter(step)
        for case in step.cases:
            builder.shade(case.dead_end.group)
            for added in case.added:
                builder.span(added.a, added.b, route=True)
        builder.focus(step.focus)
        builder.caption = self._caption("trial", step, 0)
        return builder

    def _show_case(self, builder: SceneBuilder, case: Case) -> None:
        """For a split board, also the open links that hold the group together and the ways out that close."""
        builder.case(case)
        if case.dead_end.kind != "split":
            return
        group, tried = set(case.dead_end.group), {(added.a, added.b) for added in case.added}
        for pair in self._open_links_at(group):
            if not group.issuperset(pair):
                builder.span(*pair, limit=0, limit_standing="supposed")
            elif pair not in (*tried, *case.crossed) and not set(pair) & set(case.finished):
                builder.span(*pair, route=True)

    def _what_if(self, step: Step) -> SceneBuilder:
        builder = self.inside(step).consequences(step.chain)
        builder.declutter(step)
        builder.supposition(step)
        builder.caption = self._caption("what_if", step)
        return builder

    def _outcome(self, step: Step) -> SceneBuilder:
        builder = self.builder()
        builder.declutter(step)
        for count in step.counts:
            builder.count(count)
        builder.focus(step.focus)
        self._conclude(builder, step)
        builder.caption = self._voice.conclusion(step)
        return builder

    def _conclude(self, builder: SceneBuilder, step: Step) -> None:
        for was, now in zip(step.before, step.changes, strict=True):
            builder.change(was, now, "new")
            for crossed in self._crossing.get((now.a, now.b), ()) if now.min else ():
                builder.drop_limit(crossed)

    def _framed(self, builders: list[SceneBuilder]) -> list[Scene]:
        action = set().union(*(builder.action for builder in builders))
        view = self.view_of(action, self._is_compact or len(builders) > 1)
        scenes = [builder.scene(view) for builder in builders]
        heart = set().union(*(builder.heart for builder in builders))
        # A group may sprawl over a large board. Then the place where the argument turns gets a close-up.
        if heart and framing.is_large(self._puzzle) and framing.extent(action) > 1.5 * framing.WHOLE_BOARD:
            close = self.view_of(heart, False)
            return [scenes[0], *(builder.scene(close) for builder in builders)]
        return scenes

    def _narrow(self, link: Link) -> None:
        pair = self._pairs[link.a, link.b]
        low, high = self._bounds.get(pair, (0, link.max))
        self._bounds[pair] = max(low, link.min), min(high, link.max)

    def _is_news(self, pair: Pair, needs: dict[str, int]) -> bool:
        if any(needs.get(end, 1) <= 0 for end in pair):
            return False
        return not any(self._bounds.get(other, (0, 0))[0] for other in self._crossing.get(pair, ()))


def _fits_one_panel(step: Step) -> bool:
    """One would-be bridge and the cross that rules it out can share a board."""
    case, *others = step.cases
    return not (draws(step) or others or case.added[1:] or case.forced)


def _crossings(pairs: list[Pair]) -> dict[Pair, list[Pair]]:
    crossing: dict[Pair, list[Pair]] = {}
    for one, other in grid_crossings((named_cell(a), named_cell(b)) for a, b in pairs):
        crossing.setdefault(pairs[one], []).append(pairs[other])
        crossing.setdefault(pairs[other], []).append(pairs[one])
    return crossing
