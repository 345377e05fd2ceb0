"""Steps and hints as plain text, a line to a step. Chains are indented under their what-if.

A hint leads with what matters. Each part that a reader can do without follows a blank line, under a title.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hashi_tutor.records.puzzle import Move
from hashi_tutor.records.results import Mistake
from hashi_tutor.records.step import Step, picture_of
from hashi_tutor.words.voice import Voice

_INDENT = "   "
_FOLD = "\n\n"
# Any more marks to take back are folded.
_MOST_MARKS = 5


class Part(NamedTuple):
    title: str
    text: str


def unfolded(text: str) -> tuple[str, list[Part]]:
    """A hint's lead, and the parts that can be folded away."""
    lead, *parts = text.split(_FOLD)
    return lead, [Part(title.rstrip(":"), rest) for title, rest in (part.split("\n", 1) for part in parts)]


def numbered(voice: Voice, steps: Sequence[Step], label: str = "{}.") -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        first, *rest = _lines(voice, step)
        yield f"{label.format(number)} {first}"
        yield from (_INDENT + line for line in rest)


def argument(voice: Voice, steps: Sequence[Step]) -> list[str]:
    """A single step needs no number."""
    return _lines(voice, steps[0]) if len(steps) == 1 else list(numbered(voice, steps))


def advice(voice: Voice, level: int, key: Step, steps: Sequence[Step]) -> str:
    if level == 1:
        return voice.say("hints", "where", key.focus)
    if level == 2:
        name, idea = voice.about(key.rule, "name"), voice.about(key.rule, "idea")
        return voice.say("hints", "which_rule", key.focus, name, idea)
    ending = voice.say("hints", "your_turn") if level == 3 else voice.say("hints", "draw", steps[-1])
    return reasoning(voice, key, steps, withhold_last=level == 3, ending=ending)


def reasoning(
    voice: Voice,
    key: Step,
    steps: Sequence[Step],
    withhold_last: bool = False,
    opening: str = "",
    ending: str = "",
) -> str:
    """The key step and what it leads to. Its chain, and the steps that it rests on, are folded."""
    leading = _following(key, steps)
    lead = [
        f"{voice.heading(step)}. {voice.reason(step) if withhold_last and step is steps[-1] else step.text}"
        for step in leading
    ]
    parts = [
        [voice.say("hints", "chain", step), *numbered(voice, step.chain, "({})")]
        for step in leading
        if step.chain
    ]
    if earlier := [step for step in steps if step not in leading]:
        parts.append([voice.say("hints", "earlier", len(earlier)), *_groundwork(voice, earlier)])
    return _folded([opening, *lead, ending], parts)


def listing(voice: Voice, level: int, moves: Sequence[str]) -> str:
    items = ["* " + move.replace(_FOLD, "\n").replace("\n", "\n  ") for move in moves]
    return "\n".join([voice.say("hints", "open_moves", len(moves), level), *items])


def refutation(voice: Voice, opening: str, steps: Sequence[Step], ending: str = "") -> str:
    """What goes wrong in the end, with the way there folded."""
    if not steps:
        return _folded([opening, voice.say("hints", "unargued"), ending], [])
    parts = [[voice.say("hints", "way_there", len(steps)), *numbered(voice, steps)]] if steps[1:] else []
    return _folded([opening, voice.say("hints", "leads_to", steps), ending], parts)


def mistakes(voice: Voice, found: Sequence[Mistake], first_move: Move | None, doubtful: bool) -> str:
    """What to take back, and the argument against each."""
    opening = voice.say("hints", "take_back", found, doubtful)
    first = voice.say("hints", "first_wrong", first_move) if first_move else ""
    if not found[1:]:
        return refutation(voice, opening, found[0].steps, first)
    marks = [f"{number}. {voice.say('hints', 'listed_mark', each)}" for number, each in enumerate(found, 1)]
    parts = [
        [voice.say("hints", "against", mistake), *argument(voice, mistake.steps)]
        for mistake in found
        if mistake.steps
    ]
    if rest := marks[_MOST_MARKS:]:
        parts.insert(0, [voice.say("hints", "more_marks", len(rest)), *rest])
    return _folded([opening, *marks[:_MOST_MARKS], first], parts)


def _following(key: Step, steps: Sequence[Step]) -> list[Step]:
    """The key step, those that rest on it, and the last."""
    found: list[Step] = []
    links: set[tuple[str, str]] = set()
    for step in steps:
        rests = any((link.a, link.b) in links for link in step.because.links)
        if step is key or step is steps[-1] or rests:
            found.append(step)
            links.update((link.a, link.b) for link in step.changes)
    return found


def _groundwork(voice: Voice, steps: Sequence[Step]) -> Iterator[str]:
    """A crossing needs no argument, so it is told in a few words."""
    for step in steps:
        yield from [voice.brief(step, 0)] if picture_of(step) == "crossing" else _lines(voice, step)


def _folded(lead: Iterable[str], parts: Iterable[Iterable[str]]) -> str:
    return _FOLD.join("\n".join(filter(None, lines)) for lines in (lead, *parts))


def _lines(voice: Voice, step: Step) -> list[str]:
    heading = f"{voice.heading(step)}."
    if not step.chain:
        return [f"{heading} {step.text}"]
    # A chain counts from one, as the badges in its picture do.
    chain = numbered(voice, step.chain, "({})")
    return [f"{heading} {voice.supposition(step)}", *chain, voice.conclusion(step)]
