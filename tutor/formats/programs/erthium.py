"""`WIDTH;;HEIGHT;;CELLS;;SOLUTION`, with the cells column by column."""

from hashi_tutor.errors import InputError
from hashi_tutor.formats.decoding import only_match, place_of
from hashi_tutor.formats.draft import Draft, Options, shifted
from hashi_tutor.formats.signs import ERTHIUM
from hashi_tutor.records.puzzle import Puzzle


def read(text: str, options: Options) -> Puzzle:
    """The puzzle alone. The solution is the generator's answer, not a player's marks."""
    if not (match := only_match(ERTHIUM, text, "puzzle")):
        raise InputError("expected WIDTH;;HEIGHT;;CELLS, such as 3;;1;;101")
    draft = Draft(int(match[1]), int(match[2]), place_of(text, match.start()))
    cells, place = match[3], place_of(text, match.start(3))
    if len(cells) != draft.width * draft.height:
        board = f"a {draft.width}x{draft.height} board has {draft.width * draft.height}"
        raise InputError(f"there are {len(cells)} cells, but {board}", *place)
    for index, digit in enumerate(cells):
        if digit != "0":
            draft.add_island(divmod(index, draft.height), int(digit), shifted(place, index))
    return draft.finish(options.max_bridges)
