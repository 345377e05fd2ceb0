"""The article on one walkthrough. It reads the record alone, and solves nothing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from hashi_tutor import formats
from hashi_tutor.errors import HashiError, InputError
from hashi_tutor.publishing.articles import pacing
from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.notes import Remark
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.publishing.articles.page import (
    INDEX,
    Masthead,
    Progress,
    address,
    page_files,
    pictures,
    quietly,
)
from hashi_tutor.publishing.articles.stepper import Stepper
from hashi_tutor.publishing.articles.stories import hooks
from hashi_tutor.publishing.articles.stories.plot import Story, story_of
from hashi_tutor.publishing.articles.stories.storytelling import Storyteller
from hashi_tutor.publishing.articles.telling import Teller
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough, differences
from hashi_tutor.records.step import Step, draws
from hashi_tutor.saving import save_folder
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import Voice

# A story that is longer than this folds some stops away. No more than so many stops could fit, at about so
# many words each.
_MOST_WORDS, _MOST_STOPS, _WORDS_A_STOP = 1900, 20, 140
_WORD = re.compile(r"\w[\w'’×-]*")
# A longer solve is animated several steps at a time.
_MOST_ANIMATION_FRAMES = 120
# Web servers commonly refuse a longer one.
_LONGEST_ADDRESS = 8000


def explain(walkthrough: Walkthrough, folder: Path | str, options: Options | None = None) -> Path:
    """Write the article into the folder, and give the path of its Markdown."""
    if not isinstance(walkthrough, Walkthrough):
        raise InputError(
            f"explain takes the Walkthrough that solve gives, not a {type(walkthrough).__name__}"
        )
    save_folder(Path(folder), "article", article_files(walkthrough, options))
    return Path(folder, INDEX)


class Article(NamedTuple):
    # Each file's path within the folder, and its content. The pages come after their pictures.
    files: dict[str, bytes]
    # Our own title and first sentence.
    masthead: Masthead
    # What it says of the harder steps that it has no room for, if there are any.
    omission: str


def article_files(walkthrough: Walkthrough, options: Options | None = None) -> dict[str, bytes]:
    return article(walkthrough, options or Options()).files


def article(
    walkthrough: Walkthrough, options: Options, progress: Progress = quietly, *, doubtful: bool = False
) -> Article:
    """A `doubtful` puzzle came from a picture that may have been misread."""
    with reporting_faults(options.templates):
        writer = _Writer(walkthrough, options, progress, doubtful)
        story = story_of(walkthrough, options.moments, options.written, _MOST_STOPS)
        draft, album = writer.draft(story)
        while options.is_story and story.spare and (excess := _our_words(draft, options) - _MOST_WORDS) > 0:
            fewer = max(0, story.spare - ceil(excess / _WORDS_A_STOP))
            story = story_of(walkthrough, options.moments, options.written, fewer)
            draft, album = writer.draft(story)
        return draft._replace(files=pictures(draft.files, album, progress) | writer.files | draft.files)


def _our_words(draft: Article, options: Options) -> int:
    """Without alt text, addresses and the writer's own words."""
    notes = options.written
    ours = re.sub(r"!\[.*\)|\]\(\S*\)", " ", draft.files[INDEX].decode())
    theirs = " ".join([notes.introduction, notes.closing, *(section.text for section in notes.sections)])
    return len(_WORD.findall(ours)) - len(_WORD.findall(theirs))


