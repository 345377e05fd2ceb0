"""What each character of a typed grid or a drawing stands for."""

WATER = frozenset(".0*_・･·•∙⋅~")
# These are water only in a grid that has nothing else but islands.
ODD_WATER = frozenset(["#", "x", "X", "o", "O", "+", "□", "-1"])
DASHES = frozenset("-–—−‐ー")
CROSSES = frozenset("xX×✕")

ISLANDS: dict[str, int | None] = {
    "?": None,
    **{str(number): number for number in range(1, 17)},
    **{f"{number:02}": number for number in range(1, 10)},
    **{chr(ord("①") + number - 1): number for number in range(1, 17)},
    **{letter: number for number, letter in enumerate("abcdefg", 10)},
    # A capital E is a triple bridge.
    **{letter: number for number, letter in enumerate("ABCDEFG", 10) if letter != "E"},
}

# Where two bridges cross, one character may show both.
ACROSS = {
    **dict.fromkeys([*DASHES, *"─━┼╫"], 1),
    **dict.fromkeys("=═╪╬", 2),
    **dict.fromkeys("E≡☰", 3),
    **dict.fromkeys("M≣", 4),
}
DOWN = {
    **dict.fromkeys("|│┃¦┼╪", 1),
    **dict.fromkeys('H"$║‖∥“”╫╬', 2),
    **dict.fromkeys("#⦀", 3),
    **dict.fromkeys("W▥", 4),
}
MARKS = frozenset(ACROSS) | frozenset(DOWN) | CROSSES

# Under a drawing, this keeps its 0s from being read as water.
ZERO_NOTE = "A 0 is an island."
