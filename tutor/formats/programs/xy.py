"""A list of islands as `x,y,number` lines under `# WIDTH:HEIGHT (xy)`."""

import re

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.detection import XY_HEADING
from hashi_tutor.formats.draft import Draft, Options
from hashi_tutor.records.puzzle import Puzzle

_ISLAND = re.compile(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*")


def read(text: str, options: Options) -> Puzzle:
    if not (heading := only_match(XY_HEADING, text, "puzzle")):
        raise InputError('expected a first line such as "# 5:3 (xy)"')
    draft = Draft(int(heading[1]), int(heading[2]), place_of(text, heading.start()))
    for number, line in enumerate(text.split("\n"), 1):
        if island := _ISLAND.fullmatch(line):
            draft.add_island((int(island[1]), int(island[2])), int(island[3]), (number, 1))
        elif line.strip() and not line.lstrip().startswith("#"):
            raise InputError("expected an island as x,y,number", number, 1)
    return draft.finish(options.max_bridges)
