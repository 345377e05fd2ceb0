"""`scan`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from hashi_tutor import formats
from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.given import doubts_left
from hashi_tutor.errors import InputError
from hashi_tutor.records.scan import Scan
from hashi_tutor.vision import scanning

_PICTURES = "A PNG, JPEG, WebP or GIF file, or - for standard input. A folder stands for its files."
_OUTPUT = "Also draw what was read over the picture."


def scan(
    pictures: Annotated[list[str], Argument(metavar="PICTURE...", help=_PICTURES, show_default=False)],
    as_json: options.Json = False,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE.png", help=_OUTPUT, readable=False)
    ] = None,
) -> None:
    """Read the position in a screenshot or a photo."""
    sources = inputs.sources(pictures)
    if output and sources[1:]:
        raise InputError(f"-o draws one reading, but {len(sources)} pictures were given")
    if output and output.suffix.lower() != ".png":
        raise InputError(f"{output}: a reading is drawn as a PNG, so the name must end in .png")
    status = terminal.DONE
    for index, source in enumerate(sources):
        try:
            result = _read(source, output)
        except Exception as error:
            status, cause = terminal.UNREADABLE, batch.cause_of(error)
            terminal.complain(f"{terminal.shortened(source.name)}: {cause}")
            if as_json:
                terminal.show(batch.error_record(source.name, cause))
            continue
        if as_json:
            terminal.show(terminal.as_json(result))
        else:
            _show(result, "\n" * bool(index) + f"== {source.name}\n" if sources[1:] else "")
    raise Exit(status)


def _read(source: inputs.Source, output: Path | None) -> Scan:
    if source.content is None or isinstance(source.content, str):
        raise InputError(source.trouble or "there is no such file")
    content = scanning.read_picture(source.content) if isinstance(source.content, Path) else source.content
    result = scanning.scan(content).from_source(source.name)
    if output:
        from hashi_tutor.saving import save_picture
        from hashi_tutor.vision.marking import mark_reading

        save_picture(output, mark_reading(content, result))
    return result


def _show(result: Scan, heading: str) -> None:
    """The doubts go to standard error, so that what is printed can be saved and read as a puzzle."""
    terminal.show(heading + formats.draw_text(result.puzzle, unicode=terminal.has_unicode()))
    for doubt in doubts_left(result, result.puzzle, "", ""):
        terminal.note(f"Check {'–'.join(doubt.at) or 'the board'}: {doubt.why}.")
