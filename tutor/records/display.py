"""How records show themselves at a prompt and in a notebook."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import BaseModel

if TYPE_CHECKING:
    from hashi_tutor.records.puzzle import AnyPuzzle
    from hashi_tutor.records.results import Hint
    from hashi_tutor.records.step import Step

_LONGEST_VALUE = 70
_UNSAID = ("format", "kind")


class Origin(NamedTuple):
    """Where a step stands: on a puzzle, or just after another step, or just inside a what-if."""

    earlier: "Origin | AnyPuzzle"
    step: "Step"
    is_inside: bool = False


class Shown(BaseModel):
    """A record with a short repr, which a notebook shows as its picture and words."""

    # Only a step has one. As a slot it is no part of the record: not compared, copied or saved.
    __slots__ = ("_origin",)

    def __repr__(self) -> str:
        fields = type(self).model_fields
        said = (
            f"{name}={_brief(value)}"
            for name, value in self
            if fields[name].repr and name not in _UNSAID and value not in (fields[name].default, ())
        )
        return f"{type(self).__name__}({', '.join(said)})"

    # Records come before all else in the order of imports, so these two find their helpers only when called.
    def __str__(self) -> str:
        if hasattr(self, "islands"):
            return str(import_module("hashi_tutor.formats").draw_text(self))
        return getattr(self, "text", "") or repr(self)

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return import_module("hashi_tutor.publishing.notebook").bundle(self)


def place_steps(steps: Iterable["Step"], origin: "Origin | AnyPuzzle") -> None:
    """Let each step, and each in a chain, find its way back to the position that it was taken in."""
    for step in steps:
        object.__setattr__(step, "_origin", origin)
        if step.chain:
            # Without its chain, so that no step refers to itself and all are freed at once.
            place_steps(step.chain, Origin(origin, step.model_copy(update={"chain": ()}), is_inside=True))
        origin = Origin(origin, step)


def place_hint(hint: "Hint") -> None:
    for told in (hint.steps, *(move.steps for move in hint.moves)):
        place_steps(told, hint.puzzle)
    # Each mistake is argued with the other wrong marks taken back.
    for mistake in hint.mistakes:
        kept = tuple(link for link in hint.puzzle.links if link == mistake.link or link not in hint.wrong)
        place_steps(mistake.steps, hint.puzzle.model_copy(update={"links": kept}))


def _brief(value: object) -> str:
    if isinstance(value, tuple) and len(value) > 8:
        return f"<{len(value)} items>"
    text = repr(value)
    if len(text) <= _LONGEST_VALUE or isinstance(value, Shown):
        return text
    if isinstance(value, tuple):
        return f"<{len(value)} item{'s' * (len(value) > 1)}>"
    return repr(f"{value[:_LONGEST_VALUE]}...") if isinstance(value, str) else f"{type(value).__name__}(...)"
