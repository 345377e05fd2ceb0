"""Which steps a writer's notes are about, and which of them become moments."""

from collections.abc import Mapping, Sequence

from hashi_tutor.publishing.articles.notes import Notes, Remark, Section
from hashi_tutor.publishing.articles.stories.moments import SILENT
from hashi_tutor.records.step import Step


def steer(
    notes: Notes, steps: Mapping[int, Step], best_first: Sequence[int], count: int
) -> tuple[list[int], dict[int, Remark]]:
    """The numbers of the steps to ask, and the writer's words by step. Words are never dropped."""
    placed = {
        section: _step_at(notes, section, steps, best_first[:count])
        for section in notes.sections
        if section.island
    }
    promoted = {number for section, number in placed.items() if section.kind == "moment"}
    demoted = {number for section, number in placed.items() if section.kind == "no moment"}
    for section, number in placed.items():
        if number in promoted and section.kind == "no moment":
            raise notes.fault(section, f"the step at {section.island} cannot both be a moment and be none")
    others = [number for number in best_first if number not in promoted | demoted]
    asked = sorted([*promoted, *others[: max(0, count - len(promoted))]])
    remarks: dict[int, Remark] = {}
    for section in notes.sections:
        if section not in placed and not 1 <= section.number <= len(asked):
            known = ", ".join(f"{n} (at {steps[each].focus[0]})" for n, each in enumerate(asked, 1))
            choice = f"its moments are {known}" if known else "it has none"
            raise notes.fault(section, f"this article has no moment {section.number}; {choice}")
        number = placed[section] if section in placed else asked[section.number - 1]
        remarks[number] = remarks.get(number, Remark()).joined(section)
    return asked, remarks


def _step_at(notes: Notes, section: Section, steps: Mapping[int, Step], chosen: Sequence[int]) -> int:
    """A moment that we would choose anyway, or else a step above easy, or else the island's first move."""
    about = [
        number
        for number, step in steps.items()
        if section.island.upper() in map(str.upper, step.focus) and step.rule not in SILENT
    ]
    harder = [number for number in about if steps[number].level != "easy"]
    if section.number:
        meant = harder[section.number - 1 : section.number]
    else:
        ours = [number for number in about if number in chosen and section.kind != "step"]
        meant = ours or harder or about[:1]
    if meant[1:]:
        choice = " or ".join(f'"{section.island} ({n})"' for n, each in enumerate(harder, 1) if each in meant)
        raise notes.fault(
            section, f"more than one step is about {section.island}; say {choice or 'its number'}"
        )
    if not meant:
        known = ", ".join(step.focus[0] for step in steps.values() if step.level != "easy")
        which = f"{section.island} ({section.number})" if section.number else section.island
        choice = f"; those above easy are at {known}" if known else ""
        raise notes.fault(section, f"no step of this article is about {which}{choice}")
    return meant[0]
