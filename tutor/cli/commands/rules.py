"""`rules`."""

from typing import Annotated

from typer import Argument

from hashi_tutor.cli import options, terminal
from hashi_tutor.teaching.options import named_rule
from hashi_tutor.words.voice import general_voice, list_rules


def rules(
    rule: Annotated[str | None, Argument(metavar="[RULE]", help="The id of one rule to explain.")] = None,
    as_json: options.Json = False,
) -> None:
    """List the ladder of rules, easiest first, or explain one."""
    voice = general_voice()
    described = list_rules() if rule is None else [voice.describe(named_rule(rule))]
    if as_json:
        terminal.show("\n".join(map(terminal.as_json, described)))
    elif rule is None:
        terminal.show(
            terminal.table((each.id, each.level, each.family_name, each.summary) for each in described)
        )
    else:
        (one,) = described
        lesson = voice.say("hints", "lesson", one.id)
        family = "" if one.family == one.id else voice.say("ideas", "case_of", one) + "\n\n"
        terminal.show(
            terminal.prose(f"{one.name} ({one.level})\n\n{family}{one.idea}\n\n{one.spot}\n\n{lesson}")
        )
