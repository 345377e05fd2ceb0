// Playing the site's own puzzles: which an address means, what stands beside it, and how it ends.

import { button, byId, fill, html, levelChip } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { isEmbedded } from "../play/address.js";
import { timeShown } from "../play/timer.js";
import { newRecord, sameMarks, saveGame, savedGames } from "../saved/games.js";
import { layoutOf } from "../saved/opening.js";
import { showArchive } from "./archive.js";
import { dayOf, today, zoneNow } from "./days.js";
import { tellHost } from "./embed.js";
import { SITE, count, fetchLayout, isDaily, numberFor, offered, slotOf, todays } from "./puzzles.js";
import { noteResult, resultOf, results, streak } from "./scores.js";
import { costOfGivingUp, creditOf, nameOf, review, shareLine, standing } from "./words.js";

/**
 * @typedef {import("./puzzles.js").Slot} Slot
 * @typedef {{ day?: string | null, number?: string | null, state?: { game?: any } }} Place
 */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (byId(id));
const view = () => document.body.dataset.view;

export class Series {
  #today = today();
  // Whether the open game was today's when it was opened.
  #wasTodays = false;
  #current;
  #tutor;
  #go;

  /**
   * @param {any} current the game in progress
   * @param {any} tutor its panel
   * @param {import("../play/navigator.js").Navigator} go
   */
  constructor(current, tutor, go) {
    this.#current = current;
    this.#tutor = tutor;
    this.#go = go;
    element("give-up").onclick = () => this.#askToGiveUp();
    element("timer").addEventListener("click", () => this.#showStanding());
    // A device may sleep through midnight or change its time zone, so no one timer can be set for it.
    setInterval(() => document.hidden || this.#watchTheDate(false), 1000);
    document.addEventListener("visibilitychange", () => document.hidden || this.#watchTheDate(true));
  }

  /** The open game's place in the series, if it has one. @returns {Slot | undefined} */
  get slot() {
    const slot = this.#current.record?.slot;
    return slot?.site === SITE ? slot : undefined;
  }

  /** Whether the open game's solution and hardest rule are still held back. */
  get isLocked() {
    return Boolean(this.slot && !resultOf(this.slot));
  }

  /** The puzzle that an address names, or else today's, if there is one. @param {Place} place */
  numberAt({ day, number }) {
    if (!day && !number) return todays();
    const wanted = day ? numberFor(dayOf(day)) : Number(number);
    // After a flight west, a day that the player has opened may be to come again.
    const isOpened = savedGames().some((/** @type {any} */ { slot }) => slot?.site === SITE && slot.number === wanted);
    if (Number.isInteger(wanted) && wanted >= 1 && wanted <= (isOpened ? count : offered())) return wanted;
    toast(wanted > offered() && wanted <= count ? "That puzzle is not out yet." : "There is no such puzzle here.");
    return todays();
  }

  /**
   * The player's game of that puzzle with its layout, or null if it is open already.
   * @param {number} number
   * @param {AbortSignal} signal
   * @param {Place} [place]
   */
  async gameOf(number, signal, place) {
    const slot = await slotOf(number);
    await fetchLayout(slot);
    const open = this.#current.record;
    const isOfIt = (/** @type {any} */ game) => game?.slot?.site === SITE && game.slot.key === slot.key && game.puzzle === slot.code;
    const [newest] = [open, ...savedGames(), place?.state?.game].filter(isOfIt).sort((a, b) => b.played - a.played);
    const zone = newest?.slot.zone ?? (number === todays() ? zoneNow() : undefined);
    const begun = newest ?? newRecord({ puzzle: slot.code, marks: "" });
    const record = { ...begun, level: slot.level, slot: { ...slot, zone, name: `${document.title}, ${nameOf(slot)}` } };
    if (record.id === open?.id && sameMarks(record, open)) return null;
    // What is stored wins over what is opened, and a new build may have renumbered it.
    if (newest && newest !== open && newest !== place?.state?.game) saveGame(record);
    return { layout: await layoutOf(record, signal), record };
  }

  /** What the address says of the open game. Today's leaves it bare, so that a bookmark or a tab has tomorrow's. */
  address() {
    const { slot } = this;
    if (!slot) return undefined;
    if (slot.number === todays() || (this.#wasTodays && !this.#isUnderWay)) return {};
    return isDaily ? { day: slot.key } : { number: slot.number };
  }

  /** A game has been opened, which may or may not be of the series. */
  opened() {
    this.#wasTodays = this.slot?.number === todays();
    this.#showStanding();
  }

  showArchive() {
    showArchive((number) => this.#go.pick(number));
  }

  /** The board is solved. This needs no engine, which may still be on its way. */
  conclude() {
    const slot = /** @type {Slot} */ (this.slot);
    const result = resultOf(slot) ?? this.#finish(slot, this.#current.help.isWatched);
    const ending = result.isGivenUp ? { heading: "Finished" } : { tone: "good", heading: "Well done!", aside: timeShown(result.seconds) };
    const share = !result.isGivenUp && button("Share", () => this.#share(shareLine(slot, result)), { class: "primary" });
    const offers = [share, this.#wayOn(slot), !isEmbedded && button("Watch it solved", () => this.#go.watch())];
    this.#tutor.tell({ ...ending, text: review(slot, result), offers });
  }

  get #isUnderWay() {
    return this.isLocked && Boolean(this.#current.record.marks);
  }

  /** @type {(slot: Slot, isGivenUp: boolean) => import("../saved/results.js").Result} */
  #finish(slot, isGivenUp) {
    const { help, record } = this.#current;
    const [seconds, hints] = [Math.max(1, record.seconds ?? 0), help.hints + Number(help.isCorrected)];
    const result = noteResult(slot, { seconds, hints, isGivenUp });
    const { number, key, level } = slot;
    if (!isGivenUp) tellHost("solved", { number, date: isDaily ? key : null, level, seconds, hints, streak: streak() });
    this.#showStanding();
    return result;
  }

  #askToGiveUp() {
    const slot = /** @type {Slot} */ (this.slot);
    const giveUp = () => {
      this.#finish(slot, true);
      this.#go.watch();
    };
    const offers = [button("Keep trying", () => this.#go.resume(), { class: "primary" }), button("Give up and watch", giveUp)];
    this.#tutor.tell({ heading: "Give up?", text: costOfGivingUp(slot), offers });
  }

  /** @param {Slot} slot */
  #wayOn(slot) {
    const [number, mine] = [todays(), results()];
    if (number && number !== slot.number && !mine.some(({ key }) => numberFor(dayOf(key)) === number)) {
      return button("Today’s puzzle", () => this.#go.pick(number));
    }
    if (isEmbedded && number) return null;
    if (!isDaily && slot.number < count) return button("Next puzzle", () => this.#go.pick(slot.number + 1));
    return button(isDaily ? "Earlier puzzles" : "All puzzles", () => this.#go.archive());
  }

  /** A phone has a sheet for sharing. A frame may be denied that and the clipboard too. @param {string} text */
  async #share(text) {
    try {
      if (navigator.canShare?.({ text }) && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      toast(`Copied: ${text}`);
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
      const field = html("textarea", { id: "share-line", readonly: "", rows: 3, "aria-label": "Your result" }, text);
      fill(element("words"), html("h3", {}, "Copy this to share it"), field);
      field.focus({ preventScroll: true });
      field.select();
    }
  }

  #showStanding() {
    const { slot, isLocked } = this;
    element("give-up").hidden = !isLocked;
    element("to-watch").hidden = isLocked;
    element("share").hidden = Boolean(slot);
    if (!slot) return;
    const [result, number, { rule, ruleName }] = [resultOf(slot), todays(), slot];
    const link = (/** @type {string} */ words, /** @type {() => void} */ action) => button(words, action, { class: "as-link" });
    fill(element("title"), nameOf(slot));
    fill(element("grade"), levelChip(slot.level));
    fill(
      element("verdict"),
      this.#wasTodays && number && number > slot.number && html("p", {}, "A new day has begun. ", link("Play today’s puzzle", () => this.#go.pick(number))),
      html("p", {}, standing(slot, result)),
      creditOf(slot) && html("p", {}, creditOf(slot)),
      // In a frame this stands above the board, which must not move as it is solved.
      result && ruleName && !isEmbedded && html("p", {}, "Hardest rule: ", link(ruleName.toLowerCase(), () => this.#go.learn(rule))),
    );
  }

  /** A board is never taken from under the player's eyes, nor with their work unfinished. @param {boolean} hasReturned */
  #watchTheDate(hasReturned) {
    if (!isDaily || this.#today === today()) return;
    this.#today = today();
    const number = todays();
    this.#showStanding();
    if (view() === "archive") this.showArchive();
    if (view() !== "play" || !this.#wasTodays) return;
    if (hasReturned && number && !this.#isUnderWay) this.#go.pick(number);
    else if (this.#isUnderWay || element("sea").classList.contains("solved")) this.#go.resume();
  }
}
