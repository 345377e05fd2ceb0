"""Files in memory, by their paths, to and from the archives that hold them."""

import tarfile
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]


def from_folder(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def from_zip(archive: bytes) -> Files:
    with ZipFile(BytesIO(archive)) as files:
        return {entry.filename: files.read(entry) for entry in files.infolist() if not entry.is_dir()}


def from_tar(archive: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        return {entry.name: file.read() for entry in files if (file := files.extractfile(entry))}


def zipped(files: Files) -> bytes:
    """With no dates, so that a browser keeps its copy through builds that leave these files alone."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return content.getvalue()
