"""The article on one walkthrough. It reads the record alone, and solves nothing."""

from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path

from hashi_tutor.painting.animation import to_animation
from hashi_tutor.publishing.articles import pacing
from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.publishing.articles.page import INDEX, page_files
from hashi_tutor.publishing.articles.telling import Teller
from hashi_tutor.records.results import Walkthrough, differences
from hashi_tutor.records.step import Step, draws
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.saving import save_folder
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.words.library import reporting_faults
from hashi_tutor.words.voice import Voice

# A longer solve is animated several steps at a time.
_MOST_ANIMATION_FRAMES = 120


def explain(walkthrough: Walkthrough, folder: Path | str, options: Options | None = None) -> Path:
    """Write the article into the folder, and give the path of its Markdown."""
    save_folder(Path(folder), article_files(walkthrough, options))
    return Path(folder, INDEX)


def article_files(walkthrough: Walkthrough, options: Options | None = None) -> dict[str, bytes]:
    """Each file's path within the folder, and its content. The pages come after their pictures."""
    options = options or Options()
    with reporting_faults(options.templates):
        return _files(walkthrough, options)


def _files(walkthrough: Walkthrough, options: Options) -> dict[str, bytes]:
    puzzle, rating = walkthrough.puzzle, walkthrough.rating
    voice = Voice(puzzle, options.templates)
    album, stage = Album(voice, options.style), StepScenes(puzzle, voice)
    start = album.add([stage.plain()], voice.say("article/alt", "start", puzzle))
    passages = pacing.passages(puzzle, walkthrough.steps, options.detail)
    teller = Teller(stage, voice, album, options.detail)
    opening, middle, finish = map(teller.section, pacing.sections(passages), ("opening", "middle", "finish"))
    used = {rule for passage in passages for rule in _rules_in(passage.steps)}
    ending = _ending(walkthrough, stage, voice, album)
    files = {"walkthrough.json": walkthrough.model_dump_json().encode() + b"\n"}
    animation = None
    if options.animation:
        animation = Figure(f"animation.{options.animation}", voice.say("article/alt", "animation"))
        scenes = _animation(StepScenes(puzzle, voice), walkthrough.steps)
        files[animation.path] = to_animation(
            scenes, options.style, "gif" if options.animation == "gif" else "png"
        )
    pages = page_files(
        voice,
        options,
        "walkthrough",
        voice.say("article/prose", "title", walkthrough),
        walkthrough=walkthrough,
        detail=options.detail,
        hardest=rating.hardest_rule and voice.about(rating.hardest_rule, "name"),
        techniques=[voice.describe(rule) for rule in LADDER if rule.id in used],
        start=start,
        opening=opening,
        middle=middle,
        finish=finish,
        ending=ending,
        verdict=voice.say("verdicts", "walkthrough", walkthrough, False),
        differences=voice.say("verdicts", "differences", differences(walkthrough.solutions)),
        animation=animation,
        legend=album.legend(),
        supposes=album.shows("supposed-bridge"),
    )
    return album.files | files | pages


def _rules_in(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        if step.changes:
            yield step.rule
        yield from _rules_in(step.chain)


def _ending(walkthrough: Walkthrough, stage: StepScenes, voice: Voice, album: Album) -> Figure | None:
    """The solutions, or else the board as far as the argument got. A contradiction is its own ending."""
    if walkthrough.stopped and walkthrough.verdict != "multiple":
        return album.add([stage.plain()], voice.say("article/alt", "stopped"))
    if not walkthrough.solutions:
        return None
    scenes = solution_panels(walkthrough.puzzle, walkthrough.solutions, voice)
    return album.add(scenes, voice.say("article/alt", "solutions", len(scenes)))


def _animation(stage: StepScenes, steps: Sequence[Step]) -> Iterator[Scene]:
    yield stage.plain()
    moves = [step for step in steps if draws(step)]
    pace = ceil(len(moves) / _MOST_ANIMATION_FRAMES) or 1
    for start in range(0, len(moves), pace):
        batch = moves[start : start + pace]
        yield stage.run(batch, numbered=False).model_copy(update={"view": None})
        for step in batch:
            stage.take(step)
    yield stage.plain()
