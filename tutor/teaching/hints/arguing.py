"""The argument against each wrong mark, easiest to see first."""

from collections.abc import Sequence
from contextlib import suppress

from hashi_tutor.records.results import Mistake
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Bound, Position
from hashi_tutor.rules.search import dead_ends
from hashi_tutor.rules.search.chain_search import ChainSearch, Toolkit
from hashi_tutor.teaching.clearest.load import LIGHT, load
from hashi_tutor.teaching.hints.mistakes import Blame
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.verdicts.refuting import refute
from hashi_tutor.words.voice import Voice

_Argument = tuple[Deduction, ...]

# Later mistakes mostly follow from the first, so only this many get a search that may be long.
_MOST_ARGUED = 5
# A short argument has at most this many steps, and is looked for against this many marks.
_SHORT, _MOST_TRIED = 8, 12
# What it costs a reader, in steps, to picture the board without some other marks.
_SETTING_ASIDE = 3


class Critic:
    def __init__(self, indexed: IndexedPuzzle, voice: Voice, blamed: Blame, deadline: float) -> None:
        self._indexed, self._voice, self._blamed, self._deadline = indexed, voice, blamed, deadline
        self._links = dict(zip(indexed.bounds(indexed.puzzle.links), indexed.puzzle.links, strict=True))
        self._position = Position(indexed.board, self._links)
        self._wrong = sorted(blamed.wrong, key=lambda mark: indexed.link_order[mark[0]])
        self._plain = list(dead_ends.find_near(self._position, range(indexed.board.size)))

    def mistakes(self, argues_all: bool) -> tuple[Mistake, ...]:
        """The first is the same whether or not the others are argued."""
        found = {mark: self._as_it_stands(mark, rank < _MOST_TRIED) for rank, mark in enumerate(self._wrong)}
        order = sorted(self._wrong, key=lambda mark: self._cost(mark, found[mark]))
        has_plain_one = bool(found[order[0]])
        if argues_all or not has_plain_one:
            found |= {mark: found[mark] or self._on_its_own(mark) for mark in order[:_MOST_ARGUED]}
            fixed = int(has_plain_one)
            order[fixed:] = sorted(order[fixed:], key=lambda mark: self._cost(mark, found[mark]))
        return tuple(
            self._mistake(mark, found[mark] if rank < _MOST_ARGUED else ()) for rank, mark in enumerate(order)
        )

    def against_all(self) -> _Argument:
        """From every mark to a contradiction."""
        return self._refuted(list(self._links))

    def _as_it_stands(self, mark: Bound, searches: bool) -> _Argument:
        """A short argument on the player's own board, which has nothing to do with any other wrong mark."""
        others = {link for link, _, _ in self._wrong} - {mark[0]}

        def admits(step: Deduction) -> bool:
            return others.isdisjoint([cited[0] for cited in (*step.lows, *step.highs, *step.changes)])

        if plain := list(filter(admits, self._plain)):
            return (min(plain, key=lambda fault: (fault.connected, len(fault.islands))),)
        chain_search = ChainSearch(self._position.copy(), self._deadline, _SHORT, admits=admits)
        chain_search.look_again()
        with suppress(OutOfTimeError):
            return chain_search.follow(Toolkit(LADDER)) if searches else ()
        return ()

    def _on_its_own(self, mark: Bound) -> _Argument:
        """No solution keeps any one wrong mark together with the sound ones, so each has an argument."""
        return self._refuted([each for each in self._links if each == mark or each not in self._wrong])

    def _refuted(self, marks: Sequence[Bound]) -> _Argument:
        with suppress(OutOfTimeError):
            return refute(Position(self._indexed.board, marks), LADDER, self._deadline)
        return ()

    def _in_the_way(self, mark: Bound, argument: _Argument) -> list[Bound]:
        """The other wrong marks with which the argument would not be true of the board."""
        board, links = self._indexed.board, set[int]()
        for step in _every_step(argument):
            links.update(link for island in step.islands for link, _ in board.around[island])
            links.update(cited[0] for cited in (*step.lows, *step.highs, *step.changes))
            supposed = [step.suppose] if step.suppose else []
            links.update(
                other for link, low, _ in (*step.changes, *supposed) if low for other in board.crossing[link]
            )
        return [other for other in self._wrong if other != mark and other[0] in links]

    def _cost(self, mark: Bound, argument: _Argument) -> tuple[bool, int, int]:
        steps = sum(step.length() for step in argument) + _SETTING_ASIDE * bool(
            self._in_the_way(mark, argument)
        )
        return not argument, steps, max([LIGHT, *(load(self._position, step) for step in argument)])

    def _mistake(self, mark: Bound, argument: _Argument) -> Mistake:
        aside, kept = self._in_the_way(mark, argument), self._blamed.kept.get(mark[0])
        recorder = Recorder(self._indexed, self._voice, [each for each in self._links if each not in aside])
        return Mistake(
            link=self._links[mark],
            steps=recorder.record(argument),
            keep=self._indexed.link(*kept) if kept else None,
            set_aside=tuple(self._links[each] for each in aside),
        )


def _every_step(steps: Sequence[Deduction]) -> list[Deduction]:
    return [each for step in steps for each in (step, *_every_step(step.chain))]
