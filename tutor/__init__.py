"""A teacher of Hashi (Bridges). What `__all__` lists is the whole public surface."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hashi_tutor.errors import GenerationError, HashiError, InputError, OutputError
    from hashi_tutor.formats import add_marks, convert, load, load_all, parse
    from hashi_tutor.generator import generate, generate_web
    from hashi_tutor.publishing.articles.lessons import lesson
    from hashi_tutor.publishing.articles.options import Options
    from hashi_tutor.publishing.articles.saved import load_walkthrough
    from hashi_tutor.publishing.articles.walkthroughs import explain
    from hashi_tutor.publishing.book.making import book
    from hashi_tutor.publishing.drawings import draw
    from hashi_tutor.records.puzzle import Island, Link, Puzzle, WebPuzzle
    from hashi_tutor.records.results import Check, Hint, Rating, RuleInfo, Walkthrough
    from hashi_tutor.records.scan import Scan
    from hashi_tutor.records.step import Step
    from hashi_tutor.teaching.hints.hinting import hint
    from hashi_tutor.teaching.rating import rate
    from hashi_tutor.teaching.solving import check, solve
    from hashi_tutor.vision.scanning import scan
    from hashi_tutor.words.voice import list_rules

__all__ = [
    "Check",
    "GenerationError",
    "HashiError",
    "Hint",
    "InputError",
    "Island",
    "Link",
    "Options",
    "OutputError",
    "Puzzle",
    "Rating",
    "RuleInfo",
    "Scan",
    "Step",
    "Walkthrough",
    "WebPuzzle",
    "add_marks",
    "book",
    "check",
    "convert",
    "draw",
    "explain",
    "generate",
    "generate_web",
    "hint",
    "lesson",
    "list_rules",
    "load",
    "load_all",
    "load_walkthrough",
    "parse",
    "rate",
    "scan",
    "solve",
]

# Each name is imported on first use, so that a hint never waits for Pillow or a rating for Jinja.
_HOMES = {
    "publishing.articles.lessons": ("lesson",),
    "publishing.articles.options": ("Options",),
    "publishing.articles.saved": ("load_walkthrough",),
    "publishing.articles.walkthroughs": ("explain",),
    "publishing.book.making": ("book",),
    "publishing.drawings": ("draw",),
    "records.scan": ("Scan",),
    "vision.scanning": ("scan",),
    "errors": ("GenerationError", "HashiError", "InputError", "OutputError"),
    "formats": ("add_marks", "convert", "load", "load_all", "parse"),
    "generator": ("generate", "generate_web"),
    "records.puzzle": ("Island", "Link", "Puzzle", "WebPuzzle"),
    "records.results": ("Check", "Hint", "Rating", "RuleInfo", "Walkthrough"),
    "records.step": ("Step",),
    "teaching.hints.hinting": ("hint",),
    "teaching.rating": ("rate",),
    "teaching.solving": ("check", "solve"),
    "words.voice": ("list_rules",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
