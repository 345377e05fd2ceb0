"""Puzzles as text, in and out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hashi_tutor.formats.detection import is_inline
    from hashi_tutor.formats.drawing import draw_text
    from hashi_tutor.formats.entries import Entry, Found, pick_entry, split_entries
    from hashi_tutor.formats.json_files.json_text import load_json
    from hashi_tutor.formats.json_files.native import check_format
    from hashi_tutor.formats.loading import load, load_all, parse
    from hashi_tutor.formats.marks import add_marks, set_islands, write_marks
    from hashi_tutor.formats.reading import READ_FORMATS
    from hashi_tutor.formats.remedies import OptionError, Remedy
    from hashi_tutor.formats.share_links import puzzle_code, share_link
    from hashi_tutor.formats.sources import read_content, read_stream, split_name
    from hashi_tutor.formats.writing import WRITE_FORMATS, convert

__all__ = [
    "READ_FORMATS",
    "WRITE_FORMATS",
    "Entry",
    "Found",
    "OptionError",
    "Remedy",
    "add_marks",
    "check_format",
    "convert",
    "draw_text",
    "is_inline",
    "load",
    "load_all",
    "load_json",
    "parse",
    "pick_entry",
    "puzzle_code",
    "read_content",
    "read_stream",
    "set_islands",
    "share_link",
    "split_entries",
    "split_name",
    "write_marks",
]

# A name loads its module on first use, so that a command that only reads does not pay for the writers.
_NAMES = {
    "detection": ("is_inline",),
    "drawing": ("draw_text",),
    "json_files.json_text": ("load_json",),
    "entries": ("Entry", "Found", "pick_entry", "split_entries"),
    "marks": ("add_marks", "set_islands", "write_marks"),
    "remedies": ("OptionError", "Remedy"),
    "json_files.native": ("check_format",),
    "loading": ("load", "load_all", "parse"),
    "reading": ("READ_FORMATS",),
    "share_links": ("puzzle_code", "share_link"),
    "sources": ("read_content", "read_stream", "split_name"),
    "writing": ("WRITE_FORMATS", "convert"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
