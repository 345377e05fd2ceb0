"""Scenes as the page takes them: without the puzzle, which it has, and with their marks ready to paint."""

from collections.abc import Iterable
from functools import cache
from typing import Any, get_args

from hashi_tutor.painting.svg import Element, element
from hashi_tutor.records.puzzle import AnyPuzzle, WebPuzzle
from hashi_tutor.scenes.layout import Plan, plan_board
from hashi_tutor.scenes.legend import KeyEntry, Sample, key
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.shapes import webs
from hashi_tutor.scenes.shapes.drawing import drawing
from hashi_tutor.scenes.shapes.marks import layers
from hashi_tutor.scenes.shapes.shape import Shape
from hashi_tutor.scenes.style import MAX_SCALE, Ink, Style
from hashi_tutor.words.voice import Voice

Panel = dict[str, Any]

# The style sheet gives each its value, so a change of theme needs no new shapes.
_COLOURS = {ink: f"var(--{ink.replace('_', '-')})" for ink in get_args(Ink)}


def panels(scenes: Iterable[Scene], voice: Voice) -> list[Panel]:
    """The page shows the whole board and can zoom, so a close-up of another panel is left out."""
    whole = dict.fromkeys(scene.model_copy(update={"view": None}) for scene in scenes)
    return [_panel(scene, voice) for scene in whole]


def page_plan(puzzle: AnyPuzzle) -> Plan:
    """So large that standing on whole pixels moves nothing visibly. The page scales it down."""
    return plan_board(puzzle, None, MAX_SCALE)


def to_cells(plan: Plan) -> str:
    """The SVG transform from the pixels that shapes are given in."""
    return f"scale({1 / plan.pitch}) translate({-plan.origin[0]} {-plan.origin[1]})"


def elements(shapes: Iterable[Shape]) -> list[Element]:
    return [element(shape, _COLOURS) for shape in shapes]


def key_items(entries: Iterable[KeyEntry]) -> dict[str, Any]:
    return {entry.mark: {"caption": entry.caption, **_sample(entry.sample)} for entry in entries}


def _panel(scene: Scene, voice: Voice) -> Panel:
    panel, plan = scene.model_dump(exclude={"puzzle"}, exclude_defaults=True), page_plan(scene.puzzle)
    # A link with only what a player could have drawn is left to the page, and looks as it does in play.
    painted = {
        f"{span['a']}-{span['b']}"
        for span in panel.get("spans", ())
        if span.get("limit") or span.keys() - {"a", "b", "known", "limit"}
    }
    names = list(webs.names(plan, scene.puzzle)) if isinstance(scene.puzzle, WebPuzzle) else []
    marks = layers(plan, scene.spots, scene.spans, names)._asdict()
    shapes = {
        layer: [
            (name, link, elements(shapes))
            for name, shapes, link in marks[layer]
            if not link or link in painted
        ]
        for layer in ("shade", "under", "over")
    }
    items = key_items(key([scene], voice, familiar=False))
    return {**panel, "shapes": shapes, "to_cells": to_cells(plan), "key": items}


@cache
def _sample(sample: Sample) -> dict[str, Any]:
    size, shapes, _ = drawing(sample, Style())
    return {"size": size, "sample": elements(shapes)}
