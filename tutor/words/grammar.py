"""Small matters of English, which templates use as filters."""

from collections.abc import Callable, Iterable
from typing import Any

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = "first second third fourth".split()  # noqa: SIM905


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def ordinal(number: int) -> str:
    """For the bridges on one link, so it stops at the highest cap."""
    return _ORDINALS[number - 1]


def counted(number: int, noun: str, plural: str = "") -> str:
    """ "one bridge", "two bridges"."""
    return f"{spelled(number)} {noun if number == 1 else plural or noun + 's'}"


def agreeing(number: int, one: str, many: str) -> str:
    return one if number == 1 else many


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{spelled(number)} times"


def with_article(word: str) -> str:
    """ "a hard", "an easy"."""
    return f"{'an' if word[0] in 'aeiou' else 'a'} {word}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """ "A1", "A1 and C1", "A1, C1 and C3"."""
    words = [str(item).strip() for item in items]
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def clauses(items: Iterable[object]) -> str:
    """A list whose items may hold an "and" of their own, and then need a comma before the last."""
    words = [str(item).strip() for item in items]
    if len(words) > 1 and any(" and " in word for word in words):
        return f"{', '.join(words[:-1])}, and {words[-1]}"
    return listed(words)


def opening(text: str) -> str:
    """With a capital, to start a sentence. Unlike `capitalize`, it leaves names such as A1 alone."""
    text = text.lstrip()
    return text[:1].upper() + text[1:]


def continuing(text: str) -> str:
    """The reverse of `opening`, for a sentence that starts with a word and not a name."""
    return text[:1].lower() + text[1:] if text.split(maxsplit=1)[0].isalpha() and text[:3] != "Hub" else text


def numeral(number: int) -> str:
    """ "a 3", "an 8"."""
    return f"{'an' if number in (8, 11) else 'a'} {number}"


def tidy(text: str) -> str:
    """One line, so that a template can be laid out for its reader."""
    return " ".join(text.split()).replace(" ,", ",").replace(" .", ".").replace(" :", ":").replace(" ;", ";")


_OF_NUMBERS = spelled, ordinal, counted, numeral, agreeing, times
FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (*_OF_NUMBERS, with_article, listed, clauses, opening, continuing, tidy)
}
