"""`generate`."""

import os
import re
import secrets
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from hashi_tutor import formats
from hashi_tutor.cli import batch, inputs, options, terminal
from hashi_tutor.errors import GenerationError, InputError, OutputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle

_Maker = Callable[..., AnyPuzzle]

_SIZE = "9x9"
_MOST_PUZZLES = 100_000
# After this many repeats in a row, a board is taken to have no more puzzles in it.
_MOST_REPEATS = 50
_OPTIONS_OF = {
    "size": ("density", "max_bridges", "symmetry"),
    "web": ("hub", "unknown"),
    "layout": ("max_bridges",),
}
_WITHOUT_MARKS = ("tatham", "puzzlink")


def generate(
    size: Annotated[
        str | None, Option("--size", metavar="WxH", help="A grid, such as 11x9.", show_default=_SIZE)
    ] = None,
    web: Annotated[str | None, Option("--web", metavar="RINGSxSPOKES", help="A web, such as 3x8.")] = None,
    layout: Annotated[
        str | None, Option("--layout", metavar="PUZZLE", help='Your own islands. Each "?" gets a number.')
    ] = None,
    rule: Annotated[str | None, Option("--rule", metavar="RULE", help="The hardest rule needed.")] = None,
    level: Annotated[str | None, Option("--level", metavar="LEVEL", help="Or that rule's level.")] = None,
    stops: Annotated[
        int | None, Option("--stops", help="How many steps are above easy.", show_default="by level and size")
    ] = None,
    symmetry: Annotated[
        Literal["turn", "mirror", "both"] | None, Option("--symmetry", help="Of the islands' places.")
    ] = None,
    seed: Annotated[int | None, Option("--seed", help="The same seed gives the same puzzles.")] = None,
    count: Annotated[int, Option("--count", min=1, max=_MOST_PUZZLES, help="How many, all different.")] = 1,
    drill: Annotated[bool, Option("--drill", help="Solve each up to where that rule is needed.")] = False,
    density: Annotated[
        float | None, Option("--density", help="The share of cells that are islands.", show_default="0.33")
    ] = None,
    max_bridges: options.MaxBridges = None,
    hub: Annotated[bool, Option("--hub", help="Give a web a knot at its centre.")] = False,
    unknown: Annotated[
        float | None, Option("--unknown", help='The share of knots that show "?".', show_default="0.15")
    ] = None,
    as_json: options.Json = False,
    to: Annotated[
        str | None, Option("--to", metavar="FORMAT", help="json, text, tatham, puzzlink or pzprv3.")
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="DIR", help="Write one file a puzzle.", readable=False)
    ] = None,
    time_limit: options.TimeLimit = DEFAULT_TIME_LIMIT,
    jobs: options.Jobs = 0,
) -> None:
    """Make puzzles that have one solution and need just the rule or level asked for."""
    boards = {"size": size, "web": web, "layout": layout}
    extras = {"density": density, "max_bridges": max_bridges, "symmetry": symmetry}
    maker, shape = _maker(boards, extras | {"hub": hub or None, "unknown": unknown})
    make = partial(maker, rule=rule, level=level, stops=stops, drill=drill, time_limit=time_limit)
    to = _format(to, as_json, drill)
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        terminal.note(f"Using --seed {seed}")
    stem = "-".join(filter(None, (shape, rule or level, "drill" * drill)))
    for index, (used, puzzle) in enumerate(_different(make, seed, count, _most_seeds(rule, level), jobs)):
        written_as, text = _written(puzzle, to)
        is_listed = count > 1 and output is None and written_as in ("text", "pzprv3")
        if is_listed or (drill and written_as == "text"):
            heading = ", ".join(filter(None, (puzzle.title, f"seed {used}")))
            text = f"== {heading}\n{text}"
        if output is not None:
            path = output / f"{stem}-{used}.{'json' if written_as == 'json' else 'txt'}"
            _save(path, text)
            terminal.show(text if as_json else f"Wrote {terminal.printable(str(path))}")
        else:
            terminal.show("\n" * (index > 0 and to in (None, "text", "pzprv3")) + text)


