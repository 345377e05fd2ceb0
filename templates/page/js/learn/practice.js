// A drill: its task, the verdict on each move, and the way on.

import { freshSeed } from "../dialogs/maker.js";
import { button, byId, fill, html, levelChip } from "../lib/dom.js";
import { report, toast } from "../lib/notices.js";
import { Latest, ask, wasDropped } from "../lib/transport.js";
import { askToKeep } from "../saved/durability.js";
import { MASTERY, drillsDone, isSpent, masteryDots, noteDrill, setSpent } from "./course.js";
import { ladder } from "./ladder.js";

// Taps cycle through marks that the player does not mean, so the verdict waits this long.
const PAUSE = 350;
const REASONING = 3;
const TASKS = {
  bridge: "Find where that applies, and tap between two islands to build.",
  cross: "Find where that applies, and tap between two islands to cross out their link.",
  limit: "Find where that applies, and tap between two islands to mark their link “at most one”.",
};
const TONES = { right: "good", other: "hint", wrong: "bad" };

export async function dealDrill(id, signal) {
  const wish = { rule: id, seed: freshSeed() };
  return { ...(await aboutRule(id)), ...(await ask("practice/dealt", wish, signal)), isFresh: true };
}

/** The drill that an address names: `open` itself if it is that one, or null if it cannot be read. */
export async function drillAt(place, open, signal) {
  if (open?.rule.id === place.drill && open.start.puzzle === place.puzzle) return open;
  try {
    const question = { puzzle: place.puzzle, marks: place.marks, rule: place.drill };
    return { ...(await aboutRule(place.drill)), ...(await ask("practice/opened", question, signal)) };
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
  #isCounted = false;
  // How many moves had been made when they were last judged true, while the drill could still count.
  #trueAt = null;
  #game;
  #tutor;
  #go;

  constructor(game, tutor, go) {
    this.#game = game;
    this.#tutor = tutor;
    this.#go = go;
    byId("drill-lesson").onclick = () => go.learn(game.drill.rule.id);
    byId("next-lesson").onclick = () => go.learn(game.drill.next.id);
    byId("skip").onclick = byId("next-drill").onclick = () => go.practise(game.drill.rule.id);
  }

  start({ rule, next, layout, tool, isFresh }) {
    const game = this.#game;
    [this.#isCounted, this.#trueAt] = [false, null];
    game.load(layout);
    const drill = { rule, next, tool, start: game.question() };
    // A rare rule has few drills, so one may be dealt again.
    if (isFresh) setSpent(drill, false);
    game.start({ drill });
    this.#title();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#latest.renew();
    byId("ask").classList.remove("answered");
  }

  /** Shows the task, or the verdict on what is marked. */
  look() {
    const { rule, tool } = this.#game.drill;
    if (this.#hasTappedOff()) {
      setSpent(this.#game.drill, false);
      this.#trueAt = null;
    }
    if (!this.#game.ownLinks().length) {
      return this.#tutor.tell({ tone: "task", heading: "Your turn", text: `${rule.summary}\n${TASKS[tool]}` });
    }
    this.#tutor.showPosition();
    const judge = () => ask("practice/judgement", this.#question(), this.#latest.renew());
    this.#timer = setTimeout(() => judge().then((answer) => this.#tell(answer), report), PAUSE);
  }

  askHint(level, signal) {
    return ask("practice/advice", { ...this.#question(), level }, signal);
  }

  noteHint({ level }) {
    if (level >= REASONING) this.#spend();
  }

  /** From now on it cannot count toward mastery, even after a reload. */
  #spend() {
    setSpent(this.#game.drill, true);
    this.#trueAt = null;
  }

  /** Whether the last taps took a true bridge off. They had to pass through a double, which was not meant. */
  #hasTappedOff() {
    const game = this.#game;
    const taps = this.#trueAt === null ? [] : game.done.slice(this.#trueAt).flat();
    const [index, before] = taps[0] ?? [];
    if (taps.length < 2 || taps.some(([each]) => each !== index)) return false;
    const link = game.puzzle.links[index];
    return before?.[0] > game.given(link)[0] && !game.ownLinks().includes(link);
  }

  #question() {
    const game = this.#game;
    const made = game.ownLinks().map((link) => {
      const [min, max] = game.bounds(link);
      return { a: link.a, b: link.b, min, max };
    });
    return { ...game.drill.start, rule: game.drill.rule.id, marks_made: made };
  }

  #tell({ verdict, done, heading, parts, panels }) {
    const game = this.#game;
    if (verdict === "wrong") setSpent(game.drill, true);
    else this.#trueAt = isSpent(game.drill) ? null : game.done.length;
    const again = () => {
      this.#trueAt = null;
      game.clear();
    };
    // It comes unasked, so it must not move the board under a finger.
    const told = { tone: TONES[verdict], heading, parts, panels, opensAt: -1, isUnasked: true };
    if (verdict !== "right") told.aside = button("Try again", again);
    this.#tutor.tell({ ...told, ...(verdict === "right" && done && this.#finish()) });
  }

  #finish() {
    const { drill } = this.#game;
    if (!isSpent(drill)) {
      noteDrill(drill.rule.id);
      this.#isCounted = true;
      askToKeep();
    }
    this.#spend();
    this.#title();
    const left = MASTERY - drillsDone(drill.rule.id);
    const hadFocus = byId("ask").contains(document.activeElement);
    byId("ask").classList.add("answered");
    Object.assign(byId("next-lesson"), { hidden: !drill.next, ariaLabel: `Next lesson: ${drill.next?.name}` });
    byId("next-lesson").classList.toggle("primary", !left);
    byId("next-drill").classList.toggle("primary", left > 0 || !drill.next);
    if (hadFocus) byId("next-drill").focus();
    const needed = this.#isCounted ? `${left} more` : `Get ${left} right first time, unaided,`;
    return {
      preface: html("p", { class: "quiet" }, left ? `${needed} to master this rule.` : "You have mastered this rule."),
    };
  }

  #title() {
    const { rule } = this.#game.drill;
    fill(byId("drill-title"), `Practice: ${rule.name}`);
    fill(byId("drill-standing"), levelChip(rule.level), masteryDots(rule.id));
  }
}
