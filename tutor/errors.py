"""The errors that a caller can meet. Each message is fit to show to a user as it stands."""

from typing import Literal

# The causes that a program may want to tell apart. Most errors need no code.
Code = Literal["out-of-time", "out-of-reach", "no-solution", "no-grid", "loses-marks"]


class HashiError(Exception):
    """Anything that hashi-tutor refuses or cannot do.

    The message is the `cause` and then any `advice`. Advice names options, so a front that lacks them
    shows the cause alone, or words its own by the `code`.
    """

    def __init__(self, cause: str, *, code: Code | None = None, advice: str | None = None) -> None:
        super().__init__(f"{cause}; {advice}" if advice else cause)
        self.cause = cause
        self.code = code
        self.advice = advice


class InputError(HashiError, ValueError):
    """A puzzle, a record or an option cannot be read. The message names the place and the cause."""

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        column: int | None = None,
        *,
        code: Code | None = None,
        advice: str | None = None,
    ) -> None:
        place = (
            "" if line is None else f"line {line}: " if column is None else f"line {line}, column {column}: "
        )
        super().__init__(place + cause, code=code, advice=advice)
        self.fault = cause  # without its place
        self.line = line
        self.column = column


class OutputError(HashiError):
    """A result cannot be written where, or in the format that, it was asked for."""


class GenerationError(HashiError):
    """No puzzle meets the request ("out-of-reach") or the layout ("no-solution"), or time ran out."""

    def __init__(self, cause: str, *, code: Code = "out-of-reach", advice: str | None = None) -> None:
        super().__init__(cause, code=code, advice=advice)