class _Writer:
    """What is the same in every draft is made once."""

    def __init__(
        self, walkthrough: Walkthrough, options: Options, progress: Progress, doubtful: bool
    ) -> None:
        self._walkthrough, self._options, self._progress = walkthrough, options, progress
        self._doubtful = doubtful
        voice = self._voice = Voice(walkthrough.puzzle, options.templates)
        stepper, self._briefs = Stepper(walkthrough, voice, options.style), dict[int, str]()
        for number, step in enumerate(progress(walkthrough.steps, "Steps"), 1):
            self._briefs[number] = voice.brief(step, number)
            stepper.add(number, step, self._briefs[number])
        self._verdict = voice.say("verdicts", "walkthrough", walkthrough, False)
        self._stepper = stepper.data(self._verdict) if walkthrough.steps else None
        self.files = {"walkthrough.json": walkthrough.model_dump_json().encode() + b"\n"}
        self._animation = None
        if options.animation:
            self._animation = Figure(f"animation.{options.animation}", voice.say("article/alt", "animation"))
            self.files[self._animation.path] = _animation(walkthrough, voice, options)

    def draft(self, story: Story) -> tuple[Article, Album]:
        """The pages alone, and the pictures that they may show."""
        walkthrough, options, voice = self._walkthrough, self._options, self._voice
        puzzle, rating = walkthrough.puzzle, walkthrough.rating
        album, stage, omission = Album(voice, options), StepScenes(puzzle, voice), ""
        start = album.add([stage.plain()], voice.say("article/alt", "start", puzzle))
        if options.is_story:
            teller = Storyteller(story, voice, album, self._briefs)
            told, stage = teller.tell(), teller.stage
            if story.folded:
                omission = voice.say("article/story", "too_many", len(story.harder), len(story.folded))
        else:
            by_step = {stop.step: stop.remark for stop in story.stops if any(stop.remark)}
            every = Teller(stage, voice, album, options.detail, by_step)
            told = _every_move(walkthrough, every, by_step, self._progress)
        # A story's last picture is the solved board already.
        ending = None if options.is_story and story.finishes else _ending(walkthrough, stage, voice, album)
        hook = hooks.hook(story, voice)
        hook = f"{voice.say('article/prose', 'misread')} {hook}" if self._doubtful else hook
        masthead = Masthead(puzzle.title or hooks.title(story, voice), hook, puzzle.author or "")
        pages = page_files(
            voice,
            options,
            album,
            "story" if options.is_story else "walkthrough",
            masthead,
            **told,
            walkthrough=walkthrough,
            hook=hook,
            too_many=omission,
            is_titled=bool(options.title or puzzle.title),
            try_it=_try_it(puzzle, options.site),
            hardest=rating.hardest_rule and voice.about(rating.hardest_rule, "name"),
            start=start,
            ending=ending,
            verdict=self._verdict,
            differences=voice.say("verdicts", "differences", differences(walkthrough.solutions)),
            animation=self._animation,
            stepper=self._stepper,
        )
        return Article(pages, masthead, omission), album


def _every_move(
    walkthrough: Walkthrough,
    teller: Teller,
    dwelt_on: Mapping[Step, Remark],
    progress: Progress,
) -> dict[str, object]:
    passages = pacing.passages(walkthrough.puzzle, walkthrough.steps, teller.detail, dwelt_on)
    sections = zip(("opening", "middle", "finish"), pacing.sections(passages), strict=True)
    return {name: teller.section(progress(section, "Passages"), name) for name, section in sections}


def _try_it(puzzle: AnyPuzzle, site: str | None) -> str | None:
    """An address at which to play the puzzle, if there is one that can hold it."""
    if site:
        return address(formats.share_link(puzzle, site))
    try:
        link = formats.convert(puzzle.with_links(()), "puzzlink").strip()
    except HashiError:
        return None
    return address(link) if len(link) <= _LONGEST_ADDRESS else None


def _ending(walkthrough: Walkthrough, stage: StepScenes, voice: Voice, album: Album) -> Figure | None:
    """The solutions, or else the board as far as the argument got. A contradiction is its own ending."""
    if walkthrough.stopped and walkthrough.verdict != "multiple":
        return album.add([stage.plain()], voice.say("article/alt", "stopped"))
    if not walkthrough.solutions:
        return None
    scenes = solution_panels(walkthrough.puzzle, walkthrough.solutions, voice)
    return album.add(scenes, voice.say("article/alt", "solutions", len(scenes)))


def _animation(walkthrough: Walkthrough, voice: Voice, options: Options) -> bytes:
    # Only here, as an article with SVG frames needs no Pillow.
    from hashi_tutor.painting.animation import to_animation

    scenes = _animation_scenes(StepScenes(walkthrough.puzzle, voice), walkthrough.steps)
    return to_animation(scenes, options.style, "gif" if options.animation == "gif" else "png")


def _animation_scenes(stage: StepScenes, steps: Sequence[Step]) -> Iterator[Scene]:
    yield stage.plain()
    moves = [step for step in steps if draws(step)]
    pace = ceil(len(moves) / _MOST_ANIMATION_FRAMES) or 1
    for start in range(0, len(moves), pace):
        batch = moves[start : start + pace]
        yield stage.run(batch, numbered=False).model_copy(update={"view": None})
        for step in batch:
            stage.take(step)
    yield stage.plain()
