"""Fresh exercises: a small board at a moment when one rule is the next step."""

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.drills import closing_drill
from hashi_tutor.generator.making import giving_up
from hashi_tutor.generator.networks.grids import grow_grid
from hashi_tutor.generator.requests import check_seed
from hashi_tutor.generator.searching import first
from hashi_tutor.generator.stored import lesson_boards, turned
from hashi_tutor.generator.target import CLOSING_RULES, Order, target_of
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.rules.ladder import NESTED_WHAT_IF
from hashi_tutor.teaching.options import deadline_after, named_rule

# Width, height, islands and how many changes to try. Counting tries keeps the clock out of the choice.
_BOARDS = (7, 7, 14, 600), (9, 7, 18, 400), (9, 9, 23, 400), (11, 9, 27, 400)


def practice(rule: str, seed: int, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Puzzle:
    """A position with one solution whose next step is `rule`. Failing a new one, a stored one, turned."""
    is_too_rare = named_rule(rule) == NESTED_WHAT_IF
    check_seed(seed)
    deadline, dice = deadline_after(time_limit), Dice(seed, "practice", rule)
    with giving_up(f"exercise for {rule}", time_limit):
        found = (
            None if is_too_rare else (_closing if rule in CLOSING_RULES else _needing)(rule, dice, deadline)
        )
    return found if isinstance(found, Puzzle) else turned(lesson_boards(rule)[1], seed)


def _needing(rule: str, dice: Dice, deadline: float) -> AnyPuzzle | None:
    for width, height, islands, tries in _BOARDS:
        network = grow_grid(width, height, islands, 2, dice, deadline)
        if found := first(network, Order(target_of(rule, None), None, True, deadline), dice, tries):
            return found.model_copy(update={"title": None, "drill": None})
    return None


def _closing(rule: str, dice: Dice, deadline: float) -> AnyPuzzle:
    width, height, islands, tries = _BOARDS[0]
    while True:
        network = grow_grid(width, height, islands, 2, dice, deadline)
        puzzle = first(network, Order(target_of(None, "easy"), None, False, deadline), dice, tries)
        if puzzle and (found := closing_drill(puzzle, rule, dice, deadline)):
            return found
