"""Errors that an option would cure. A terminal names the flag, and a page offers a button."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_BRIDGES


class Remedy(NamedTuple):
    option: Literal["format", "max_bridges"]  # as `parse` calls it
    value: str | int
    label: str  # for a button: "Allow 3 bridges on a link"


class OptionError(InputError):
    """Its advice names the flag for each remedy."""

    def __init__(self, cause: str, remedies: Sequence[Remedy] = (), *place: int | None) -> None:
        flags = ", or ".join(
            f"--{option.replace('_', '-')} {value} to {label[0].lower()}{label[1:]}"
            for option, value, label in remedies
        )
        super().__init__(cause, *place, advice=f"give {flags}")
        self.remedies = tuple(remedies)


def format_error(cause: str, labels: dict[str, str], *place: int | None) -> OptionError:
    """`labels` says what each format would do."""
    return OptionError(cause, [Remedy("format", *choice) for choice in labels.items()], *place)


def cap_error(cause: str, cap: int, line: int | None = None, column: int | None = None) -> InputError:
    if cap > MAX_BRIDGES:
        return InputError(f"{cause}; no puzzle here allows more than {MAX_BRIDGES}", line, column)
    return OptionError(cause, [Remedy("max_bridges", cap, f"Allow {cap} bridges on a link")], line, column)


def reworded(error: InputError, fault: str, line: int | None = None, column: int | None = None) -> InputError:
    """The error with another fault or place, and the same code and remedies."""
    if isinstance(error, OptionError):
        return OptionError(fault, error.remedies, line, column)
    return InputError(fault, line, column, code=error.code, advice=error.advice)
