// The game in progress: saved at every move, and set aside while a drill has the board.

import { ask } from "../lib/transport.js";
import { noteSaving } from "./durability.js";
import { doubting, freshId, newRecord, sameMarks, samePlay, saveGame, saveRoom, savedGame, savedGames } from "./games.js";

const MOVES_KEPT = 400;
const NO_HELP = { hints: 0, rules: {}, isCorrected: false, isWatched: false };

export class CurrentGame {
  record = null;
  #game;
  #layout;
  #marks;

  constructor(game) {
    this.#game = game;
    game.addEventListener("change", ({ detail: moved }) => moved && !game.drill && this.#saveMove(moved));
  }

  /** With no record, it goes on with a saved game that stands just so, or else is a new one. */
  open(layout, record) {
    const game = this.#game;
    // For the time that has passed since its last move.
    if (this.record) this.amend({});
    game.load(layout);
    const position = game.question();
    const isTwin = (saved) => saved.puzzle === position.puzzle && sameMarks(saved, position);
    // A record with no id holds only some facts, such as the moves that a mend carries over.
    this.record = record?.id ? record : (savedGames().find(isTwin) ?? { ...newRecord(position), ...record });
    [this.#layout, this.#marks] = [layout, game.marks];
    if (!savedGame(this.record.id)) saveGame(this.record);
    this.amend({ ...this.#summary(), ...(record?.picture && !record.id && { picture: record.picture, ...doubting(record.doubts) }) });
    saveRoom();
    game.start(this.record);
  }

  /** Takes the board back from a drill. */
  restore() {
    this.#game.load(this.#layout, this.#marks);
    this.#game.start(this.record);
  }

  get help() {
    return { ...NO_HELP, ...this.record.help };
  }

  /** Notes facts beside the marks. They are not saved if another tab has moved on, or has removed the game. */
  amend(facts) {
    const isLatest = this.#catchUp();
    this.record = { ...this.record, ...facts };
    if (isLatest && savedGame(this.record.id)) saveGame(this.record);
  }

  /** A second has passed. That is not written by itself, as it could race with a move in another window. */
  tick() {
    this.record = { ...this.record, seconds: (this.record.seconds ?? 0) + 1 };
  }

  askHint(level, signal) {
    return ask("hints/advice", { ...this.#question(), level }, signal);
  }

  askCheck(signal) {
    return ask("hints/soundness", { ...this.#question(), level: 1 }, signal);
  }

  /** Counts a hint, and its rule once that is named. Asking again in the same position adds nothing. */
  noteHint({ status, level, rule }) {
    if (status === "mistake" && level === 2) this.noteHelp({ isCorrected: true });
    if (status !== "hint") return;
    this.#catchUp();
    const [{ hints, rules, last }, { marks }] = [this.help, this.record];
    const isAgain = last?.marks === marks;
    const named = isAgain && last.rule;
    this.noteHelp({
      hints: hints + (isAgain ? 0 : 1),
      rules: rule && !named ? { ...rules, [rule]: (rules[rule] ?? 0) + 1 } : rules,
      last: { marks, rule: named || rule },
    });
  }

  noteHelp(more) {
    this.#catchUp();
    this.amend({ help: { ...this.help, ...more } });
  }

  /** Takes in the facts that another tab has noted. False if it has moved, as they are then two games. */
  #catchUp() {
    const stored = savedGame(this.record.id);
    if (stored && !samePlay(stored, this.record)) return false;
    this.record = { ...this.record, ...stored, seconds: Math.max(this.record.seconds ?? 0, stored?.seconds ?? 0) };
    return true;
  }

  #question() {
    return { ...this.#game.question(), doubtful: this.record.doubts ?? Boolean(this.record.isDoubtful) };
  }

  #saveMove(links) {
    const { done, undone } = this.#game;
    const id = this.#catchUp() ? this.record.id : freshId();
    const history = { done: done.slice(-MOVES_KEPT), undone: undone.slice(-MOVES_KEPT) };
    const standing = { id, played: Date.now(), isBegun: true, isSolved: false };
    // A link that the player has set is no longer as we read it.
    const doubts = this.record.doubts?.filter((at) => !links.some(({ a, b }) => at.includes(a) && at.includes(b)));
    this.record = { ...this.record, ...this.#summary(), ...history, ...standing, ...(doubts && doubting(doubts)) };
    noteSaving(saveGame(this.record), done.length);
  }

  #summary() {
    const game = this.#game;
    return { ...game.question(), title: game.puzzle.title, progress: game.progress() };
  }
}
