"""Our own figures. Each function yields lines of the report."""

import gc
import json
import re
import sys
import tempfile
import tracemalloc
from statistics import mean, median

from hashi_tutor import GenerationError, convert, generate, hint, rate, solve
from hashi_tutor.publishing.articles.walkthroughs import article_files
from hashi_tutor.records.step import length
from hashi_tutor.rules.ladder import LEVELS, RULES
from tests.benchmark.clocks import peak_megabytes, run, timed
from tests.painting.frame_speed import frame_times

COMMAND = sys.executable, "-m", "hashi_tutor"
BARE_PYTHON = sys.executable, "-c", "from pydantic import BaseModel; import jinja2, typer"
REQUESTS = [
    *({"level": level} for level in LEVELS[:-1]),
    *({"rule": rule} for rule in ("one-short-of-full", "isolated-pair", "connectivity-cut")),
]


def commands(paths):
    for command in ("check", "rate", "solve"):
        done = run(*COMMAND, command, "--json", "--jobs", 1, *paths)
        finished = sum(not json.loads(line).get("stopped", True) for line in done.output.splitlines())
        yield f"{command}: {finished} of {len(paths)} finished in {done.seconds:.2f} s"


def teaching(puzzles):
    walkthroughs = list(map(solve, puzzles))
    chains = [[length(step) - 1 for step in each.steps if step.chain] for each in walkthroughs]
    lengths = sorted(steps for each in chains for steps in each) or [0]
    yield (
        f"{chains.count([])} of {len(puzzles)} need no what-if; {sum(map(len, chains))} chains, "
        f"median {median(lengths):g} steps, longest {lengths[-1]}"
    )
    patterns = sum(all(RULES[step.rule].kind == "pattern" for step in each.steps) for each in walkthroughs)
    yield f"{patterns} of {len(puzzles)} need patterns only"


def articles(puzzles):
    """Words leave out alt text and addresses."""
    words, figures, longest, seconds = [], [], 0, []
    for puzzle in puzzles:
        if puzzle.kind == "grid" and max(puzzle.width, puzzle.height) <= 17:
            spent, files = timed(lambda puzzle=puzzle: article_files(solve(puzzle, path="clearest")))
            text, count = re.subn(r"!\[.*?\]\(.*?\)", "", files["index.md"].decode())
            sentences = re.split(r"[.?!]\**\s|\n", re.sub(r"\]\(.*?\)", "", text))
            lengths = [sum(any(map(str.isalnum, word)) for word in each.split()) for each in sentences]
            words.append(sum(lengths))
            figures.append(count)
            longest = max(longest, *lengths)
            seconds += [spent] * (puzzle.width == puzzle.height == 13)
    if words:
        yield (
            f"{len(words)} of up to 17x17: median {median(words):g} words and {median(figures):g} figures, "
            f"most {max(words)} words, longest sentence {longest}"
        )
    if seconds:
        yield f"{len(seconds)} of 13x13: solved and written in a median {median(seconds):.2f} s"


def hints(paths, puzzles):
    asking = *COMMAND, "hint", paths[0]
    rounds = [(run(*BARE_PYTHON).seconds, run(*asking).seconds, _uncached(asking)) for _ in range(21)]
    bare, ours, first = map(median, zip(*rounds, strict=True))
    yield f"a whole process: {ours:.2f} s, {ours / bare:.2f}x a Python that imports only our libraries"
    yield f"before the templates are cached: {first:.2f} s, {first / bare:.2f}x"
    times, lengths = [], []
    for puzzle in puzzles[::10]:
        marks = {}
        while True:
            seconds, advice = timed(hint, puzzle.with_links(marks.values()))
            if advice.status != "hint":
                break
            times.append(1000 * seconds)
            lengths.append(len(advice.steps))
            marks.update({(link.a, link.b): link for link in advice.draw})
    times.sort()
    yield (
        f"{len(times)} in-process, through every tenth puzzle: median {median(times):.1f} ms, "
        f"99% within {times[int(0.99 * (len(times) - 1))]:.1f} ms, slowest {times[-1]:.0f} ms; "
        f"{mean(lengths):.1f} steps a hint"
    )


def frames():
    for name, lanczos in (("Lanczos", True), ("box", False)):
        ours, afresh = frame_times(lanczos=lanczos)
        yield f"17x17: {1000 * ours:.1f} ms, {afresh / ours:.1f}x faster than afresh at 3x ({name} filter)"


def scaling(folder):
    for level in ("easy", "medium"):
        small, large = (
            _cost([generate(n, n, level=level, seed=seed) for seed in range(3)]) for n in (20, 63)
        )
        ratios = "{:.1f}x the islands takes {:.1f}x the time and {:.1f}x the memory"
        yield f"solve, {level}: " + ratios.format(
            *(big / little for big, little in zip(large, small, strict=True))
        )
    puzzle = folder / "large.txt"
    puzzle.write_text(convert(generate(40, 60, level="medium", seed=0), "text"), "utf-8")
    done = run(*COMMAND, "explain", puzzle, "-o", folder / "large")
    figures = len(list((folder / "large" / "frames").iterdir()))
    peak = peak_megabytes(*COMMAND, "explain", puzzle, "-o", folder / "again")
    yield f"explain, 40x60: {figures} figures in {done.seconds:.1f} s and {peak:.0f} MB"


def generator(count):
    for request in REQUESTS:
        times, met = [], 0
        for seed in range(count):
            try:
                seconds, puzzle = timed(generate, 9, 13, seed=seed, **request)
            except GenerationError:
                times.append(float("inf"))
                continue
            rating = rate(puzzle)
            times.append(seconds)
            met += request in ({"level": rating.level}, {"rule": rating.hardest_rule})
        (name,) = request.values()
        yield f"9x13 {name}: {met} of {count} as asked, median {median(times):.2f} s, most {max(times):.1f} s"
    for side, density in (100, 0.25), (100, None), (200, 0.25):
        seconds, puzzle = timed(generate, side, side, level="easy", density=density, seed=1)
        yield f"{side}x{side} easy, {len(puzzle.islands):,} islands: {seconds:.1f} s"


def _uncached(command):
    with tempfile.TemporaryDirectory() as empty:
        return run("env", f"TMPDIR={empty}", *command).seconds


def _cost(puzzles):
    """Islands, seconds and peak bytes, each summed over the puzzles."""
    seconds = sum(min(timed(solve, puzzle)[0] for _ in range(5)) for puzzle in puzzles)
    peaks = 0
    for puzzle in puzzles:
        # This empties Python's free lists, which would hide much of a small board's memory.
        gc.collect()
        tracemalloc.start()
        solve(puzzle)
        peaks += tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return sum(len(puzzle.islands) for puzzle in puzzles), seconds, peaks
