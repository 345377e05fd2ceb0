"""Marks that a file gives piece by piece, one for each step from a cell to the next."""

from collections.abc import Mapping
from itertools import pairwise

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import CROSS, Draft, Pair, Place, pair_name
from hashi_tutor.records.geometry import water_between


def segments_of(pair: Pair) -> list[Pair]:
    return list(pairwise([pair[0], *water_between(*pair), pair[1]]))


def add_segments(draft: Draft, segments: Mapping[Pair, tuple[int, Place]]) -> None:
    """A bridge fills its span, while one cross anywhere along a link closes it."""
    unused = dict(segments)
    for pair in draft.pairs():
        span = segments_of(pair)
        if not (found := [unused.pop(segment) for segment in span if segment in unused]):
            continue
        mark, place = max(found, key=lambda piece: piece[0])
        if mark != CROSS and [piece[0] for piece in found] != [mark] * len(span):
            raise InputError(f"the bridge between {pair_name(pair)} is not the same all the way", *place)
        draft.add_mark(pair, mark, place)
    # A cross where no bridge could go says nothing, but a bridge there is a fault.
    for segment, (mark, place) in unused.items():
        if mark != CROSS:
            raise InputError(f"the line between {pair_name(segment)} does not join two islands", *place)
