"""A folder of files, which may hold other output of ours and files of the user's."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from hashi_tutor.errors import OutputError
from hashi_tutor.saving.digests import digest, is_unchanged
from hashi_tutor.saving.manifest import MANIFEST, Digests, Kind, manifest, read_manifest
from hashi_tutor.saving.staging import reporting, staging

# Files in which a writer might show one of our frames.
_PAGES = frozenset(
    (".md", ".markdown", ".mdx", ".html", ".htm", ".rst", ".adoc", ".org", ".tex", ".typ", ".txt")
)


def save_folder(folder: Path, kind: Kind, files: Mapping[str, bytes]) -> None:
    """Put the files in place in the order given, and then remove those of this kind that no page shows.

    All is written aside first, so a full disk changes nothing. A page that comes after its pictures
    is whole at every moment, as long as a picture's name changes with what it shows.
    """
    with reporting(folder):
        if os.path.lexists(folder) and not folder.is_dir():
            raise OutputError(f"{folder} is not a folder")
        with staging(folder) as aside:
            _replace_files(folder, kind, files, aside)


def _replace_files(folder: Path, kind: Kind, files: Mapping[str, bytes], aside: Path) -> None:
    others = read_manifest(folder)
    old = others.pop(kind, {})
    new = {name: [digest(content)] for name, content in files.items()}
    both = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in old | new}
    # From the last, so that a page is named and not one of its pictures.
    for name in reversed(new):
        if os.path.lexists(folder / name):
            _check_replaceable(folder, name, both[name], name in old, others)
        for listed in others.values():
            listed.pop(name, None)
    stale = {name for name in old.keys() - new.keys() if is_unchanged(folder / name, old[name])}
    # These stay on the list, so that a later run removes them once nothing shows them.
    shown = {name: old[name] for name in _still_shown(folder, stale, going=stale | new.keys())}
    during, after = (manifest(others | {kind: listed}) for listed in (both, new | shown))
    batch = [(MANIFEST, during), *files.items(), (MANIFEST, after)]
    for index, (name, content) in enumerate(batch):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (aside / str(index)).write_bytes(content)
    for index, (name, _) in enumerate(batch[:-1]):
        (aside / str(index)).replace(folder / name)
    for name in stale - shown.keys():
        (folder / name).unlink()
    (aside / str(len(batch) - 1)).replace(folder / MANIFEST)


def _check_replaceable(
    folder: Path, name: str, digests: list[str], is_listed: bool, others: dict[str, Digests]
) -> None:
    path = folder / name
    for kind, listed in others.items():
        if name in listed:
            raise OutputError(f"{path} is part of the {kind} in that folder; choose another folder")
    if not is_unchanged(path, digests):
        cause = "has been changed since hashi-tutor wrote it" if is_listed else "is not hashi-tutor's"
        advice = ". Words of your own belong in a notes file" if name == "index.md" and is_listed else ""
        raise OutputError(f"{path} {cause}; move it, or choose another folder{advice}")


def _still_shown(folder: Path, stale: Collection[str], going: Collection[str]) -> set[str]:
    """The stale pictures that some page names, leaving aside the pages that are about to go."""
    pictures = {name: Path(name).name.encode() for name in stale if Path(name).suffix not in {"", *_PAGES}}
    shown: set[str] = set()
    for path in folder.rglob("*") if pictures else ():
        if (
            path.suffix.lower() in _PAGES
            and path.is_file()
            and path.relative_to(folder).as_posix() not in going
        ):
            try:
                # Without its zero bytes, UTF-16 can be searched too.
                text = path.read_bytes().replace(b"\0", b"")
            except OSError:
                return set(pictures)
            shown.update(name for name, written in pictures.items() if written in text)
    return shown
