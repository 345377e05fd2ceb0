"""A puzzle solved up to the moment when a rule is the next step."""

from typing import TypeVar

from hashi_tutor.puzzle import Puzzle, WebPuzzle
from hashi_tutor.rules.ladder import LADDER, RANK
from hashi_tutor.rules.position import Position
from hashi_tutor.rules.pursuit import check_time
from hashi_tutor.teaching.attempt import Attempt
from hashi_tutor.teaching.chart import Chart

P = TypeVar("P", Puzzle, WebPuzzle)


def drill_of(puzzle: P, rule_id: str, deadline: float) -> P | None:
    """The position just before the walkthrough first uses this rule, or None if it never does.

    Every bound is marked, even the obvious ones, or an easier rule would come first to mark it.
    """
    chart = Chart(puzzle)
    attempt = Attempt(
        Position(chart.board), chart.places, LADDER[: max(RANK[rule_id], RANK["isolated-pair"]) + 1], deadline
    )
    attempt.finish()
    check_time(deadline)
    position = Position(chart.board)
    for turn in attempt.turns:
        if turn.deduction.rule == rule_id:
            links = (
                chart.link(link, position.low[link], position.high[link])
                for link in chart.links_in_order(range(len(position.low)))
            )
            return puzzle.with_links(link for link in links if link.min or link.max < chart.board.cap)
        for change in turn.deduction.changes:
            position.narrow(*change)
    return None
