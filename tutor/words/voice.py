"""The tutor's sentences about one puzzle."""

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
        """A rule's `name`, `summary`, `idea` or `spot`."""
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

    def describe(self, rule: Rule) -> RuleInfo:
        name, summary, idea, spot = (
            self.about(rule.id, what) for what in ("name", "summary", "idea", "spot")
        )
        return RuleInfo(id=rule.id, name=name, level=rule.level, summary=summary, idea=idea, spot=spot)


def general_voice() -> Voice:
    """For speaking of no puzzle in particular: a grid, with the usual two bridges a link."""
    return Voice(Puzzle(width=1, height=1, islands=(Island(at="A1", number=None),)))


def list_rules() -> list[RuleInfo]:
    """The ladder, easiest first."""
    return list(map(general_voice().describe, LADDER))
