"""The article on one walkthrough. It reads the record alone, and solves nothing."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path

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


def article_files(
    walkthrough: Walkthrough,
    options: Options | None = None,
    progress: Progress = quietly,
    *,
    doubtful: bool = False,
) -> dict[str, bytes]:
    """Each file's path within the folder, and its content. The pages come after their pictures.

    A `doubtful` puzzle came from a picture that may have been misread.
    """
    options = options or Options()
    with reporting_faults(options.templates):
        return _files(walkthrough, options, progress, doubtful)


def masthead(walkthrough: Walkthrough, options: Options) -> Masthead:
    """The title and the first sentence that the article has unless the writer gives others."""
    puzzle, story = walkthrough.puzzle, story_of(walkthrough, options.moments, options.written)
    with reporting_faults(options.templates):
        return _masthead(story, Voice(puzzle, options.templates))


def _masthead(story: Story, voice: Voice) -> Masthead:
    puzzle = story.walkthrough.puzzle
    return Masthead(puzzle.title or hooks.title(story, voice), hooks.hook(story, voice), puzzle.author or "")


def omission(walkthrough: Walkthrough, options: Options) -> str:
    """What the article says of the harder steps that it has no room for, if there are any."""
    if not options.is_story:
        return ""
    return _too_many(story_of(walkthrough, options.moments, options.written), Voice(walkthrough.puzzle))


def _too_many(story: Story, voice: Voice) -> str:
    return (
        voice.say("article/story", "too_many", len(story.harder), len(story.folded)) if story.folded else ""
    )


def _files(
    walkthrough: Walkthrough, options: Options, progress: Progress, doubtful: bool
) -> dict[str, bytes]:
    puzzle, rating = walkthrough.puzzle, walkthrough.rating
    voice = Voice(puzzle, options.templates)
    album, stage = Album(voice, options), StepScenes(puzzle, voice)
    story = story_of(walkthrough, options.moments, options.written)
    stepper, briefs = Stepper(walkthrough, voice, options.style), {}
    for number, step in enumerate(progress(walkthrough.steps, "Steps"), 1):
        briefs[number] = voice.brief(step, number)
        stepper.add(number, step, briefs[number])
    start = album.add([stage.plain()], voice.say("article/alt", "start", puzzle))
    if options.is_story:
        teller = Storyteller(story, voice, album, briefs)
        told, stage = {**teller.tell(), "too_many": _too_many(story, voice)}, teller.stage
    else:
        by_step = {stop.step: stop.remark for stop in story.stops if any(stop.remark)}
        told = _every_move(
            walkthrough, Teller(stage, voice, album, options.detail, by_step), by_step, progress
        )
    # A story's last picture is the solved board already.
    ending = None if options.is_story and story.finishes else _ending(walkthrough, stage, voice, album)
    files = {"walkthrough.json": walkthrough.model_dump_json().encode() + b"\n"}
    animation = None
    if options.animation:
        animation = Figure(f"animation.{options.animation}", voice.say("article/alt", "animation"))
        files[animation.path] = _animation(walkthrough, voice, options)
    head = _masthead(story, voice)
    verdict = voice.say("verdicts", "walkthrough", walkthrough, False)
    if doubtful:
        head = head._replace(summary=f"{voice.say('article/prose', 'misread')} {head.summary}")
    pages = page_files(
        voice,
        options,
        album,
        "story" if options.is_story else "walkthrough",
        head,
        **told,
        walkthrough=walkthrough,
        hook=head.summary,
        is_titled=bool(options.title or puzzle.title),
        try_it=_try_it(puzzle, options.site),
        hardest=rating.hardest_rule and voice.about(rating.hardest_rule, "name"),
        start=start,
        ending=ending,
        verdict=verdict,
        differences=voice.say("verdicts", "differences", differences(walkthrough.solutions)),
        animation=animation,
        stepper=stepper.data(verdict) if walkthrough.steps else None,
    )
    return pictures(pages, album, progress) | files | pages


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
