"""A writer's choices over an article."""

from dataclasses import dataclass
from pathlib import Path

from hashi_tutor.errors import InputError
from hashi_tutor.scenes.style import Style, named_style
from hashi_tutor.words.library import check_overrides

DETAILS = "full", "normal", "key"
ANIMATIONS = "png", "gif"


@dataclass(frozen=True, kw_only=True)
class Options:
    detail: str = "normal"
    # Plain text. None takes the title from the templates.
    title: str | None = None
    front_matter: bool = False
    # Where the article's folder will be served. The Markdown's pictures are addressed from there.
    image_base: str = ""
    templates: Path | None = None
    theme: str = "light"
    scale: float = 1.0
    # The format of an animation of the solve, or None for none.
    animation: str | None = None

    def __post_init__(self) -> None:
        if self.detail not in DETAILS:
            raise InputError(f"there is no detail {self.detail!r}; choose from {', '.join(DETAILS)}")
        if self.animation not in (None, *ANIMATIONS):
            raise InputError(f"there is no animation format {self.animation!r}; choose from png, gif")
        if self.templates is not None:
            check_overrides(Path(self.templates))
        named_style(self.theme, self.scale)

    @property
    def style(self) -> Style:
        return named_style(self.theme, self.scale)
