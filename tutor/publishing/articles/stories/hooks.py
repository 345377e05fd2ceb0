"""What a story says first: its title, and what makes the puzzle interesting. Every claim is counted."""

from collections import Counter
from functools import partial

from hashi_tutor.publishing.articles.stories.moments import SILENT, bridges
from hashi_tutor.publishing.articles.stories.plot import Story
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.rules.techniques import sealed_group
from hashi_tutor.words.facts import LONGEST_LIST, spotlight
from hashi_tutor.words.voice import Voice

_FILE = "article/hooks"


def title(story: Story, voice: Voice) -> str:
    say, told = partial(voice.say, _FILE), story.walkthrough
    kind = say("web" if voice.facts.is_web else "grid", told.puzzle)
    if told.verdict == "none" and told.rating.verdict != "none":
        return say("went_wrong", kind)
    if told.verdict == "none":
        return say("leads_nowhere" if told.puzzle.links else "has_no_solution", kind)
    if told.verdict == "multiple":
        return say("has_several", kind)
    named = say("rated", kind, told.rating.level) if told.rating.level else say("unrated", kind)
    if told.stopped:
        return say("starting", named)
    if told.puzzle.links or not story.key:
        return say("finishing" if told.puzzle.links else "solving", named)
    crux = story.key.step
    if crux.level == "easy":
        crux = max(story.steps.values(), key=lambda step: list(RULES).index(step.rule))
    return say("with_crux", say("crux", RULES[crux.rule].family, (spotlight(crux) or crux.focus)[0]), named)


def hook(story: Story, voice: Voice) -> str:
    say, told = partial(voice.say, _FILE), story.walkthrough
    it = say("position" if told.puzzle.links else "puzzle")
    end = story.contradiction and story.contradiction.dead_end
    if told.verdict == "none" and told.rating.verdict != "none":
        return say("wrong_marks")
    if story.contradiction and end and end.kind == "odd":
        return say("odd_sum", it)
    if story.contradiction and end and len(end.group) <= LONGEST_LIST:
        return say("local_trouble", it, story.contradiction.focus[0])
    if told.verdict == "none":
        return say("unsolvable", it)
    if told.verdict == "multiple":
        return say("ambiguous" if story.bridges else "ambiguous_at_once", it, story.bridges)
    if told.stopped:
        return say("a_start" if story.bridges else "no_start", it, story.bridges)
    if not story.bridges:
        return say("nothing_left")
    whole = say("bridges_left" if told.puzzle.links else "all_bridges", story.bridges)
    macro, *facts = _hard_hook(story) if story.harder else _easy_hook(story)
    return say(str(macro), it, whole, *facts)


def _easy_hook(story: Story) -> tuple[object, ...]:
    if pairs := story.pairs:
        return ("several_twists", len(pairs)) if pairs[1:] else ("one_twist", pairs[0].focus[0])
    built: Counter[str] = Counter()
    for step in story.steps.values():
        if step.rule not in SILENT:
            built[RULES[step.rule].family] += bridges([step])
    return ("one_idea",) if len(built) == 1 else ("two_ideas", max(built.values()))


def _hard_hook(story: Story) -> tuple[object, ...]:
    harder, total, start, told = story.harder, story.bridges, story.head_start, story.walkthrough
    if not story.key or not story.is_stalled(harder[0]):
        return "plain", len(harder)
    key, stops = story.key.step, len(harder)
    at = (spotlight(key) or key.focus)[0]
    # Only the rating, or the easiest path, shows that no pattern would have done.
    is_beyond_patterns = not told.puzzle.links and told.rating.level == key.level
    if (
        (trials := [step for step in harder if RULES[step.rule].kind == "trial"])
        and key.chain
        and (is_beyond_patterns or key.stuck)
    ):
        return "needs_trials", len(trials), start
    if not start:
        return ("no_way_in",)
    if stops == 1:
        return "one_step", at, start
    if 4 * (worth := bridges([key]) + story.key.unlocked) >= total:
        return "one_good_idea", stops, at, worth
    if stops > 2 and sum(step.level == key.level for step in harder) == 1:
        return "one_crux", stops, at
    if 3 * start >= 2 * total:
        return "late_sting", stops, start, total - start
    if stops > 2 and all(step.rule == sealed_group.ID for step in harder):
        return "same_trap", stops
    return ("early_fight" if 4 * start <= total else "stop_and_think"), stops, start
