"""Steps and hints as plain text, a line to each. What belongs to one is indented under it."""

from collections.abc import Iterable, Iterator, Sequence

from hashi_tutor.records.results import Part
from hashi_tutor.records.step import Step
from hashi_tutor.words.voice import Voice

_INDENT = "   "


def numbered(voice: Voice, steps: Sequence[Step], label: str = "{}.") -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        yield from _hanging(label.format(number), _step_lines(voice, step))


def plain(parts: Iterable[Part], in_full: bool = False) -> str:
    """A fold follows a blank line. A long part is left out, unless it is wanted `in_full`."""
    return "\n".join(line for part in parts if in_full or part.role != "long" for line in _part_lines(part))


def _step_lines(voice: Voice, step: Step) -> list[str]:
    heading = f"{voice.heading(step)}."
    if not step.chain:
        return [f"{heading} {step.text}"]
    # A chain counts from one, as the badges in its picture do.
    chain = numbered(voice, step.chain, "({})")
    return [f"{heading} {voice.supposition(step)}", *chain, voice.conclusion(step)]


def _part_lines(part: Part) -> Iterator[str]:
    if part.role == "option":
        yield from _hanging("*", [line for inner in part.parts for line in _part_lines(inner) if line], "  ")
        return
    if part.role in ("fold", "long"):
        yield from ("", f"{part.heading}:")
    else:
        yield f"{part.heading}. {part.text}" if part.heading else part.text
    for number, inner in enumerate(part.parts, 1):
        yield from _hanging(f"({number})", list(_part_lines(inner)))


def _hanging(label: str, lines: Sequence[str], indent: str = _INDENT) -> Iterator[str]:
    yield f"{label} {lines[0]}"
    yield from (indent + line for line in lines[1:])
