"""The errors that a caller can meet. Each message is fit to show to a user as it stands."""


class HashiError(Exception):
    """Anything that hashi-tutor refuses or cannot do."""


class InputError(HashiError, ValueError):
    """A puzzle, a record or an option cannot be read. The message names the place and the cause."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        place = (
            "" if line is None else f"line {line}: " if column is None else f"line {line}, column {column}: "
        )
        super().__init__(place + cause)
        self.line = line
        self.column = column


class OutputError(HashiError):
    """A result cannot be written where, or in the format that, it was asked for."""


class GenerationError(HashiError):
    """No puzzle that meets the request was found in time."""
