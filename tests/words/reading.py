"""What every sentence that a reader meets must be like."""

import re
from math import prod

from hashi_tutor.words.facts import spotlight, watched
from hashi_tutor.words.grammar import spelled

MOST_WORDS = 35
SLIPS = re.compile(
    r"\b(min|max|None|shaded|one (more )?(bridges|threads|islands|neighbours|steps)"
    r"|(?<!\d)\d (bridge|thread)s?|needs no more bridges|a a)\b"
    r"|\(s\)|\S  |\S [,.:]|\.\.|,,|\(\)|--"
    r"|\b(?P<word>[A-Za-z]\w*) (?P=word)\b|[.?] [a-z]|(?:[A-Z]\d+, ){5}|[{}]"
)


def sentences(text):
    return re.split(r"[.?!]\s|\n", text)


def check_prose(text):
    text = re.sub(r"\?(?= (at|above|below|to its|were|a \d|an \d))", "3", text)
    assert not SLIPS.search(text), (SLIPS.search(text), text)
    for sentence in sentences(text):
        assert len(re.findall(r"\w[\w'’×-]*", sentence)) <= MOST_WORDS, sentence


def check_sums(text):
    """Each sum in brackets comes to the number that stands last before it."""
    for before, terms in re.findall(r"([^.(]*)\((\d+(?: [+×] \d+)+)\)", text):
        total = sum(prod(map(int, term.split("×"))) for term in terms.split("+"))
        assert re.search(rf"\b{spelled(total)}( in all| bridges| threads)? $", before), text


def check_cue(voice, step):
    """It names only the islands that are marked, and the island whose move it is."""
    named = set(re.findall(r"\b(?:[A-Z]+\d+|Hub)\b", voice.cue(step) + voice.question(step)))
    # From the hub, a way is known by where it leads.
    assert step.focus[0] == "Hub" or named == {*spotlight(step), watched(step)} - {None}, (
        voice.cue(step),
        voice.question(step),
    )
    assert not step.changes or step.squares or any(at in named for at in step.focus)
