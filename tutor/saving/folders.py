"""Writing files without ever replacing or deleting one that we did not write."""

import errno
import hashlib
import json
import os
import re
import shutil
import struct
import sys
import tempfile
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath

from hashi_tutor.errors import OutputError

# For each file that we wrote in a folder, its digests: one, or two while it is being replaced.
MANIFEST = ".hashi-tutor.json"
_STAGING = ".hashi-tutor-partial"

# Files in which a writer might show one of our frames.
_PAGES = frozenset(
    (".md", ".markdown", ".mdx", ".html", ".htm", ".rst", ".adoc", ".org", ".tex", ".typ", ".txt")
)
# How network and virtual file systems say that they have no locks.
_NO_LOCKS = errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.EBADF

_Digests = dict[str, list[str]]

_PNG_END = 12
# The seal of a PNG, of an SVG or of a PDF.
_SEAL = re.compile(
    rb"(?s).{4}tEXtSoftware\0hashi-tutor \w{64}.{4}|<!-- hashi-tutor \w{64} -->\n|%hashi-tutor \w{64}\n"
)


def save_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Put the files in place in the order given, and then remove those of ours that no page shows.

    All is written aside first, so a full disk changes nothing. A page that comes after its pictures
    is whole at every moment, as long as a picture's name changes with what it shows.
    """
    with _reporting(folder):
        if os.path.lexists(folder) and not folder.is_dir():
            raise OutputError(f"{folder} is not a folder")
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder):
            _replace_files(folder, files)


def _replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    old = _read_manifest(folder)
    new = {name: [_digest(content)] for name, content in files.items()}
    both = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in old | new}
    for name in files:
        if os.path.lexists(folder / name) and not _is_ours(folder / name, both[name]):
            cause = "has been changed since hashi-tutor wrote it" if name in old else "is not hashi-tutor's"
            advice = (
                ". Words of your own belong in a notes file" if name == "index.md" and name in old else ""
            )
            raise OutputError(f"{folder / name} {cause}; move it, or choose another folder{advice}")
    stale = {name for name in old.keys() - new.keys() if _is_ours(folder / name, old[name])}
    # These stay on the list, so that a later run removes them once nothing shows them.
    shown = {name: old[name] for name in _still_shown(folder, stale, going=stale | new.keys())}
    with _staging(folder) as staging:
        batch = [(MANIFEST, _manifest(both)), *files.items(), (MANIFEST, _manifest(new | shown))]
        for index, (name, content) in enumerate(batch):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / str(index)).write_bytes(content)
        for index, (name, _) in enumerate(batch[:-1]):
            (staging / str(index)).replace(folder / name)
        for name in stale - shown.keys():
            (folder / name).unlink()
        (staging / str(len(batch) - 1)).replace(folder / MANIFEST)


def _still_shown(folder: Path, stale: Collection[str], going: Collection[str]) -> set[str]:
    """The stale pictures that some page names, leaving aside the pages that are about to go."""
    pictures = {name: Path(name).name.encode() for name in stale if Path(name).suffix not in _PAGES}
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


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Runs into one folder take turns. The system frees the lock of one that is killed."""
    if sys.platform == "win32":
        import msvcrt

        # A folder cannot be opened here, so a file stands for it, and goes with its last user.
        handle = os.open(folder / ".hashi-tutor-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        lock = partial(msvcrt.locking, handle, msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        lock = partial(fcntl.flock, handle, fcntl.LOCK_EX)
    try:
        try:
            lock()
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        yield
    finally:
        os.close(handle)


def check_picture(path: Path) -> None:
    """Refuse as `save_picture` would, before any work is spent."""
    with _reporting(path):
        if os.path.lexists(path) and not _is_sealed(path):
            raise OutputError(f"{path} exists and is not a file as hashi-tutor wrote it; choose another name")


def save_picture(path: Path, content: bytes) -> None:
    """A lone PNG, SVG or PDF has no manifest, so it carries its own digest where viewers ignore it."""
    check_picture(path)
    with _reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_STAGING, dir=path.parent) as aside:
            Path(aside, "picture").write_bytes(_sealed(content))
            Path(aside, "picture").replace(path)


@contextmanager
def _reporting(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(f"{place} cannot be written: {error.strerror or error}") from None


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """Numbered files in it can only be left over from a run that was killed."""
    staging = folder / _STAGING
    if staging.is_dir() and all(path.name.isdecimal() for path in staging.iterdir()):
        shutil.rmtree(staging)
    staging.mkdir(parents=True)
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_ours(path: Path, digests: list[str]) -> bool:
    return not path.is_symlink() and path.is_file() and _digest(path.read_bytes()) in digests


def _manifest(files: _Digests) -> bytes:
    return json.dumps({"format": 1, "files": files}, indent=1, sort_keys=True).encode() + b"\n"


def _read_manifest(folder: Path) -> _Digests:
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return {}
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        files = {
            name: list(map(str, digests)) for name, digests in json.loads(path.read_bytes())["files"].items()
        }
        if not any(PurePosixPath(name).is_absolute() or ".." in name for name in files):
            return files
    raise OutputError(f"{path} is not a list of files as hashi-tutor writes it; choose another folder")


def _sealed(content: bytes) -> bytes:
    words = b"hashi-tutor " + _digest(content).encode()
    if content.startswith(b"%PDF"):
        at, seal = content.rfind(b"startxref"), b"%" + words + b"\n"
    elif content.startswith(b"<svg"):
        at, seal = content.rfind(b"</svg>"), b"<!-- " + words + b" -->\n"
    else:
        body = b"tEXtSoftware\0" + words
        at, seal = -_PNG_END, struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return content[:at] + seal + content[at:]


def _is_sealed(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    content = path.read_bytes()
    return content == _sealed(_SEAL.sub(b"", content))
