"""The choices that a user has over pictures, and the colours of each theme."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

from hashi_tutor.errors import InputError

Theme = Literal["light", "dark", "print"]
PictureFormat = Literal["png", "svg"]
# The name of a colour in a palette.
Ink = Literal[
    "paper", "water", "grid", "faint", "quiet", "ink", "island", "finished", "soft_ink",
    "new", "supposed", "cited", "cited_wash", "fault", "fault_wash", "differs", "shade", "shade_wash",
]  # fmt: skip
Colour = tuple[int, int, int]

MIN_SCALE = 0.5
MAX_SCALE = 4.0


class Palette(NamedTuple):
    """A wash is the pale fill that goes with a colour, and other marks are drawn over it."""

    paper: Colour
    water: Colour
    grid: Colour
    faint: Colour
    quiet: Colour
    ink: Colour
    island: Colour
    finished: Colour
    soft_ink: Colour
    new: Colour
    supposed: Colour
    cited: Colour
    cited_wash: Colour
    fault: Colour
    fault_wash: Colour
    differs: Colour
    shade: Colour
    shade_wash: Colour


def _palette(**codes: str) -> Palette:
    channels = {name: bytes.fromhex(code) for name, code in codes.items()}
    return Palette(**{name: (red, green, blue) for name, (red, green, blue) in channels.items()})


# fmt: off
PALETTES: dict[Theme, Palette] = {
    "light": _palette(
        paper="ffffff", water="f8f6f0", grid="e4e1d8", faint="c6c3bb", quiet="787c84", ink="22272f",
        island="ffffff", finished="d8dadd", soft_ink="555b65",
        new="0b63dc", supposed="8b35c4", cited="e5940a", cited_wash="ffd970",
        fault="d3222a", fault_wash="fdd0cc", differs="4fc0c0", shade="62a877", shade_wash="cdebd0",
    ),
    "dark": _palette(
        paper="0d1117", water="181e27", grid="29313d", faint="46505f", quiet="8d97a6", ink="dfe4ec",
        island="0d1117", finished="3a4350", soft_ink="b9c1cd",
        new="55b4ff", supposed="d09bff", cited="f5b335", cited_wash="5e4714",
        fault="ff6b66", fault_wash="632428", differs="1b8585", shade="4d9e6a", shade_wash="1d4230",
    ),
    # Greys alone, on bare paper.
    "print": _palette(
        paper="ffffff", water="ffffff", grid="e2e2e2", faint="bababa", quiet="6a6a6a", ink="222222",
        island="ffffff", finished="d2d2d2", soft_ink="3a3a3a",
        new="000000", supposed="3a3a3a", cited="828282", cited_wash="d2d2d2",
        fault="000000", fault_wash="f2f2f2", differs="a2a2a2", shade="828282", shade_wash="e2e2e2",
    ),
}
# fmt: on


@dataclass(frozen=True)
class Style:
    """`scale` multiplies every length: at 1, a figure is at most about 800 pixels wide."""

    theme: Theme = "light"
    scale: float = 1.0
    coordinates: bool = True

    def __post_init__(self) -> None:
        if self.theme not in PALETTES:
            raise InputError(f"there is no theme {self.theme!r}; choose from {', '.join(PALETTES)}")
        if not (isinstance(self.scale, int | float) and MIN_SCALE <= self.scale <= MAX_SCALE):
            raise InputError(f"the scale must be from {MIN_SCALE:g} to {MAX_SCALE:g}, not {self.scale!r}")

    @property
    def palette(self) -> Palette:
        return PALETTES[self.theme]


def named_style(theme: str, scale: float, coordinates: bool = True) -> Style:
    """From a user's words, which `Style` itself checks."""
    return Style(cast(Theme, theme), scale, coordinates)
