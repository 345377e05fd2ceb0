"""How records show themselves at a prompt and in a notebook."""

from typing import Any

from pydantic import BaseModel

from hashi_tutor.records import views

_LONGEST_VALUE = 70
_UNSAID = ("format", "kind")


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

    def __str__(self) -> str:
        return views.as_text(self) if hasattr(self, "islands") else getattr(self, "text", "") or repr(self)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return views.for_notebook(self)


def _brief(value: object) -> str:
    if isinstance(value, tuple) and len(value) > 8:
        return f"<{len(value)} items>"
    text = repr(value)
    if len(text) <= _LONGEST_VALUE or isinstance(value, Shown):
        return text
    if isinstance(value, tuple):
        return f"<{len(value)} item{'s' * (len(value) > 1)}>"
    return repr(f"{value[:_LONGEST_VALUE]}...") if isinstance(value, str) else f"{type(value).__name__}(...)"
