"""The bridges and crosses of a board."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from hashi_tutor.records.cells import Cell
from hashi_tutor.records.geometry import grid_crossings
from hashi_tutor.vision.bridges import Links
from hashi_tutor.vision.choosing.islands import SURE, SURE_OF_MISTAKE, Numbers, Why
from hashi_tutor.vision.lattice import Pair

_BRIDGES = "no bridge", "one bridge", "two bridges", "three bridges", "four bridges"
# The rules cannot bear out what a player has drawn, so it takes more than for a number.
_SURE_OF_LINK, _SURE_OF_CROSS = 0.95, 0.97


class Marks(NamedTuple):
    bridges: dict[Pair, int]
    crosses: list[Pair]
    doubts: list[Why]


def choose_marks(links: Links, numbers: Numbers) -> Marks:
    allowed = numbers.solution or dict.fromkeys(links.counts, numbers.cap)
    is_begun = any(each.argmax() for each in links.counts.values())
    bridges = {}
    doubts: dict[tuple[Cell, ...], str] = {}
    for pair, each in links.counts.items():
        read, other = np.argsort(-each)[:2].tolist()
        is_mistake = read > allowed[pair]
        # A rival that would be the player's mistake is the less likely for it.
        rivals = sum(
            chance / (5 if count > max(read, allowed[pair]) else 1)
            for count, chance in enumerate(each)
            if count != read
        )
        # Some apps fade the bridges of a finished island, so a true bridge is soon taken for none.
        may_have_faded = is_begun and not read and numbers.solution and allowed[pair]
        if 1 - rivals < (SURE_OF_MISTAKE if is_mistake or may_have_faded else _SURE_OF_LINK):
            if read > allowed[pair] >= other and each[other] > 0.25:
                read, other = other, read
            doubts[pair] = f"read as {_BRIDGES[read]}, but it may be {_BRIDGES[other]}"
        bridges[pair] = read
    drawn = [pair for pair, count in bridges.items() if count]
    for pair in _crossing(drawn):
        doubts.setdefault(pair, f"read as {_BRIDGES[bridges[pair]]}, but it crosses another")
    if count_wrong(bridges, allowed) > max(2, len(drawn) / 3):
        doubts[()] = "so many of the bridges would be wrong that they may be misread"
    crosses = []
    for pair, chance in links.crosses.items():
        is_needed = bool(numbers.solution and allowed[pair])
        if bridges[pair] or chance < (0.6 if is_needed else 0.25):
            continue
        if chance > (SURE if is_needed else 0.6):
            crosses.append(pair)
        if chance < _SURE_OF_CROSS:
            why = "read as crossed out, but it may be open" if pair in crosses else "it may be crossed out"
            doubts.setdefault(pair, why)
    return Marks(bridges, crosses, list(doubts.items()))


def count_wrong(bridges: Mapping[Pair, int], allowed: Mapping[Pair, int]) -> int:
    return sum(count > allowed[pair] for pair, count in bridges.items())


def _crossing(pairs: list[Pair]) -> Iterable[Pair]:
    return (pairs[index] for crossing in grid_crossings(pairs) for index in crossing)
