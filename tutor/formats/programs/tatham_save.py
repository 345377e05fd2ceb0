"""Save files of Simon Tatham's Bridges: the game, and the moves up to where the player stands."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import CROSS, Draft, Options, Pair, Place, ordered_pair, shifted
from hashi_tutor.formats.programs.tatham import add_islands, empty_board
from hashi_tutor.records.puzzle import Puzzle

_RECORD = re.compile(r"[ \t]*([A-Z0-9_]{1,8}) *:([0-9]{1,9}):")
_STATE_KEYS = ("MOVE", "SOLVE", "RESTART")
_ENDS = ",".join(["([0-9]{1,4})"] * 4)
_MARK = re.compile(rf"L{_ENDS},([0-9])|N{_ENDS}")
# The solver's flag, and a lock, which says only that the player thought an island finished.
_NO_FACT = re.compile(r"S|M[0-9]+,[0-9]+|")


class _Record(NamedTuple):
    key: str
    value: str
    place: Place


def read(text: str, options: Options) -> Puzzle:
    fields: dict[str, _Record] = {}
    states = []
    for record in _records(text):
        if record.key in _STATE_KEYS:
            states.append(record)
        elif record.key == "SAVEFILE" and fields:
            raise InputError("a second save file starts here; give one at a time", record.place[0])
        else:
            fields[record.key] = record
    if (game := _required(fields, "GAME")).value != "Bridges":
        raise InputError(f"this is a saved game of {game.value[:30]}, not of Bridges", *game.place)
    parameters = fields.get("CPARAMS") or _required(fields, "PARAMS")
    draft = empty_board(parameters.value, parameters.place)
    description = _required(fields, "DESC")
    add_islands(draft, description.value, description.place)
    # The game keeps the two apart: a bridge may be drawn over a cross, which shows again without it.
    bridges = dict.fromkeys(draft.pairs(), 0)
    crosses: set[Pair] = set()
    for number, state in enumerate(states[: _moves_made(fields, len(states))], 1):
        _play(draft, bridges, crosses, state, number)
    return draft.finish(options.max_bridges)


def _records(text: str) -> Iterator[_Record]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        if not (match := _RECORD.match(line)):
            raise InputError("expected a record of a save file, as KEY:length:value", number, 1)
        value, place = line[match.end() :].rstrip(), (number, match.end() + 1)
        if match[1] in (*_STATE_KEYS, "DESC", "CPARAMS", "STATEPOS") and len(value) != int(match[2]):
            cause = f"{match[1]} should have {match[2]} characters, but has {len(value)}; the file is damaged"
            raise InputError(cause, *place)
        yield _Record(match[1], value, place)


def _required(fields: dict[str, _Record], key: str) -> _Record:
    if key not in fields:
        raise InputError(f"the save file has no {key} record; was it cut short?")
    return fields[key]


def _moves_made(fields: dict[str, _Record], recorded: int) -> int:
    """The file goes on to list the moves that were undone."""
    position = _required(fields, "STATEPOS")
    if not re.fullmatch("[1-9][0-9]{0,8}", position.value):
        raise InputError("STATEPOS should be a number from 1", *position.place)
    if (made := int(position.value) - 1) > recorded:
        cause = f"the game stands at move {made}, but the file has {recorded}; was it cut short?"
        raise InputError(cause, *position.place)
    return made


def _play(draft: Draft, bridges: dict[Pair, int], crosses: set[Pair], state: _Record, number: int) -> None:
    if state.key == "RESTART":
        bridges.update(dict.fromkeys(draft.marks, 0))
        crosses.clear()
        draft.marks.clear()
        return
    offset = 0
    for part in state.value.split(";"):
        place = shifted(state.place, offset)
        offset += len(part) + 1
        if _NO_FACT.fullmatch(part):
            continue
        if not (match := _MARK.fullmatch(part)):
            raise InputError(f"{part[:30]!r} is not a move of Bridges", *place)
        x1, y1, x2, y2, *count = (int(group) for group in match.groups() if group)
        if (pair := ordered_pair((x1, y1), (x2, y2))) not in bridges:
            raise InputError(f"move {number}, {part}, does not join two neighbouring islands", *place)
        if count:
            bridges[pair] = count[0]
        else:
            crosses ^= {pair}
        before = draft.marks.get(pair, 0)
        after = bridges[pair] or (CROSS if pair in crosses else 0)
        if after == 0:
            draft.marks.pop(pair, None)
        elif after != before:
            draft.add_mark(pair, after, place)
            earlier = draft.history.get(pair, {}) if before else {}
            draft.history[pair] = {after: number} | {n: at for n, at in earlier.items() if 0 < n <= after}
