// The lessons: a list that shows what is mastered, and one lesson's page.

import { button, byId, fill, html, levelChip, withArticle } from "../lib/dom.js";
import { theme } from "../lib/theme.js";
import { Latest, ask, wasDropped } from "../lib/transport.js";
import { isMastered, levelToPlay, masteryDots, ruleToLearn } from "./course.js";
import { ladder } from "./ladder.js";

const BASICS = { id: "basics", name: "How to play", summary: "Start here." };

export class Lessons {
  #latest = new Latest();
  #go;
  // An empty topic is the list alone, which is all that a narrow screen then shows.
  topic = "";

  constructor(go) {
    this.#go = go;
    byId("all-lessons").onclick = () => go.learn("");
    byId("practise").onclick = () => (this.#shown === BASICS.id ? go.make("easy") : go.practise(this.topic));
  }

  get #shown() {
    return this.topic || BASICS.id;
  }

  async show(topic = this.topic) {
    const signal = this.stop();
    const status = byId("lesson-status");
    this.topic = topic;
    const shown = this.#shown;
    byId("learn").classList.toggle("reading", Boolean(topic));
    byId("practise").textContent = shown === BASICS.id ? "Play an easy puzzle" : "Practise this";
    fill(status, "Preparing the lesson…");
    fill(byId("lesson-page"));
    try {
      this.#list(await ladder(), shown);
      const lesson = await ask("lessons/lesson", { topic: shown, theme: theme() }, signal);
      fill(byId("lesson-page"), html("iframe", { srcdoc: lesson.html, title: "Lesson", sandbox: "allow-same-origin" }));
      fill(status, shown !== BASICS.id && masteryDots(shown));
    } catch (error) {
      if (wasDropped(error)) return;
      const failure = () => [html("p", {}, error.message), button("Try again", () => this.show())];
      fill(status);
      fill(byId("lesson-page"), html("div", { class: "failure" }, failure()));
      if (!byId("topics").children.length) fill(byId("course"), failure());
    }
  }

  stop() {
    return this.#latest.renew();
  }

  #list(rules, current) {
    const focused = document.activeElement.dataset.topic;
    const entry = ({ id, name, level, summary }) => {
      const title = html("b", {}, name, level && [" ", levelChip(level)]);
      const words = [title, id !== BASICS.id && masteryDots(id), html("small", {}, summary)];
      return button(words, () => this.#go.learn(id), { "data-topic": id, "aria-current": id === current && "true" });
    };
    const ideas = [...new Set(rules.map((rule) => rule.family))].map((family) => {
      const cases = rules.filter((rule) => rule.family === family);
      const [{ family_name: name, family_summary: summary }] = cases;
      return [html("h2", {}, name), cases.length > 1 && html("p", { class: "idea" }, summary), cases.map(entry)];
    });
    fill(byId("topics"), entry(BASICS), ideas);
    [...byId("topics").children].find((each) => focused && each.dataset.topic === focused)?.focus();
    this.#suggest(rules);
  }

  #suggest(rules) {
    const [rule, level] = [ruleToLearn(rules), levelToPlay(rules)];
    const mastered = rules.filter(({ id }) => isMastered(id)).length;
    fill(
      byId("course"),
      html("p", {}, `${mastered} of ${rules.length} rules mastered`),
      html("progress", { value: mastered, max: rules.length, "aria-hidden": "true" }),
      rule && button(`Learn next: ${rule.name}`, () => this.#go.learn(rule.id), { class: "primary" }),
      button(`Play ${withArticle(level)} puzzle`, () => this.#go.make(level)),
    );
  }
}
