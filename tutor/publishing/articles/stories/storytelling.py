"""A story put into words and figures, ready for a page template. The sentences are in article/story.j2."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, takewhile
from typing import NamedTuple

from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.notes import Remark
from hashi_tutor.publishing.articles.stories import riddles
from hashi_tutor.publishing.articles.stories.moments import SILENT, bridges
from hashi_tutor.publishing.articles.stories.plot import Stop, Story
from hashi_tutor.publishing.articles.stories.riddles import Answer, Question
from hashi_tutor.records.step import Step, additions, draws
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.rules.techniques import crossing_block, isolated_pair
from hashi_tutor.scenes import framing
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words import places
from hashi_tutor.words.facts import LONGEST_LIST, spotlight
from hashi_tutor.words.voice import Voice

# So few moves are told one by one, and need no picture but the next stop's.
_FEW_MOVES = 3
# So few new bridges can share the next question's picture, if that shows the whole board.
_FEW_BRIDGES = 8
# So many are hard to follow in one picture.
_MANY_BRIDGES = 32
# More marks than this are too many to look among.
_MOST_BLAMED = 8
_MOST_PAIRS = 8


class Leg(NamedTuple):
    """A few sentences, and perhaps a picture of the bridges that they speak of."""

    text: str
    figure: Figure | None = None


class Telling(NamedTuple):
    """A stop, and for one that is shown, the stretch after it."""

    headline: str
    # Any wall that the step counts on, and the idea if it is new.
    wall: str
    naming: str
    question: Question | None
    answer: Answer
    remark: Remark
    sequel: "Stretch | None" = None


class Stretch(NamedTuple):
    legs: Sequence[Leg]
    # For a page that can fold things away: the stops that there is no room for, and every move by its number.
    folded: Sequence[Telling]
    moves: Sequence[tuple[int, str]]


class Storyteller:
    def __init__(self, story: Story, voice: Voice, album: Album, briefs: Mapping[int, str]) -> None:
        """The `briefs` are by the step's number."""
        self._story, self._voice, self._album, self._briefs = story, voice, album, briefs
        self._say = partial(voice.say, "article/story")
        puzzle = story.walkthrough.puzzle
        self.stage, self._close = StepScenes(puzzle, voice), StepScenes(puzzle, voice, is_compact=True)
        self._is_big = not framing.fits_a_phone(puzzle)
        # What the reader has met, and the steps that no picture has shown yet.
        self._ideas: set[str] = set()
        self._rules: set[str] = set()
        self._headlines: set[str] = set()
        self._walled: set[frozenset[str]] = set()
        self._fresh: Sequence[Step] = ()

    def tell(self) -> dict[str, object]:
        story = self._story
        stops: list[Stop | None] = [None, *story.shown, None]
        stretches = [
            partial(self._stretch, steps, stops[index], stops[index + 1])
            for index, steps in enumerate(story.stretches)
        ]
        # Each question opens a chapter, which holds all that comes before the next.
        opening, chapters = stretches[0](), list[list[Telling]]([[]])
        for stop, stretch in zip(story.shown, stretches[1:], strict=True):
            if stop.manner == "asked":
                chapters.append([])
            chapters[-1].append(self._stop(stop)._replace(sequel=stretch()))
        return {
            "opening": opening,
            "prelude": chapters[0],
            "chapters": chapters[1:],
            "contradiction": story.contradiction and self._stop(Stop(0, story.contradiction, "asked")),
            "blame": self._blame(),
            "takeaways": self._takeaways(),
        }

    def _stop(self, stop: Stop) -> Telling:
        step, is_shown = stop.step, stop.manner != "folded"
        headline = self._headline(stop)
        wall = self._wall(stop.number) if is_shown else []
        naming = self._naming(step.rule) if step.changes and is_shown else []
        question = self._question(step) if stop.manner == "asked" else None
        answer = riddles.answer(self._close, self._voice, self._album, step)
        if not question and step.rule in self._rules and not (answer.items or step.chain):
            answer = answer._replace(opening=self._voice.gist(step))
        if step.rule == isolated_pair.ID and step.rule not in self._rules:
            answer = answer._replace(opening=" ".join([answer.opening, *self._other_pairs(step)]))
        self._rules.update([step.rule] if is_shown else [])
        self._take(step)
        return Telling(headline, " ".join(wall), " ".join(naming), question, answer, stop.remark)

    def _headline(self, stop: Stop) -> str:
        step, wall = stop.step, self._story.walls.get(stop.number)
        if wall and stop.manner == "told" and step.level == "easy" and crossing_block.ID not in self._ideas:
            return self._say("wall_headline", wall.way[0])
        if step.changes and step.level != "easy" and RULES[step.rule].family in self._ideas:
            again = self._say("again", self._voice.idea(step.rule, "again"), spotlight(step)[0])
            if again not in self._headlines:
                self._headlines.add(again)
                return again
        return self._voice.headline(step)

    def _question(self, step: Step) -> Question:
        """On a big board it is asked close up."""
        fresh, self._fresh = self._fresh, ()
        return riddles.question(
            self._close if self._is_big else self.stage, self._voice, self._album, step, fresh
        )

    def _naming(self, rule_id: str) -> list[str]:
        """An idea is explained before it is named, and only once."""
        if (family := RULES[rule_id].family) in self._ideas:
            return []
        self._ideas.add(family)
        return [self._voice.idea(rule_id, "naming")]

    def _wall(self, number: int) -> list[str]:
        wall = self._story.walls.get(number)
        if not wall or frozenset(wall.way) in self._walled:
            return []
        self._walled.add(frozenset(wall.way))
        return [*self._naming(crossing_block.ID), self._say("wall", *wall)]

    def _other_pairs(self, first: Step) -> Iterator[str]:
        """Nothing that is drawn later changes a lone pair, so they are all told with the first."""
        links = [step.changes[0] for step in self._story.pairs if step is not first]
        for index, most in enumerate(sorted({link.max for link in links})):
            pairs = [(link.a, link.b) for link in links if link.max == most]
            yield self._say("many_pairs" if pairs[_MOST_PAIRS:] else "other_pairs", pairs, most, not index)

    def _stretch(self, steps: Mapping[int, Step], before: Stop | None, after: Stop | None) -> Stretch:
        story = self._story
        moves = [number for number, step in steps.items() if draws(step)]
        folded = {stop.number: stop for stop in story.folded if stop.number in steps}
        finishes = story.finishes and not after
        built = bridges(steps.values())
        is_asked = after.manner == "asked" if after else bool(story.contradiction)
        is_told_whole = len(moves) <= _FEW_MOVES - story.is_long and not folded
        shares = is_asked and not self._is_big and built <= _FEW_BRIDGES and not folded
        samples = moves if is_told_whole else self._samples(_halves(steps)[0], before)
        sentences = [
            sentence for number in samples for sentence in self._move(number, number == moves[0], before)
        ]
        if moves[len(samples) :] or folded or finishes:
            rest = [step for number, step in steps.items() if number not in samples]
            sentences += self._summary(rest, built, bool(samples), before, after)
        sentences += self._payoff(before, after) if before and not sentences else []
        sentences += [self._skipped(list(folded.values()))] if folded else []
        is_pictured = finishes or bool(built and not is_told_whole and not shares)
        legs, tellings = list[Leg](), []
        for half in _halves(steps) if is_pictured else [steps]:
            first = next(filter(draws, half.values()), None)
            text = self._say("second_half", first.focus[0]) if legs and first else " ".join(sentences)
            is_last = not half or max(half) == max(steps)
            legs.append(
                Leg(text, self._progress(half, finishes and is_last, is_last) if is_pictured else None)
            )
            for number, step in half.items():
                if number in folded:
                    tellings.append(self._stop(folded[number]))
                else:
                    self._take(step)
        self._fresh = list(steps.values()) if is_asked and not is_pictured else ()
        listed = [(number, self._briefs[number]) for number, step in steps.items() if step.rule not in SILENT]
        return Stretch(legs, tellings, [] if is_told_whole else listed)

    def _samples(self, steps: Mapping[int, Step], before: Stop | None) -> Sequence[int]:
        """The moves that show where to go on: the first, or at the start two that lean on nothing."""
        easy = takewhile(lambda number: steps[number].level == "easy", steps)
        moves = [number for number in easy if draws(steps[number])]
        if before or self._story.contradiction:
            return moves[:1] if before else []
        free = [
            n for n in moves if not steps[n].because.links and not any(was.min for was in steps[n].before)
        ]
        kinds = {
            steps[number].rule: number for number in sorted(free, key=lambda n: (bridges([steps[n]]), -n))
        }
        return sorted(sorted(kinds.values(), key=lambda number: -bridges([steps[number]]))[:2]) or moves[:1]

    def _move(self, number: int, is_first: bool, before: Stop | None) -> Iterator[str]:
        wall = self._wall(number) if before and is_first else []
        yield from wall
        gist = self._voice.gist(self._story.steps[number])
        yield self._say("now", gist) if before and is_first and not (wall or draws(before.step)) else gist

    def _summary(
        self, rest: Sequence[Step], built: int, has_samples: bool, before: Stop | None, after: Stop | None
    ) -> list[str]:
        """Of the moves that are not told one by one. At the start it counts them all."""
        story, count = self._story, bridges(rest)
        where = self._whereabouts(rest) if count > _FEW_MOVES else ""
        if any(step.level != "easy" for step in rest):
            return [self._say("mixed_stretch", count, where)] if count else []
        if story.finishes and not after:
            return [self._say("finish", count, where) if count else self._say("done")]
        if story.contradiction and not before:
            return [self._say("only_what_matters", count, where)]
        if not before:
            runs_dry = after and story.is_stalled(after.step)
            return [self._say("opening_to_a_halt" if runs_dry else "opening", built)]
        return [self._say("onward", count, where)]

    def _payoff(self, stop: Stop, after: Stop | None) -> list[str]:
        """Where a limit that gives no bridge yet is used, unless that comes next."""
        limits = {(link.a, link.b) for link in stop.step.changes if not draws(stop.step)}
        users = (
            (number, step)
            for number, step in self._story.steps.items()
            if number > stop.number and step.rule not in SILENT
            if any(
                (link.a, link.b) in limits and link.max < self._voice.facts.cap for link in step.because.links
            )
        )
        number, step = next(users, (0, stop.step))
        return (
            [self._say("later", step.focus[0])] if number and not (after and after.number == number) else []
        )

    def _whereabouts(self, steps: Sequence[Step]) -> str:
        """Where the steps build. Nothing, if that is all over the board."""
        facts, ends = self._voice.facts, _reached(steps)
        if not ends or (area := facts.area(ends)) == places.EVERYWHERE:
            return ""
        return self._say("wholly" if facts.area(ends, 1) == area else "mostly", area)

    def _skipped(self, stops: Sequence[Stop]) -> str:
        islands = list(dict.fromkeys(stop.step.focus[0] for stop in stops))
        return self._say("skipped_many" if islands[LONGEST_LIST + 1 :] else "skipped", len(stops), islands)

    def _progress(self, steps: Mapping[int, Step], finishes: bool, is_whole: bool) -> Figure:
        built = list(steps.values())
        scene = self.stage.progress(built)
        # With every island finished, greying them all would say nothing.
        scene = scene.model_copy(update={"spots": ()} if finishes else {})
        if not is_whole:
            scene = scene.model_copy(update={"caption": self._say("first_half", bridges(built))})
        alt = self._voice.say("article/alt", "progress", bridges(built), _reached(built), finishes)
        return self._album.add([scene], alt)

    def _take(self, step: Step) -> None:
        self.stage.take(step)
        self._close.take(step)

    def _blame(self) -> str:
        """Which marks a refutation leans on, where the puzzle itself can be solved."""
        story = self._story
        if not story.contradiction or story.walkthrough.rating.verdict not in ("unique", "multiple"):
            return ""
        marks = [(mark.a, mark.b) for mark in story.marks_used()]
        return (
            self._say("blame" if marks[1:] else "blame_one", marks) if 0 < len(marks) <= _MOST_BLAMED else ""
        )

    def _takeaways(self) -> list[tuple[str, str]]:
        """For each idea of a moment or a harder step, the advice of its first rule."""
        asked = [
            stop.step.rule
            for stop in self._story.shown
            if stop.manner == "asked" or stop.step.level != "easy"
        ]
        firsts = {RULES[rule].family: rule for rule in reversed(asked)}.values()
        voice = self._voice
        return [
            (voice.idea(rule, "name"), voice.about(rule, "next_time"))
            for rule in sorted(firsts, key=asked.index)
        ]


def _halves(steps: Mapping[int, Step]) -> list[Mapping[int, Step]]:
    """A long stretch gets two pictures."""
    total, pairs = bridges(steps.values()), list(steps.items())
    if total < _MANY_BRIDGES:
        return [steps]
    cut = 1 + sum(2 * count < total for count in accumulate(bridges([step]) for step in steps.values()))
    return [dict(pairs[:cut]), dict(pairs[cut:])]


def _reached(steps: Sequence[Step]) -> list[str]:
    """The two ends of every bridge that the steps draw."""
    return [end for step in steps for added in additions(step) for end in (added.a, added.b) * added.more]
