"""A position that steps are played out on, giving the scenes for each."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import chain

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.geometry import grid_crossings
from hashi_tutor.records.puzzle import AnyPuzzle, Link, Puzzle, WebPuzzle
from hashi_tutor.records.step import Case, Pair, Step, additions, draws, picture_of
from hashi_tutor.scenes import framing
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.scene_builder import SceneBuilder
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

    def panels(self, step: Step, conclude: bool = True) -> list[Scene]:
        """One scene, or one for each thing tried and one for what follows."""
        return self._framed(self._builders(step, conclude))

    def question(self, step: Step, look: Iterable[str] | None = None) -> Scene:
        """The position with the place to look ringed, and nothing given away."""
        builder = self.builder()
        builder.declutter(step)
        builder.focus(step.focus if look is None else look)
        # All that the answer rests on must be in view.
        action = builder.action.union(*(each.action for each in self._builders(step, conclude=True)))
        return builder.scene(framing.view_of(self._puzzle, action, self._is_compact))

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

    def _builders(self, step: Step, conclude: bool) -> list[SceneBuilder]:
        kind = picture_of(step)
        if kind == "chain":
            trials = [self._what_if(step)]
        elif kind in ("seal", "cases") and not _fits_one_panel(step):
            trials = [self._trial(step, index) for index in range(len(step.cases))]
        else:
            trials = [self._argument(step, conclude)]
            conclude = False
        if conclude:
            # On the trial's own board, the conclusion would read as a part of what is supposed.
            trials.append(self._outcome(step))
        if self._bounds is not self._real:
            reminder = self._voice.say("captions", "still_supposing")
            trials[0].caption = f"{reminder} {trials[0].caption}".strip()
        return trials

    def _argument(self, step: Step, conclude: bool) -> SceneBuilder:
        builder, kind = self.builder(), picture_of(step)
        builder.declutter(step)
        for count in step.counts:
            builder.count(count)
            builder.spot(count.at, role="cited")
        if kind in ("cut", "region", "colours"):
            self._show_part(builder, step, conclude)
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
            builder.focus(step.focus[:1] if kind == "cut" and not conclude else step.focus)
        if conclude:
            self._conclude(builder, step)
        return builder

    def _show_part(self, builder: SceneBuilder, step: Step, conclude: bool) -> None:
        """A part of the board, with its open links and the closed ones that matter."""
        kind = picture_of(step)
        # Short of the conclusion, the one way out of a cut is left for the reader to find.
        hidden = [(link.a, link.b) for link in step.changes if kind == "cut" and not conclude]
        for a, b in self._open_links_at(step.group):
            if (a, b) not in hidden:
                builder.span(a, b, route=True)
        for link in self._closed_ways_out(step):
            builder.span(link.a, link.b, limit=link.max, cited=True)
        if kind == "colours":
            for at in step.group:
                builder.spot(at, side="square" if at in step.squares else "diamond")
        else:
            builder.shade(step.group)
        if kind != "cut":
            # The terms of a sum, which a reader would otherwise have to work out island by island.
            needs = self._needs_left(self._bounds)
            for at in filter(needs.get, step.group):
                builder.spot(at, label=f"+{needs[at]}")
            builder.caption = self._voice.say("captions", "needs")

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
        if step.counts:
            builder.focus(step.focus)
        builder.caption = self._voice.say("captions", "trial", step, index)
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
        builder.caption = self._voice.say("captions", "what_if", step)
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
        view = framing.view_of(self._puzzle, action, self._is_compact or len(builders) > 1)
        scenes = [builder.scene(view) for builder in builders]
        heart = set().union(*(builder.heart for builder in builders))
        # A group may sprawl over a large board. Then the place where the argument turns gets a close-up.
        if heart and framing.is_large(self._puzzle) and framing.extent(action) > 1.5 * framing.WHOLE_BOARD:
            close = framing.view_of(self._puzzle, heart)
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
