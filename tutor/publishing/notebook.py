"""A record as Jupyter shows it: its pictures, and its words as text."""

from base64 import b64encode
from html import escape

from hashi_tutor.painting.svg import to_svg
from hashi_tutor.records.origins import Origin
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Check, Hint, Walkthrough
from hashi_tutor.records.step import Step
from hashi_tutor.scenes.frames import last_scenes
from hashi_tutor.scenes.hint_scenes import hint_panels, solution_panels
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.scenes.style import Style
from hashi_tutor.words.voice import Voice

STYLE = Style(scale=0.7)


def bundle(record: AnyPuzzle | Step | Hint | Check | Walkthrough) -> dict[str, str]:
    """By media type. A front end that shows no HTML has the last picture."""
    if isinstance(record, AnyPuzzle):
        scenes, words = (
            [StepScenes(record).plain()],
            _paragraphs(", ".join(filter(None, (record.title, record.author)))),
        )
    elif isinstance(record, Step):
        position = _position_of(record)
        scenes, words = position.panels(record) if position else [], _argument(record)
    elif isinstance(record, Hint):
        scenes, words = hint_panels(record), _paragraphs(record.text)
    elif isinstance(record, Check):
        scenes = solution_panels(record.puzzle, record.solutions) or [StepScenes(record.puzzle).plain()]
        words = _paragraphs(record.text)
    else:
        scenes, words = [StepScenes(record.puzzle).plain(), *last_scenes(record)], _summary(record)
    pictures = [to_svg(scene, STYLE) for scene in scenes]
    figures = "".join(map(_figure, pictures, scenes))
    page = f'<div style="display: flex; flex-wrap: wrap; gap: 1em">{figures}</div>{words}'
    return {"text/html": page, **({"image/svg+xml": pictures[-1]} if pictures else {})}


def _position_of(step: Step) -> StepScenes | None:
    """None for a step that came from no walkthrough or hint, which is then shown in words alone."""
    origin, trail = getattr(step, "_origin", None), []
    while isinstance(origin, Origin):
        trail.append(origin)
        origin = origin.earlier
    if origin is None:
        return None
    position = StepScenes(origin)
    for _, earlier, is_inside in reversed(trail):
        if is_inside:
            position = position.inside(earlier)
        else:
            position.take(earlier)
    return position


def _figure(svg: str, scene: Scene) -> str:
    # As an image, since a notebook that is not yet trusted drops inline SVG.
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    caption = f'<figcaption style="max-width: 24em">{escape(scene.caption)}</figcaption>' * bool(
        scene.caption
    )
    image = f'<img src="{source}" alt="The board" style="max-width: 100%">'
    return f'<figure style="margin: 0">{image}{caption}</figure>'


def _paragraphs(text: str) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line.strip())


def _argument(step: Step) -> str:
    chain = "".join(f"<li>{_argument(link)}</li>" for link in step.chain)
    return _paragraphs(step.text) + (f"<ol>{chain}</ol>" if chain else "")


def _summary(walkthrough: Walkthrough) -> str:
    voice, rating, count = Voice(walkthrough.puzzle), walkthrough.rating, len(walkthrough.steps)
    words = _paragraphs(walkthrough.text)
    if rating.hardest_rule:
        words += _paragraphs(
            f"Level: {rating.level}. Hardest rule: {voice.about(rating.hardest_rule, 'name')}."
        )
    steps = "".join(
        f"<li><b>{escape(voice.heading(step))}.</b> {escape(step.text)}</li>" for step in walkthrough.steps
    )
    folded = f"<details><summary>{count} step{'s' * (count > 1)}</summary><ol>{steps}</ol></details>"
    return words + folded * bool(count)
