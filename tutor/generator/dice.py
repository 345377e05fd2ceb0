"""Chance that falls the same way everywhere."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


class Dice:
    """All is built on `Random.random`, the one method whose stream Python promises to keep."""

    def __init__(self, *key: object) -> None:
        self.roll = Random(" ".join(map(str, key))).random

    def below(self, limit: int) -> int:
        return int(self.roll() * limit)

    def chance(self, share: float) -> bool:
        return self.roll() < share

    def pick(self, choices: Sequence[_T]) -> _T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self.roll())
