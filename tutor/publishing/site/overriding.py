"""A site owner's folder of templates, which is laid out like ours."""

from pathlib import Path
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.publishing.site.archives import Files, from_folder
from hashi_tutor.records.puzzle import Island, Puzzle
from hashi_tutor.words.overrides import BUILT_IN, reporting_faults
from hashi_tutor.words.voice import Voice

_ANY_PUZZLE = Puzzle(width=1, height=1, islands=(Island(at="A1", number=0),))


class Overrides(NamedTuple):
    folder: Path | None = None
    # What is under page/ and site/, by its path in the folder.
    look: Files = {}  # noqa: RUF012
    # The tutor's sentences, which go into the engine.
    wording: Files = {}  # noqa: RUF012


def read_overrides(folder: Path | None) -> Overrides:
    """A folder that overrides nothing is a slip, which would otherwise pass in silence."""
    if folder is None:
        return Overrides()
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of templates")
    try:
        look = {
            f"{part}/{name}": content
            for part in ("page", "site")
            for name, content in from_folder(folder / part).items()
            # Such as an editor's or a file manager's, which a host may not serve.
            if "/." not in f"/{name}"
        }
        wording = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.j2")}
    except OSError as error:
        raise InputError(f"{error.filename} cannot be read: {error.strerror}") from None
    if not any((BUILT_IN / name).is_file() for name in look | wording):
        cause = "holds no file with the name of one of ours, such as page/css/own.css"
        raise InputError(f"{folder} {cause}; ours are in {BUILT_IN}")
    with reporting_faults(folder):
        Voice(_ANY_PUZZLE, folder)
    return Overrides(folder, look, wording)
