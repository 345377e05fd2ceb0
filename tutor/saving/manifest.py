"""The list, kept in a folder, of the files that each kind of output has there."""

import json
import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Literal

from hashi_tutor.errors import OutputError

MANIFEST = ".hashi-tutor.json"

Kind = Literal["article", "lesson", "site"]
# For each file, its digests: one, or two while it is being replaced.
Digests = dict[str, list[str]]


def manifest(outputs: dict[str, Digests]) -> bytes:
    listed = {kind: files for kind, files in outputs.items() if files}
    return json.dumps({"format": 2, "outputs": listed}, indent=1, sort_keys=True).encode() + b"\n"


def read_manifest(folder: Path) -> dict[str, Digests]:
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return {}
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        saved = json.loads(path.read_bytes())
        listed = {_kind_of(saved["files"]): saved["files"]} if saved["format"] == 1 else saved["outputs"]
        outputs = {
            kind: {name: list(map(str, digests)) for name, digests in files.items()}
            for kind, files in listed.items()
        }
        if not any(
            PureWindowsPath(name).anchor or ".." in name for files in outputs.values() for name in files
        ):
            return outputs
    raise OutputError(f"{path} is not a list of files as hashi-tutor writes it; choose another folder")


def _kind_of(files: Digests) -> Kind:
    """Format 1 lists the files of one output, and does not say which."""
    return "site" if "service-worker.js" in files else "article" if "walkthrough.json" in files else "lesson"