def _maker(boards: dict[str, str | None], extras: dict[str, Any]) -> tuple[_Maker, str]:
    """The generator with its board's options filled in, and a name for that board."""
    from hashi_tutor import generator

    (flag, value), *others = [each for each in boards.items() if each[1] is not None] or [("size", _SIZE)]
    if others:
        raise InputError(f"give either --{flag} or --{others[0][0]}")
    given = {name: extra for name, extra in extras.items() if extra is not None}
    if odd := [name for name in given if name not in _OPTIONS_OF[flag]]:
        raise InputError(f"--{odd[0].replace('_', '-')} does not go with --{flag}")
    if flag == "layout":
        reading = inputs.Reading(max_bridges=given.get("max_bridges"))
        return partial(generator.fill_layout, reading.read_one(inputs.source(value or ""))), flag
    if not (match := re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", value or "")):
        raise InputError(f"--{flag} takes two numbers with an x between, such as 7x9, not {value!r:.40}")
    first, second = map(int, match.groups())
    maker: _Maker = generator.generate_web if flag == "web" else generator.generate
    return partial(maker, first, second, **given), f"{'web-' * (flag == 'web')}{first}x{second}"


def _most_seeds(rule: str | None, level: str | None) -> int | None:
    """Each seed of an extreme puzzle takes the next stored core, and none may come twice."""
    from hashi_tutor.generator.cores import stored_cores
    from hashi_tutor.generator.target import target_of

    return len(stored_cores()) if target_of(rule, level).is_extreme else None


def _format(to: str | None, as_json: bool, drill: bool) -> str | None:
    """Checked before the search, which may be long."""
    if to is not None and to not in formats.WRITE_FORMATS:
        raise InputError(
            f"there is no format {to!r} to write; choose from {', '.join(formats.WRITE_FORMATS)}"
        )
    if as_json and to not in (None, "json"):
        raise InputError(f"give --json or --to {to}, not both")
    if drill and to in _WITHOUT_MARKS:
        raise InputError(f"{to} cannot hold a drill's marks; use --to json, --to text or --to pzprv3")
    return "json" if as_json else to


def _different(
    make: _Maker, seed: int, count: int, most_seeds: int | None, jobs: int
) -> Iterator[tuple[int, AnyPuzzle]]:
    """Puzzles from this seed on, passing over any with the fingerprint of an earlier one."""
    from hashi_tutor.teaching.fingerprint import fingerprint

    seen: set[str] = set()
    repeats, end = 0, seed + (most_seeds or _MOST_PUZZLES * _MOST_REPEATS)
    while missing := count - len(seen):
        if not (seeds := range(seed, seed := min(seed + missing, end))):
            cause = "each extreme puzzle is built around a stored core, and no other is left"
            raise GenerationError(f"made {len(seen)} of {count}: {cause}")
        for used, puzzle in zip(seeds, batch.mapped(partial(_seeded, make), seeds, jobs), strict=True):
            if isinstance(puzzle, GenerationError):
                raise GenerationError(f"made {len(seen)} of {count}, then {puzzle}") if seen else puzzle
            repeats = repeats + 1 if (key := fingerprint(puzzle)) in seen else 0
            if repeats == _MOST_REPEATS:
                raise GenerationError(f"made {len(seen)} of {count}, then only repeats; try a larger board")
            if not repeats:
                seen.add(key)
                yield used, puzzle


def _seeded(make: _Maker, seed: int) -> AnyPuzzle | GenerationError:
    """Raising in a worker would lose the puzzles that it had made but not yet sent."""
    try:
        return make(seed=seed)
    except GenerationError as error:
        return error


def _written(puzzle: AnyPuzzle, to: str | None) -> tuple[str, str]:
    """A format and the puzzle in it. With none asked for, it is text wherever that loses nothing."""
    try:
        return to or "text", formats.convert(puzzle, to or "text")
    except OutputError:
        if to:
            raise
        terminal.note('This drill has an "at most" mark, which text cannot hold, so it is given as JSON.')
        return "json", formats.convert(puzzle, "json")


def _save(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text + "\n")
    except OSError as error:
        if isinstance(error, FileExistsError) and os.path.lexists(path):
            raise OutputError(f"{path} is already there; choose another folder or seed") from None
        raise OutputError(f"{path} cannot be written: {error.strerror}") from None
