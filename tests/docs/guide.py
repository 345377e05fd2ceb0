"""The parts of the manual that the product writes. Refresh them with `python -m tests.docs.guide`."""

from hashi_tutor import list_rules, solve
from hashi_tutor.painting.pictures import picture
from hashi_tutor.publishing.articles.lessons import lesson_files
from hashi_tutor.publishing.articles.walkthroughs import article_files
from hashi_tutor.rules.ladder import FAMILIES
from hashi_tutor.saving import save_folder
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.scenes.style import Style
from tests.boards import HARBOUR, ROOT

DOCS = ROOT / "docs"

INTRODUCTION = """\
# Techniques

There are only a few ideas in Hashi, and each rule of the tutor is a case of one. Each link leads to an
illustrated lesson with an exercise, as `hashi-tutor lesson` writes it. If Hashi is new to you, start with
[the rules of the game](techniques/basics/index.md). [The example article](example/index.md) shows several
ideas at work on one puzzle.

A *pattern* can be seen in the position as it stands. A *trial* tries a bridge and follows what that forces.
`hashi-tutor rules` lists the same rules as a ladder, easiest first, which is the order that ratings go by.
"""


def section(cases):
    first = cases[0]
    rows = (
        f"| [{r.name}](techniques/{r.id}/index.md) | `{r.id}` | {r.level} | {r.kind} | {r.summary} |\n"
        for r in cases
    )
    head = "| Rule | Id | Level | Kind | What it says |\n|---|---|---|---|---|\n"
    return f"\n## {first.family_name}\n\n{first.family_summary}\n\n{head}{''.join(rows)}"


def generated_files():
    rules = list_rules()
    sections = [section([rule for rule in rules if rule.family == family]) for family in FAMILIES]
    articles = {
        f"techniques/{topic}": lesson_files(topic) for topic in ("basics", *(rule.id for rule in rules))
    }
    articles["example"] = article_files(solve(HARBOUR, path="clearest"))
    files = {
        f"{folder}/{name}": content
        for folder, article in articles.items()
        for name, content in article.items()
        if name.endswith((".png", ".md"))
    }
    stage, step = readme_step()
    files["images/step.png"] = picture(stage.panels(step)[0], Style(scale=0.75), "png")
    return files | {"techniques.md": (INTRODUCTION + "".join(sections)).encode()}


def readme_step():
    stage = StepScenes(HARBOUR)
    for step in solve(HARBOUR, path="clearest").steps:
        if step.rule == "sealed-group":
            return stage, step
        stage.take(step)
    raise AssertionError("the sample no longer needs a sealed group")


if __name__ == "__main__":
    save_folder(DOCS, "lesson", generated_files())
