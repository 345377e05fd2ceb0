"""`scan`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from hashi_tutor import formats
from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.cli.given import advised, doubts_left
from hashi_tutor.errors import InputError
from hashi_tutor.records.scan import Scan, Shown
from hashi_tutor.vision import scanning

_PICTURES = "A PNG, JPEG, WebP or GIF file, or - for standard input. A folder stands for its files."
_OUTPUT = "Also draw what was read over the picture."


def scan(
    pictures: Annotated[list[str], Argument(metavar="PICTURE...", help=_PICTURES, show_default=False)],
    numbers: options.Numbers = None,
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
            results = _read(source, numbers, output)
        except Exception as error:
            status, cause = terminal.UNREADABLE, batch.cause_of(error)
            terminal.complain(f"{terminal.shortened(source.name)}: {cause}")
            if as_json:
                terminal.show(batch.error_record(source.name, cause))
            continue
        for place, result in enumerate(results):
            if as_json:
                terminal.show(terminal.as_json(result))
            else:
                heading = "\n" * bool(index or place) + f"== {result.source}\n"
                _show(result, heading if sources[1:] or results[1:] else "")
    raise Exit(status)


def _read(source: inputs.Source, numbers: Shown | None, output: Path | None) -> list[Scan]:
    if source.content is None or isinstance(source.content, str):
        raise InputError(source.trouble or "there is no such file")
    content = scanning.read_picture(source.content) if isinstance(source.content, Path) else source.content
    found = scanning.scan_all(content, numbers=numbers)
    if source.number is None and found[1:]:
        results = [each.from_source(f"{source.name}#{number}") for number, each in enumerate(found, 1)]
    else:
        if source.number is not None and not 1 <= source.number <= len(found):
            raise InputError(f"there is no board #{source.number}: this holds {len(found)}, counted from 1")
        results = [found[(source.number or 1) - 1].from_source(source.name)]
    if output and results[1:]:
        raise InputError(
            f"-o draws one reading, but this holds {len(results)}; give one, such as {results[0].source}"
        )
    if output:
        from hashi_tutor.saving import save_picture
        from hashi_tutor.vision.marking import mark_reading

        save_picture(output, mark_reading(content, results[0]))
    return results


def _show(result: Scan, heading: str) -> None:
    """The doubts go to standard error, so that what is printed can be saved and read as a puzzle."""
    terminal.show(heading + formats.draw_text(result.puzzle, unicode=terminal.has_unicode()))
    if result.numbers == "missing":
        terminal.note("The picture shows the bridges still missing. These numbers are the totals.")
    for doubt in doubts_left(result, result.puzzle, "", ""):
        terminal.note(f"Check {'–'.join(doubt.at) or 'the board'}: {advised(doubt)}.")
