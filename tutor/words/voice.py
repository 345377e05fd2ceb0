"""The tutor's sentences about one puzzle."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from hashi_tutor.records.puzzle import AnyPuzzle, Island, Link, Puzzle
from hashi_tutor.records.results import RuleInfo
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import LADDER, RULES, Rule
from hashi_tutor.words.facts import Facts, newly_finished
from hashi_tutor.words.grammar import tidy
from hashi_tutor.words.library import Library, built_in
from hashi_tutor.words.overrides import SHORT_FORMS

# `item` in cases.j2.
_ITEM = "\f"


class Voice:
    def __init__(self, puzzle: AnyPuzzle, templates: Path | None = None) -> None:
        self.facts = Facts(puzzle)
        is_web = self.facts.is_web
        self.library = Library(is_web, templates) if templates else built_in(is_web)

    def say(self, file: str, macro: str, *facts: object) -> str:
        """Call a macro with the board and these facts."""
        return tidy(self.library.call(file, macro, self.facts, *facts))

    def about(self, rule_id: str, what: str) -> str:
        """A rule's `name`, `summary`, `idea`, `spot` or `next_time`."""
        return self.say(f"rules/{rule_id}", what)

    def idea(self, rule_id: str, what: str) -> str:
        """The `name`, `summary`, `naming` or `again` of the idea that a rule is a case of."""
        return self.say("ideas", what, RULES[rule_id].family)

    def heading(self, step: Step) -> str:
        """The name of the step's own rule."""
        return self.about(step.rule, "name") if step.changes else self.say("dead_ends", "name")

    def title(self, step: Step) -> str:
        """The name of its idea."""
        return self.idea(step.rule, "name") if step.changes else self.say("dead_ends", "name")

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
        return list(map(tidy, self.library.call(_file(step), "reason", self.facts, step).split(_ITEM)))

    def conclusion(self, step: Step) -> str:
        return self.say(f"rules/{step.rule}", "conclusion", step)

    def supposition(self, step: Step) -> str:
        """How a what-if opens, when its chain is to follow."""
        return self.say("rules/what-if", "supposition", step)

    def brief(self, step: Step, variant: int) -> str:
        """The whole argument in fewer words, for a rule that the reader has met."""
        has_one = self.library.macro(_file(step), "brief")
        return self.say(_file(step), "brief", step, variant) if has_one else self.text(step)

    def headline(self, step: Step) -> str:
        """The idea in a few words, as a heading."""
        return self.say(_file(step), "headline", step)

    def cue(self, step: Step) -> str:
        """What should draw the eye to the step's `spotlight`. It gives nothing away."""
        return self.say(_file(step), "cue", step)

    def question(self, step: Step) -> str:
        return self.say(_file(step), "question", step)

    def nudge(self, step: Step) -> str:
        """The start of the argument, with its conclusion left to the reader."""
        return self.say(_file(step), "nudge", step)

    def story(self, step: Step) -> list[str]:
        """The answer to the question: a paragraph, or an opening, the items of a list, and an ending."""
        if not step.changes:
            return [self.text(step)]
        if step.chain:
            gists = zip(step.chain, self.gists(step.chain, step.suppose), strict=True)
            links = (" ".join(self.story(link)) if link.chain else gist for link, gist in gists)
            return [self.supposition(step), *links, self.conclusion(step)]
        opening, *ways = self.itemised(step)
        return [opening, *ways, self.conclusion(step)] if ways else [f"{opening} {self.conclusion(step)}"]

    def gist(self, step: Step) -> str:
        """The shortest wording that still gives the whole reason."""
        if self._is_reworded(step):
            return self.text(step)
        has_one = self.library.macro(_file(step), "gist")
        return self.say(_file(step), "gist", step) if has_one else self.brief(step, 0)

    def gists(self, chain: Sequence[Step], supposed: Link | None = None) -> Iterator[str]:
        """Each link of a chain, after any island that those before it have finished for it."""
        earlier = [supposed] if supposed else []
        for link in chain:
            finished = newly_finished(link, earlier) if link.changes else []
            news = self.say("cases", "now_finished", finished) if finished else ""
            yield f"{news} {self.gist(link)}".lstrip()
            earlier += link.changes

    def _is_reworded(self, step: Step) -> bool:
        """A user's own argument outranks our short form of it."""
        theirs = partial(self.library.is_overridden, _file(step))
        return (theirs("reason") or theirs("conclusion")) and not any(map(theirs, SHORT_FORMS))

    def describe(self, rule: Rule) -> RuleInfo:
        name, summary, idea, spot = (
            self.about(rule.id, what) for what in ("name", "summary", "idea", "spot")
        )
        return RuleInfo(
            id=rule.id,
            name=name,
            level=rule.level,
            kind=rule.kind,
            family=rule.family,
            family_name=self.idea(rule.id, "name"),
            family_summary=self.idea(rule.id, "summary"),
            summary=summary,
            idea=idea,
            spot=spot,
        )


def _file(step: Step) -> str:
    return f"rules/{step.rule}" if step.changes else "dead_ends"


def general_voice(templates: Path | None = None) -> Voice:
    """For speaking of no puzzle in particular: a grid, with the usual two bridges a link."""
    return Voice(Puzzle(width=1, height=1, islands=(Island(at="A1", number=None),)), templates)


def list_rules() -> list[RuleInfo]:
    """The ladder, easiest first."""
    return list(map(general_voice().describe, LADDER))
