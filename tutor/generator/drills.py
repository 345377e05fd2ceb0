"""Positions in which a given rule is the next step."""

import math

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.target import CLOSING_RULES
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.rules.ladder import LADDER, RULES
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.position import Bound, Position
from hashi_tutor.rules.techniques import crossing_block
from hashi_tutor.teaching.attempt import Attempt
from hashi_tutor.teaching.engine import Engine
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle


def drill_of(puzzle: AnyPuzzle, rule_id: str, deadline: float) -> AnyPuzzle | None:
    """The position just before the walkthrough first uses this rule, or None if it never does.

    Every bound is marked, even the obvious ones, or an easier rule would come first to mark it.
    """
    indexed = IndexedPuzzle(puzzle)
    position = Position(indexed.board)
    for turn in _solved(indexed, deadline).turns:
        if turn.deduction.rule == rule_id:
            return _marked(indexed, position.bounds())
        for change in turn.deduction.changes:
            position.narrow(*change)
    return None


def closing_drill(puzzle: AnyPuzzle, rule_id: str, dice: Dice, deadline: float) -> AnyPuzzle | None:
    """A few true bridges that close other links: one that crosses some, or all those of one island."""
    indexed = IndexedPuzzle(puzzle)
    board, bridges = indexed.board, _solved(indexed, deadline).solutions[0]
    if rule_id == crossing_block.ID:
        options = [
            [(link, 1, board.cap)]
            for link, ends in enumerate(board.ends)
            # A finished island would come first.
            if bridges[link] and board.crossing[link] and all(board.numbers[end] != 1 for end in ends)
        ]
    else:
        options = [
            [(link, bridges[link], board.cap) for link, _ in links]
            for links in board.around
            if not all(bridges[link] for link, _ in links)
        ]
    return _marked(indexed, dice.pick(options)) if options else None


def closed(puzzle: AnyPuzzle) -> AnyPuzzle:
    """The position with every link closed that a finished island or a bridge across it closes."""
    indexed = IndexedPuzzle(puzzle)
    position = Position(indexed.board, indexed.bounds(puzzle.links))
    Engine(position, [RULES[rule] for rule in CLOSING_RULES], indexed.places, math.inf, cites=False).run()
    return _marked(indexed, position.bounds())


def _solved(indexed: IndexedPuzzle, deadline: float) -> Attempt:
    attempt = Attempt(Position(indexed.board), indexed.places, LADDER, deadline, cites=False)
    attempt.finish()
    check_time(deadline)
    return attempt


def _marked(indexed: IndexedPuzzle, bounds: list[Bound]) -> AnyPuzzle:
    marks = {
        link: indexed.link(link, low, high) for link, low, high in bounds if low or high < indexed.board.cap
    }
    return indexed.puzzle.with_links(marks[link] for link in indexed.links_in_order(marks))
