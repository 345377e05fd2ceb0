"""Which sentences of verdicts.j2 end a walkthrough or a check. Templates ask through `conclude`."""

from collections.abc import Iterator
from functools import partial

from hashi_tutor.records.results import Check, Repairs, Walkthrough
from hashi_tutor.words.facts import Facts
from hashi_tutor.words.phrasing import Caller

_VERDICTS = {
    "unique": "one_solution",
    "multiple": "several_solutions",
    "none": "no_solution",
    "undecided": "no_verdict",
}
# Any more typos or mends are only counted.
_MOST_OFFERED = 3
_CHANGES_A_SENTENCE = 4


class Endings:
    def __init__(self, call: Caller) -> None:
        self._say = partial(call, "verdicts")

    def check(self, board: Facts, result: Check | Walkthrough) -> Iterator[str]:
        yield self._say(_VERDICTS[result.verdict], board)
        if result.verdict in ("none", "multiple"):
            yield self._say("repairs" if result.verdict == "none" else "mends", board, result.repairs)

    def walkthrough(self, board: Facts, result: Walkthrough, is_numbered: bool) -> Iterator[str]:
        say, verdict, is_marked = self._say, result.verdict, bool(result.puzzle.links)
        if result.stopped and verdict != "undecided":
            when = "at_the_start" if not result.steps else "after_step" if is_numbered else "at_this_point"
            macro = "out_of_time" if result.stopped == "time" else "out_of_rules"
            yield say(macro, say(when, len(result.steps)))
        if verdict == "unique" and not result.stopped:
            yield say("all_is_well", board)
            yield say("forced_from_marks" if is_marked else "forced", board)
        elif verdict == "multiple":
            yield say("several_fit" if is_marked else "several_solutions", board)
            yield "" if result.stopped else say("a_choice", board)
            yield say("mends", board, result.repairs)
        elif verdict == "unique" and is_marked:
            yield say("one_fits", board)
        elif verdict == "none" and is_marked and result.rating.verdict != "none":
            yield say("none_fits", board)
            yield "" if result.rating.verdict == "undecided" else say("a_mark_is_wrong", board)
        elif verdict == "none" and (is_marked or (result.steps[1:] and not result.stopped)):
            yield say("marks_not_to_blame" if is_marked else "refuted", board)
            yield say("repairs", board, result.repairs)
        else:
            yield say("check", board, result)

    def repairs(self, board: Facts, found: Repairs | None) -> Iterator[str]:
        if not found:
            return
        if found.max_bridges:
            yield self._say("wider_cap", found.max_bridges)
        meant = [self._say("was_meant", board, typo) for typo in found.typos[:_MOST_OFFERED]]
        if meant:
            yield self._say("typo", meant[0])
        if meant[1:]:
            yield self._say("other_typos", meant[1:])
        if rest := found.typos[_MOST_OFFERED:]:
            yield self._say("more_typos", len(rest))
        if found.stopped:
            yield self._say("some_typos_missed" if meant else "typos_cut_short")

    def mends(self, board: Facts, found: Repairs | None) -> Iterator[str]:
        if not found:
            return
        for index, mend in enumerate(found.mends[:_MOST_OFFERED]):
            level = found.mend_levels[index] if found.mend_levels else None
            changes = [self._say("changed", board, change) for change in mend]
            for start in range(0, len(changes), _CHANGES_A_SENTENCE):
                end = start + _CHANGES_A_SENTENCE
                macro = "mend_goes_on" if start else "other_mend" if index else "first_mend"
                yield self._say(
                    macro,
                    changes[start:end],
                    self._say("rated", level) if level and not changes[end:] else "",
                )
        if rest := found.mends[_MOST_OFFERED:]:
            yield self._say("more_mends", len(rest))
        if found.stopped:
            yield self._say("some_mends_missed" if found.mends else "mends_cut_short")
        elif not found.mends:
            yield self._say("no_mend")
