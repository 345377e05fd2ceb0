"""What the words around a board say of it: its title, its author and its cap."""

import re
from collections.abc import Iterable, Sequence

from hashi_tutor.limits import MAX_TITLE
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.rules.ladder import RULES

_CAP = r"(?i)\W*(?:max[-_ ]?bridges\W+|up to (?=[1-4]))([1-9])(?: bridges? on a link)?\W*"
_ORNAMENT = (
    r"^(?:(?:<!--|#++|//++|%++|[=*_~─═—-]{2,}+|<(?:b|h[1-6]|p|pre)>|\[(?:b|code)\])\s*+)++"
    r"|(?:-->|[=*_~─═—-]{2,}+| #++|</(?:b|h[1-6]|p)>|\[/b\])$"
)
_FIELD = r"(?i)(?:(?P<title>title|name) *[:=,;\t]|(?:author|setter) *[:=,;\t ]|by[: ]) *(?P<words>.+)"
_NO_TITLE = (
    r"(?i)sep=|[0-9]+:[0-9]+ *\((?:plain|xy)\)|(?:source|size|difficulty|level|date|rules) *:"
    r"|A 0 is an island|(?:puzzle|grid|board|problem|link|url|id|game id|begin|v)$|.*://"
    r"|(?-i:import|from \w+ import|include|package) |.*[{(=]$"
)
# Text has only the heading to say which rule is drilled, and so has older JSON.
_DRILL = r"Drill: ([a-z-]+)(?:,|$)"
_BYLINE = r"(.+?)(?:,| [-–—]| ?(\()) ?by (.+?)(?(2)\))"


def stated_cap(lines: Iterable[str]) -> int | None:
    """The cap in a note such as `# max-bridges: 3`, or in the line under our own drawings."""
    matches = (re.fullmatch(_CAP, line) for line in lines if len(line) < 80)
    return next((int(match[1]) for match in matches if match), None)


def read_credits(notes: Sequence[str], *, alone: bool) -> tuple[str | None, str | None]:
    """The title and author in the lines above a board. A puzzle that is `alone` may be under a message."""
    title = author = heading = None
    fresh = True
    for note in notes:
        words = re.sub(_ORNAMENT, "", note[: 4 * MAX_TITLE].strip(" \t,;")).strip(' \t,;"')
        if field := re.fullmatch(_FIELD, words):
            named = field["words"].strip('"')
            title, author = (named, author) if field["title"] else (title, named)
        elif not note.strip():
            fresh = True
        elif fresh and _is_heading(words, alone=alone):
            heading, fresh = words.removesuffix(":"), False
    if heading and not author and (byline := re.fullmatch(_BYLINE, heading)):
        heading, author = byline[1], byline[3]
    return one_line(title or heading), one_line(author)


def credited(puzzle: AnyPuzzle, title: object, author: object) -> AnyPuzzle:
    """The puzzle with these where it has none of its own. Whatever is not text is no credit."""
    if not (title or author):
        return puzzle
    title = puzzle.title or one_line(title)
    named = re.match(_DRILL, title or "")
    drill = puzzle.drill or (named[1] if named and named[1] in RULES else None)
    author = puzzle.author or one_line(author)
    return puzzle.model_copy(update={"title": title, "author": author, "drill": drill})


def one_line(words: object) -> str | None:
    """Words fit for a heading: short, and with nothing that could steer a terminal."""
    if not isinstance(words, str):
        return None
    spaced = " ".join(words[: 4 * MAX_TITLE].split())
    return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "", spaced)[:MAX_TITLE].strip() or None


def _is_heading(words: str, *, alone: bool) -> bool:
    if not words.strip("=*_~─═—- ") or re.match(_NO_TITLE, words.removesuffix(":")) or stated_cap([words]):
        return False
    is_sentence = len(words) > 80 or (words[-1] in ".,:!?" and len(words.split()) > 3)
    return not (alone and is_sentence)
