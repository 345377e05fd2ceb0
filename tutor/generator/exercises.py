"""Fresh exercises: a small board at a moment when one rule is the next step."""

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.drills import drill_of
from hashi_tutor.generator.grids import grow_grid
from hashi_tutor.generator.making import giving_up, search
from hashi_tutor.generator.requests import CLOSING_RULES, check_seed
from hashi_tutor.generator.stored import lesson_boards, turned
from hashi_tutor.generator.target import target_of
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.puzzle import Puzzle
from hashi_tutor.rules.ladder import NESTED_WHAT_IF
from hashi_tutor.teaching.choices import deadline_after, named_rule

# Width, height, islands and how many changes to try. Counting tries keeps the clock out of the choice.
_BOARDS = (7, 7, 14, 600), (9, 7, 18, 400), (9, 9, 23, 400), (11, 9, 27, 400)


def practice(rule: str, seed: int, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Puzzle:
    """A position with one solution whose next step is `rule`. The rarest rules get a stored one, turned."""
    named_rule(rule)
    check_seed(seed)
    deadline = deadline_after(time_limit)
    dice = Dice(seed, "practice", rule)
    target = target_of(None, "easy") if rule in CLOSING_RULES else target_of(rule, None)
    with giving_up(f"exercise for {rule}", time_limit):
        for width, height, islands, tries in (
            () if rule == NESTED_WHAT_IF.id else _BOARDS * (1 + 9 * (rule in CLOSING_RULES))
        ):
            network = grow_grid(width, height, islands, 2, dice, deadline)
            puzzle = search(network, target, dice, deadline, rule not in CLOSING_RULES, tries)
            if isinstance(puzzle, Puzzle) and rule in CLOSING_RULES:
                puzzle = drill_of(puzzle, rule, deadline)
            if isinstance(puzzle, Puzzle):
                return puzzle
    return turned(lesson_boards(rule)[1], seed)
