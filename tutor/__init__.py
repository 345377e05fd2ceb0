"""A teacher of Hashi (Bridges). What `__all__` lists is the whole public surface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hashi_tutor.records import views

# Each name is imported on first use, so that a hint never waits for Pillow or a rating for Jinja.
_HOMES = {
    "publishing.articles.lessons": ("lesson",),
    "publishing.articles.options": ("Options",),
    "publishing.articles.saved": ("load_walkthrough",),
    "publishing.articles.walkthroughs": ("explain",),
    "publishing.book.making": ("book",),
    "publishing.drawings": ("draw",),
    "records.scan": ("Scan",),
    "vision.scanning": ("scan", "scan_all"),
    "errors": ("GenerationError", "HashiError", "InputError", "OutputError"),
    "formats": ("add_marks", "convert", "load", "load_all", "parse"),
    "generator": ("fill_layout", "generate", "generate_web"),
    "records.puzzle": ("Island", "Link", "Puzzle", "WebPuzzle"),
    "records.results": ("Check", "Hint", "Rating", "RuleInfo", "Walkthrough"),
    "records.step": ("Step",),
    "teaching.hints.hinting": ("hint",),
    "teaching.rating": ("rate",),
    "teaching.solving": ("check", "solve"),
    "words.voice": ("list_rules",),
}

if TYPE_CHECKING:
    from hashi_tutor.errors import GenerationError as GenerationError
    from hashi_tutor.errors import HashiError as HashiError
    from hashi_tutor.errors import InputError as InputError
    from hashi_tutor.errors import OutputError as OutputError
    from hashi_tutor.formats import add_marks as add_marks
    from hashi_tutor.formats import convert as convert
    from hashi_tutor.formats import load as load
    from hashi_tutor.formats import load_all as load_all
    from hashi_tutor.formats import parse as parse
    from hashi_tutor.generator import fill_layout as fill_layout
    from hashi_tutor.generator import generate as generate
    from hashi_tutor.generator import generate_web as generate_web
    from hashi_tutor.publishing.articles.lessons import lesson as lesson
    from hashi_tutor.publishing.articles.options import Options as Options
    from hashi_tutor.publishing.articles.saved import load_walkthrough as load_walkthrough
    from hashi_tutor.publishing.articles.walkthroughs import explain as explain
    from hashi_tutor.publishing.book.making import book as book
    from hashi_tutor.publishing.drawings import draw as draw
    from hashi_tutor.records.puzzle import Island as Island
    from hashi_tutor.records.puzzle import Link as Link
    from hashi_tutor.records.puzzle import Puzzle as Puzzle
    from hashi_tutor.records.puzzle import WebPuzzle as WebPuzzle
    from hashi_tutor.records.results import Check as Check
    from hashi_tutor.records.results import Hint as Hint
    from hashi_tutor.records.results import Rating as Rating
    from hashi_tutor.records.results import RuleInfo as RuleInfo
    from hashi_tutor.records.results import Walkthrough as Walkthrough
    from hashi_tutor.records.scan import Scan as Scan
    from hashi_tutor.records.step import Step as Step
    from hashi_tutor.teaching.hints.hinting import hint as hint
    from hashi_tutor.teaching.rating import rate as rate
    from hashi_tutor.teaching.solving import check as check
    from hashi_tutor.teaching.solving import solve as solve
    from hashi_tutor.vision.scanning import scan as scan
    from hashi_tutor.vision.scanning import scan_all as scan_all
    from hashi_tutor.words.voice import list_rules as list_rules
else:
    __all__ = sorted(name for names in _HOMES.values() for name in names)

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


def _as_text(puzzle: Any) -> str:
    from hashi_tutor.formats import draw_text

    return draw_text(puzzle)


def _for_notebook(record: Any) -> dict[str, str]:
    from hashi_tutor.publishing.notebook import bundle

    return bundle(record)


views.as_text, views.for_notebook = _as_text, _for_notebook
