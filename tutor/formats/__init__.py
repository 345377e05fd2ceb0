"""Puzzles as text, in and out."""

from hashi_tutor.formats.drawings.grids import draw_text
from hashi_tutor.formats.entries import Entry, pick_entry, split_entries
from hashi_tutor.formats.json_files.json_text import load_json
from hashi_tutor.formats.json_files.native import check_format
from hashi_tutor.formats.loading import load, load_all, parse
from hashi_tutor.formats.marks import add_marks, set_islands, write_marks
from hashi_tutor.formats.remedies import OptionError
from hashi_tutor.formats.share_links import puzzle_code, share_link
from hashi_tutor.formats.signs import is_inline
from hashi_tutor.formats.sources import read_content, read_stream, split_name
from hashi_tutor.formats.table import READ_FORMATS
from hashi_tutor.formats.writing import WRITE_FORMATS, convert
