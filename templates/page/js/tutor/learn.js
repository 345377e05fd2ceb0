// The lessons: a list, and one lesson's page with its drill.

import { button, byId, fill, html, levelChip, whileBusy } from "../lib/dom.js";
import { ladder } from "./ladder.js";
import { freshSeed } from "../dialogs/maker.js";
import { report } from "../lib/notices.js";
import { Latest, ask, wasDropped } from "../lib/transport.js";
import { theme } from "../lib/theme.js";

const BASICS = { id: "basics", name: "How to play", summary: "Start here." };

export class Learn {
  #latest = new Latest();
  #drill = new Latest();
  #go;
  // An empty topic is the list alone, which is all that a narrow screen then shows.
  topic = "";

  constructor(go) {
    this.#go = go;
    byId("all-lessons").onclick = () => go.learn("");
    byId("practise").onclick = () => whileBusy(byId("practise"), () => this.#practise().catch(report));
  }

  async show(topic = this.topic) {
    const signal = this.stop();
    this.topic = topic;
    byId("learn").classList.toggle("reading", Boolean(topic));
    byId("lesson-status").textContent = "Preparing the lesson…";
    fill(byId("lesson-page"));
    try {
      await this.#list(topic || BASICS.id);
      await this.#read(topic || BASICS.id, signal);
      byId("lesson-status").textContent = "";
    } catch (error) {
      if (!wasDropped(error)) byId("lesson-status").textContent = error.message;
    }
  }

  stop() {
    this.#drill.renew();
    return this.#latest.renew();
  }

  async #list(current) {
    const list = byId("lessons");
    const entry = ({ id, name, summary }) =>
      button([html("b", {}, name), html("span", {}, summary)], () => this.#go.learn(id), { "data-topic": id });
    const levels = await ladder();
    if (!list.children.length) {
      fill(list, entry(BASICS), levels.map(([level, rules]) => [html("h2", {}, levelChip(level)), rules.map(entry)]));
    }
    for (const each of list.querySelectorAll("button")) each.ariaCurrent = each.dataset.topic === current || null;
  }

  async #read(topic, signal) {
    const lesson = await ask("lessons/lesson", { topic, theme: theme() }, signal);
    const frame = html("iframe", { srcdoc: lesson.html, title: "Lesson", sandbox: "allow-same-origin" });
    fill(byId("lesson-page"), frame);
  }

  async #practise() {
    const signal = this.#drill.renew();
    const rule = (await ladder()).flatMap(([, rules]) => rules).find(({ id }) => id === this.topic);
    const made = (wish) => ask("puzzles/generated", { ...wish, seed: freshSeed() }, signal);
    if (rule) this.#go.drill(await made({ kind: "drill", rule: rule.id }), rule);
    else this.#go.begin(await made({ kind: "grid", width: 7, height: 7, level: "easy" }));
  }
}
