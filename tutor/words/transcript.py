"""Steps and hints as plain text, a line to a step. Chains are indented under their what-if."""

from collections.abc import Iterator, Sequence

from hashi_tutor.records.puzzle import Move
from hashi_tutor.records.results import Mistake
from hashi_tutor.records.step import Step
from hashi_tutor.words.voice import Voice

_INDENT = "   "


def numbered(
    voice: Voice, steps: Sequence[Step], withhold_last: bool = False, label: str = "{}."
) -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        first, *rest = _lines(voice, step, withhold_last and number == len(steps))
        yield f"{label.format(number)} {first}"
        yield from (_INDENT + line for line in rest)


def argument(voice: Voice, steps: Sequence[Step], withhold_last: bool = False) -> list[str]:
    """A single step needs no number."""
    if len(steps) == 1:
        return _lines(voice, steps[0], withhold_last)
    return list(numbered(voice, steps, withhold_last))


def advice(voice: Voice, level: int, look: Sequence[str], key: Step, steps: Sequence[Step]) -> str:
    if level == 1:
        return voice.say("hints", "where", look)
    if level == 2:
        name, idea = voice.about(key.rule, "name"), voice.about(key.rule, "idea")
        return voice.say("hints", "which_rule", look, name, idea, key)
    ending = voice.say("hints", "your_turn") if level == 3 else voice.say("hints", "draw", steps[-1])
    return "\n".join([*argument(voice, steps, withhold_last=level == 3), ending])


def listing(voice: Voice, level: int, moves: Sequence[str]) -> str:
    items = ["* " + move.replace("\n", "\n  ") for move in moves]
    return "\n".join([voice.say("hints", "open_moves", len(moves), level), *items])


def mistakes(voice: Voice, opening: str, found: Sequence[Mistake], first_move: Move | None) -> str:
    lines = [f"{opening} {voice.say('hints', 'take_back', found, first_move)}"]
    for mistake in found:
        if mistake.steps:
            lines.append(voice.say("hints", "against", mistake, len(found)))
            lines += argument(voice, mistake.steps)
    if unargued := sum(not mistake.steps for mistake in found):
        lines.append(voice.say("hints", "unargued", unargued, len(found)))
    return "\n".join(lines)


def _lines(voice: Voice, step: Step, withhold: bool) -> list[str]:
    heading = f"{voice.heading(step)}."
    if not step.chain:
        return [f"{heading} {voice.reason(step) if withhold else step.text}"]
    # A chain counts from one, as the badges in its picture do.
    lines = [f"{heading} {voice.supposition(step)}", *numbered(voice, step.chain, label="({})")]
    return lines if withhold else [*lines, voice.conclusion(step)]
