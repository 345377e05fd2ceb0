"""A puzzle's title and author."""

from hashi_tutor.limits import MAX_TITLE
from hashi_tutor.records.puzzle import AnyPuzzle


def credited(puzzle: AnyPuzzle, title: object, author: object) -> AnyPuzzle:
    """The puzzle with these where it has none of its own. Whatever is not text is no credit."""
    if not (title or author):
        return puzzle
    return puzzle.model_copy(
        update={"title": puzzle.title or one_line(title), "author": puzzle.author or one_line(author)}
    )


def one_line(words: object) -> str | None:
    """Words fit for a heading: short, and with nothing that could steer a terminal."""
    if not isinstance(words, str):
        return None
    spaced = " ".join(words[: 4 * MAX_TITLE].split())
    kept = (c for c in spaced if c >= " " and not ("\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff"))
    return "".join(kept)[:MAX_TITLE].strip() or None
