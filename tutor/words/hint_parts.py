"""What a hint says at each level, as parts. No level holds anything of the next one's move."""

from collections.abc import Iterator, Sequence
from functools import partial

from hashi_tutor.records.puzzle import Link
from hashi_tutor.records.results import Mistake, Part
from hashi_tutor.records.step import Step, crux, length, picture_of
from hashi_tutor.words.voice import Voice

WHERE, WHICH_IDEA, REASONING, MOVE = LEVELS = range(1, 5)

# An argument against a mark that runs to more words than this is only summed up.
_SHORT_REASON = 180
# A longer chain is folded.
_SHORT_CHAIN = 6


def advice(voice: Voice, level: int, steps: Sequence[Step], move: str = "") -> tuple[Part, ...]:
    """For a run that ends in a move. A drill words its own `move`."""
    say, last, key = partial(voice.say, "hints"), steps[-1], crux(steps)
    where = Part(role="where", text=say("where", last.focus[0]))
    if level == WHERE:
        return (where,)
    if level == WHICH_IDEA:
        key = crux(steps[:-1]) if key is last and any(step.level != "easy" for step in steps[:-1]) else key
        if key is last:
            return where, _idea(voice, "idea", last)
        is_here = any(last.focus[0] in (link.a, link.b) for link in key.changes)
        return (
            where,
            _idea(voice, "idea_here" if is_here else "idea_elsewhere", key),
            _idea(voice, "idea_then", last),
        )
    if level == REASONING:
        earlier = reasons(voice, steps[: steps.index(key)], is_groundwork=True)
        return *earlier, Part(role="question", heading=voice.title(key), text=voice.nudge(key))
    return Part(role="move", text=move or say("draw", last)), *reasons(voice, steps)


def reasons(voice: Voice, steps: Sequence[Step], is_groundwork: bool = False) -> Iterator[Part]:
    """In the order of thinking. A crossing is in plain view, and is left out unless it is the point."""
    for step in steps:
        is_aside = is_groundwork or step is not steps[-1]
        if not (is_aside and picture_of(step) == "crossing"):
            yield from _reason(voice, step, voice.title(step), is_brief=is_aside and step.level == "easy")


def refutation(voice: Voice, steps: Sequence[Step]) -> Iterator[Part]:
    """The way to a dead end, numbered as its picture is. A long one is only placed, and its steps kept."""
    say = partial(voice.say, "hints")
    if len(steps) <= 1:
        yield Part(role="reason", text=steps[0].text if steps else say("unargued"))
        return
    links = _links(voice, steps)
    if _words(links) <= _SHORT_REASON:
        yield Part(role="reason", text=say("leads_to", len(steps) - 1), parts=links)
    else:
        yield Part(role="reason", text=say("breaks_down", sum(map(length, steps)), steps[-1]))
        yield Part(role="long", heading=say("way_there"), parts=links)


def against(voice: Voice, mistake: Mistake) -> Iterator[Part]:
    """Why one mark cannot stay. It does not say which mark that is."""
    if mistake.set_aside:
        yield Part(role="note", text=voice.say("hints", "set_aside", mistake.set_aside))
    yield from refutation(voice, mistake.steps)


def _idea(voice: Voice, macro: str, step: Step) -> Part:
    name, summary = voice.idea(step.rule, "name"), voice.about(step.rule, "summary")
    return Part(role="idea", text=voice.say("hints", macro, name, summary, step.focus[0]))


def _reason(voice: Voice, step: Step, heading: str, is_brief: bool) -> Iterator[Part]:
    if not step.chain:
        yield Part(role="reason", heading=heading, text=voice.gist(step) if is_brief else step.text)
    elif length(step) <= _SHORT_CHAIN + 1:
        yield Part(
            role="reason",
            heading=heading,
            text=voice.supposition(step),
            parts=_links(voice, step.chain, step.suppose),
        )
        yield Part(role="reason", text=voice.conclusion(step))
    else:
        yield Part(role="reason", heading=heading, text=step.text)
        yield Part(
            role="fold",
            heading=voice.say("hints", "way_there"),
            parts=_links(voice, step.chain, step.suppose),
        )


def _links(voice: Voice, steps: Sequence[Step], supposed: Link | None = None) -> tuple[Part, ...]:
    return tuple(
        Part(role="reason", text=step.text, parts=_links(voice, step.chain, step.suppose))
        if step.chain
        else Part(role="reason", text=gist)
        for step, gist in zip(steps, voice.gists(steps, supposed), strict=True)
    )


def _words(parts: Sequence[Part]) -> int:
    return sum(len(part.text.split()) + 1 + _words(part.parts) for part in parts)
