"""Trim sizes and margins, in points, as print-on-demand services ask. docs/books.md has the sources."""

import re
from math import inf
from typing import NamedTuple

from hashi_tutor.errors import InputError

_INCH = 72.0
_MM = _INCH / 25.4
_UNITS = {"in": _INCH, "inch": _INCH, "inches": _INCH, '"': _INCH, "mm": _MM, "cm": 10 * _MM}
_NAMED = {"a4": "210x297mm", "a5": "148x210mm", "b5": "176x250mm", "letter": "8.5x11in"}
_SIZE = re.compile(r'(\d{1,4}(?:\.\d+)?)(in|mm|cm|")?[x\u00d7](\d{1,4}(?:\.\d+)?)(in|inch|inches|mm|cm|")')
# In millimetres.
_LEAST_WIDTH, _LEAST_HEIGHT, _LONGEST_SIDE = 100, 140, 450

# KDP binds a paperback of so many pages.
FEWEST_PAGES, MOST_PAGES = 24, 828
# Half an inch must stay clear, and a letter may overhang its line.
OUTSIDE = 0.53 * _INCH
# For a book of up to so many pages, the inside margin. A thicker book opens less flat.
GUTTERS = (150, 0.75 * _INCH), (400, _INCH), (600, 1.125 * _INCH), (inf, 1.25 * _INCH)


class Paper(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        inches, millimetres = (
            " x ".join(f"{round(side / unit, digits):g}" for side in self)
            for unit, digits in ((_INCH, 3), (_MM, 1))
        )
        return f"{inches} in ({millimetres} mm)"


def named_paper(name: str) -> Paper:
    plain = "".join(str(name).lower().replace(",", ".").split())
    size = _SIZE.fullmatch(_NAMED.get(plain, plain))
    if not size:
        advice = (
            f"choose from {', '.join(_NAMED)}, or give a width, a height and a unit, as in 6x9in or 148x210mm"
        )
        raise InputError(f"there is no paper {name!r}", advice=advice)
    paper = Paper(float(size[1]) * _UNITS[size[2] or size[4]], float(size[3]) * _UNITS[size[4]])
    width, height = (round(side / _MM, 1) for side in paper)
    if not (_LEAST_WIDTH <= width <= _LONGEST_SIDE and _LEAST_HEIGHT <= height <= _LONGEST_SIDE):
        sizes = f"{_LEAST_WIDTH}x{_LEAST_HEIGHT}mm to {_LONGEST_SIDE}x{_LONGEST_SIDE}mm"
        raise InputError(f"a page may be from {sizes}, not {name}")
    return paper
