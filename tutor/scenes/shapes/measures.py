"""How large each mark is, in units: a cell is one unit wide, or more where marks need the room.

The page draws the player's own board from this table too.
"""

from typing import NamedTuple


class Measures(NamedTuple):
    # Radii.
    island: float = 0.37
    halo: float = 0.5
    burst: float = 0.61
    shade: float = 0.64
    cross_clearing: float = 0.2
    # Widths of lines.
    rim: float = 0.045
    known_bridge: float = 0.055
    new_bridge: float = 0.115
    supposed_bridge: float = 0.085
    cross_line: float = 0.042
    hairline: float = 0.025
    frame: float = 0.12
    # From one bridge to the next: of two, and of more.
    lane: float = 0.21
    tight_lane: float = 0.175
    # From the middle of a cross to the end of an arm, along either axis.
    cross_arm: float = 0.09
    # How far a band shows beside its bridges.
    band: float = 0.13
    # The water beyond the outermost cells.
    shore: float = 0.8
    # Sizes of type.
    number: float = 0.5
    long_number: float = 0.41
    tag: float = 0.35


MEASURES = Measures()
