"""Puzzles as text, in and out."""

from hashi_tutor.formats.detection import is_inline
from hashi_tutor.formats.drawing import draw_text
from hashi_tutor.formats.marks import add_marks, write_marks
from hashi_tutor.formats.reading import READ_FORMATS, load, parse
from hashi_tutor.formats.sources import read_content, read_stream
from hashi_tutor.formats.writing import WRITE_FORMATS, convert

__all__ = [
    "READ_FORMATS",
    "WRITE_FORMATS",
    "add_marks",
    "convert",
    "draw_text",
    "is_inline",
    "load",
    "parse",
    "read_content",
    "read_stream",
    "write_marks",
]
