// A drill: its task, the verdict on each move, and the way on.

import { freshSeed } from "../dialogs/maker.js";
import { button, byId, fill, html, levelChip } from "../lib/dom.js";
import { report, toast } from "../lib/notices.js";
import { Latest, ask, wasDropped } from "../lib/transport.js";
import { layoutOf } from "../saved/opening.js";
import { MASTERY, drillsDone, masteryDots, noteDrill } from "./course.js";
import { ladder } from "./ladder.js";

// Taps cycle through marks that the player does not mean, so the verdict waits this long.
const PAUSE = 350;
const REASONING = 3;
const TASK = "Find where that applies, and mark what follows: a bridge, a cross (×) or “at most one” (≤1).";
const TONES = { right: "good", other: "hint", wrong: "bad" };

export async function dealDrill(id, signal) {
  const wish = { kind: "drill", rule: id, seed: freshSeed() };
  return { ...(await aboutRule(id)), layout: await ask("puzzles/generated", wish, signal) };
}

/** The drill that an address names: `open` itself if it is that one, or null if it cannot be read. */
export async function drillAt(place, open, signal) {
  if (open?.rule.id === place.drill && open.start.puzzle === place.puzzle) return open;
  try {
    return { ...(await aboutRule(place.drill)), layout: await layoutOf(place, signal) };
  } catch (error) {
    if (wasDropped(error) || error.isUnreachable) throw error;
    toast(`This drill cannot be opened. ${error.message}`);
    return null;
  }
}

async function aboutRule(id) {
  const rules = await ladder();
  const index = rules.findIndex((rule) => rule.id === id);
  if (index < 0) throw new Error("There is no such rule.");
  return { rule: rules[index], next: rules[index + 1] };
}

export class Practice {
  #latest = new Latest();
  #timer;
  #isUnaided = true;
  #isDone = false;
  #game;
  #tutor;
  #go;

  constructor(game, tutor, go) {
    this.#game = game;
    this.#tutor = tutor;
    this.#go = go;
    byId("drill-lesson").onclick = () => go.learn(game.drill.rule.id);
    byId("skip").onclick = byId("next-drill").onclick = () => go.practise(game.drill.rule.id);
  }

  start({ rule, next, layout }) {
    const game = this.#game;
    [this.#isUnaided, this.#isDone] = [true, false];
    game.load(layout);
    game.start({ drill: { rule, next, start: game.question() } });
    this.#title();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#latest.renew();
    byId("ask").classList.remove("answered");
  }

  /** Shows the task, or the verdict on what is marked. */
  look() {
    const { rule } = this.#game.drill;
    if (!this.#game.ownLinks().length) {
      return this.#tutor.tell({ tone: "task", heading: "Your turn", text: `${rule.summary}\n${TASK}` });
    }
    this.#tutor.showPosition();
    const judge = () => ask("practice/judgement", this.#question(), this.#latest.renew());
    this.#timer = setTimeout(() => judge().then((answer) => this.#tell(answer), report), PAUSE);
  }

  askHint(level, signal) {
    return ask("practice/advice", { ...this.#question(), level }, signal);
  }

  noteHint({ level }) {
    if (level >= REASONING) this.#isUnaided = false;
  }

  #question() {
    const game = this.#game;
    const made = game.ownLinks().map((link) => {
      const [min, max] = game.bounds(link);
      return { a: link.a, b: link.b, min, max };
    });
    return { ...game.drill.start, rule: game.drill.rule.id, marks_made: made };
  }

  #tell({ verdict, done, lead, folded, leads, panels }) {
    // The first sentence is the verdict.
    const [, heading, text] = lead.match(/^(.*?\.|.*)\s*(.*)$/s);
    if (verdict === "wrong") this.#isUnaided = false;
    const offers = [verdict !== "right" && button("Try again", () => this.#game.clear())];
    const told = { tone: TONES[verdict], heading, text, folded, leads, panels, opensAt: -1, offers };
    this.#tutor.tell({ ...told, ...(verdict === "right" && done && this.#finish()) });
  }

  #finish() {
    const { rule, next } = this.#game.drill;
    if (this.#isUnaided && !this.#isDone) noteDrill(rule.id);
    this.#isDone = true;
    this.#title();
    const hadFocus = byId("ask").contains(document.activeElement);
    byId("ask").classList.add("answered");
    if (hadFocus) byId("next-drill").focus();
    const left = MASTERY - drillsDone(rule.id);
    const needed = this.#isUnaided ? `${left} more` : `Get ${left} right first time, unaided,`;
    const look = { class: !left && "primary" };
    return {
      preface: html("p", { class: "quiet" }, left ? `${needed} to master this rule.` : "You have mastered this rule."),
      offers: [next && button(`Next lesson: ${next.name}`, () => this.#go.learn(next.id), look)],
    };
  }

  #title() {
    const { rule } = this.#game.drill;
    fill(byId("drill-title"), `Practice: ${rule.name}`);
    fill(byId("drill-standing"), levelChip(rule.level), masteryDots(rule.id));
  }
}
