"""The tutor's sentences about one puzzle."""

from functools import partial
from pathlib import Path

from hashi_tutor.records.puzzle import AnyPuzzle, Island, Puzzle
from hashi_tutor.records.results import RuleInfo
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import LADDER, Rule
from hashi_tutor.words.facts import Facts
from hashi_tutor.words.grammar import tidy
from hashi_tutor.words.library import Library, built_in

# `item` in cases.j2.
_ITEM = "\f"
# A story tells this many steps of a long chain, and leaves the rest to the picture.
_LONGEST_CHAIN = 8


class Voice:
    def __init__(self, puzzle: AnyPuzzle, templates: Path | None = None) -> None:
        self.facts = Facts(puzzle)
        is_web = self.facts.is_web
        self.library = Library(is_web, templates) if templates else built_in(is_web)

    def say(self, file: str, macro: str, *facts: object) -> str:
        """Call a macro with the board and these facts. One that is missing says nothing."""
        found = self.library.macro(file, macro)
        return tidy(found(self.facts, *facts)) if found else ""

    def about(self, rule_id: str, what: str) -> str:
        """A rule's `name`, `summary`, `idea`, `spot`, `headline` or `next_time`."""
        return self.say(f"rules/{rule_id}", what)

    def heading(self, step: Step) -> str:
        return self.about(step.rule, "name") if step.changes else self.say("dead_ends", "name")

    def text(self, step: Step) -> str:
        if not step.changes:
            return self.reason(step)
        return f"{self.reason(step)} {self.conclusion(step)}"

    def reason(self, step: Step) -> str:
        """The argument, stopping short of the move."""
        if not step.changes:
            return self.say("dead_ends", "contradiction", step)
        return self.say(f"rules/{step.rule}", "reason", step)

    def itemised(self, step: Step) -> list[str]:
        """The reason for a step, cut where its wording starts the items of a list."""
        reason = self.library.macro(f"rules/{step.rule}", "reason")
        return list(map(tidy, reason(self.facts, step).split(_ITEM))) if reason else [""]

    def conclusion(self, step: Step) -> str:
        return self.say(f"rules/{step.rule}", "conclusion", step)

    def supposition(self, step: Step) -> str:
        """How a what-if opens, when its chain is to follow."""
        return self.say("rules/what-if", "supposition", step)

    def brief(self, step: Step, variant: int) -> str:
        """The whole argument in fewer words, for a rule that the reader has met."""
        if step.changes and (words := self.say(f"rules/{step.rule}", "brief", step, variant)):
            return words
        return self.text(step)

    def headline(self, step: Step) -> str:
        """The idea in a few words, as a heading."""
        return self.say(_file(step), "headline", step)

    def cue(self, step: Step) -> str:
        """What should draw the eye to the step's `spotlight`. It gives nothing away."""
        return self.say(_file(step), "cue", step)

    def question(self, step: Step) -> str:
        return self.say(_file(step), "question", step)

    def story(self, step: Step) -> list[str]:
        """The answer to the question: a paragraph, or an opening, the items of a list, and an ending.

        A chain's items are its first steps, in the order that its picture numbers them.
        """
        if not step.changes:
            return [self.text(step)]
        if step.chain:
            told = step.chain if len(step.chain) <= _LONGEST_CHAIN + 2 else step.chain[:_LONGEST_CHAIN]
            rest = self.say("rules/what-if", "untold", step, len(told)) if told != step.chain else ""
            items = [self._in_a_sentence(link) if link.changes else self.text(link) for link in told]
            return [self.supposition(step), *items, f"{rest} {self.conclusion(step)}".lstrip()]
        opening, *ways = self.itemised(step)
        opening = f"{self.say(_file(step), 'reply', step)} {opening}".lstrip()
        return [opening, *ways, self.conclusion(step)] if ways else [f"{opening} {self.conclusion(step)}"]

    def gist(self, step: Step) -> str:
        """The step and its place in one sentence. It gives a reason, but need not prove it."""
        words = self._in_a_sentence(step)
        return words if self._is_reworded(step) else self.say("phrases", "placed", step, words)

    def _in_a_sentence(self, step: Step) -> str:
        if self._is_reworded(step):
            return self.text(step)
        return self.say(_file(step), "gist", step) or self.brief(step, 0)

    def _is_reworded(self, step: Step) -> bool:
        """A user's own argument outranks our short form of it."""
        theirs = partial(self.library.is_overridden, _file(step))
        return (theirs("reason") or theirs("conclusion")) and not (theirs("gist") or theirs("brief"))

    def describe(self, rule: Rule) -> RuleInfo:
        name, summary, idea, spot = (
            self.about(rule.id, what) for what in ("name", "summary", "idea", "spot")
        )
        return RuleInfo(
            id=rule.id, name=name, level=rule.level, kind=rule.kind, summary=summary, idea=idea, spot=spot
        )


def _file(step: Step) -> str:
    return f"rules/{step.rule}" if step.changes else "dead_ends"


def general_voice() -> Voice:
    """For speaking of no puzzle in particular: a grid, with the usual two bridges a link."""
    return Voice(Puzzle(width=1, height=1, islands=(Island(at="A1", number=None),)))


def list_rules() -> list[RuleInfo]:
    """The ladder, easiest first."""
    return list(map(general_voice().describe, LADDER))
