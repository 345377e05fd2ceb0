"""A verdict under pressure: a short time limit, Ctrl-C, and a caller's slip."""

import math
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from hashi_tutor import InputError, check, generate, hint, parse, rate, solve
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.teaching.attempt import Attempt
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.sat import Solver
from tests.boards import SMALL


def block(side, number):
    return parse("\n".join([number * side] * side))


def test_a_large_loose_board_has_its_verdict_before_any_hard_rule_is_tried():
    indexed = IndexedPuzzle(block(14, "3"))

    def too_slow(position, islands):
        raise OutOfTimeError

    rules = [rule._replace(find=too_slow) if rule.level == "hard" else rule for rule in RULES.values()]
    attempt = Attempt(Position(indexed.board), indexed.places, rules, math.inf)
    attempt.finish()
    assert (attempt.verdict, attempt.stopped) == ("multiple", "time")


def test_a_huge_board_is_not_even_encoded_past_the_time_limit(monkeypatch):
    board = IndexedPuzzle(block(60, "2")).board
    monkeypatch.setattr(time, "monotonic", count().__next__)
    with pytest.raises(OutOfTimeError):
        Solver(board, deadline=0.5)


_INTERRUPTED = """
import os, signal, subprocess, sys
from hashi_tutor import check, parse
from hashi_tutor.teaching.verdicts.sat import Solver
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle

# No ring can take in an odd number of cells, which SAT is very slow to see.
solver = Solver(IndexedPuzzle(parse("\\n".join(["2" * 23] * 23))).board, float("inf"))
for _ in range(3):
    try:
        subprocess.Popen(["sh", "-c", f"sleep 0.2; kill -INT {os.getpid()}"])
        solver.find()
    except KeyboardInterrupt:
        print(signal.SIGINT in signal.pthread_sigmask(signal.SIG_BLOCK, []))
"""


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="sends itself POSIX signals")
def test_ctrl_c_works_again_and_again_inside_sat():
    code = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + _INTERRUPTED
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=100)
    assert (ran.returncode, ran.stdout.split()) == (0, ["False"] * 3), ran.stderr


@pytest.mark.parametrize("function", [solve, check, rate, hint])
@pytest.mark.parametrize(
    ("given", "words"),
    [("5x3m2:4a4a1e3a3a1", "not str; .* parse"), (Path("a.txt"), "load"), (None, "NoneType")],
)
def test_only_a_puzzle_is_taken(function, given, words):
    with pytest.raises(InputError, match=words):
        function(given)


def test_a_result_in_place_of_its_puzzle():
    with pytest.raises(InputError, match=r"not Check; pass its \.puzzle"):
        rate(check(SMALL))


@pytest.mark.parametrize("options", [{"time_limit": "5"}, {"rules": 3}, {"rules": [3]}, {"max_level": 2}])
def test_an_option_of_the_wrong_type(options):
    with pytest.raises(InputError):
        solve(SMALL, **options)


@pytest.mark.parametrize(
    "options", [{"width": "7"}, {"rule": 3}, {"level": 3}, {"density": "x"}, {"seed": ""}]
)
def test_a_request_of_the_wrong_type(options):
    with pytest.raises(InputError):
        generate(**{"width": 7, "height": 7, **options})
