"""Where files are written before they are moved into place, and how runs take turns at it."""

import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hashi_tutor.errors import OutputError

_PARTIAL = ".hashi-tutor-partial"


def cache_folder() -> Path:
    # A site's engine loads this module but writes nothing, so it goes without both libraries.
    from platformdirs import user_cache_path

    try:
        return user_cache_path("hashi-tutor", appauthor=False)
    except RuntimeError as error:
        raise OutputError(f"there is no cache folder: {error}") from None


@contextmanager
def reporting(place: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(f"{place} cannot be written: {error.strerror or error}") from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For another program to work in. Nothing is moved out of it: on Windows it would stay private."""
    with reporting("the temporary folder"), tempfile.TemporaryDirectory() as folder:
        yield Path(folder).resolve()


def put(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    with reporting(path), staging(path.parent) as aside:
        (aside / "0").write_bytes(content)
        (aside / "0").replace(path)


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A new folder in this one, for numbered files, once it is our turn to write there.

    It is not from `tempfile`, which on Windows keeps trying where it may not write, and makes files private.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with _turn(folder):
        aside = folder / f"{_PARTIAL}-{os.urandom(8).hex()}"
        try:
            aside.mkdir()
            yield aside
        finally:
            shutil.rmtree(aside, ignore_errors=True)


@contextmanager
def _turn(folder: Path) -> Iterator[None]:
    """The system frees the lock of a run that is killed. Where no lock can be had, we write without one."""
    from filelock import FileLock

    # A lock's file is never removed, so folders share a few, and in the cache.
    number = zlib.crc32(os.fsencode(folder.resolve())) % 256
    with ExitStack() as held:
        with suppress(OSError, OutputError, NotImplementedError):
            held.enter_context(FileLock(cache_folder() / "locks" / str(number)))
            _clear_leftovers(folder)
        yield


def _clear_leftovers(folder: Path) -> None:
    """With the lock held, these can only be from runs that were killed. Version 0.1 wrote "picture"."""
    for partial in filter(Path.is_dir, folder.glob(f"{_PARTIAL}*")):
        if all(path.name.isdecimal() or path.name == "picture" for path in partial.iterdir()):
            shutil.rmtree(partial, ignore_errors=True)
