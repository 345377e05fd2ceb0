// The game in progress: saved at every move, and set aside while a drill has the board.

import { toast } from "../lib/notices.js";
import { ask } from "../lib/transport.js";
import { freshId, newRecord, sameMarks, saveGame, saveRoom, savedGame, savedGames } from "./games.js";

const MOVES_KEPT = 400;
const NO_HELP = { hints: 0, rules: {}, isCorrected: false, isWatched: false };

export class CurrentGame {
  record = null;
  #game;
  #layout;
  #marks;
  #hasWarned = false;

  constructor(game) {
    this.#game = game;
    game.addEventListener("change", ({ detail: moved }) => moved && !game.drill && this.#saveMove());
  }

  /** With no record, it goes on with a saved game that stands just so, or else is a new one. */
  open(layout, record) {
    const game = this.#game;
    game.load(layout);
    const position = game.question();
    const isTwin = (saved) => saved.puzzle === position.puzzle && sameMarks(saved, position);
    const twin = savedGames().find(isTwin);
    // A record with no id holds only some facts, such as the moves that came with an address.
    this.record = { ...(record?.id ? record : (twin ?? newRecord(position))), ...record, ...this.#summary() };
    [this.#layout, this.#marks] = [layout, game.marks];
    // Another tab may have moved on while this one was opening it.
    if (!(savedGame(this.record.id)?.played > this.record.played)) saveGame(this.record);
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

  /** Notes facts beside the marks, which are left as the last tab to move has them. */
  amend(facts) {
    this.record = { ...this.record, ...facts };
    const stored = savedGame(this.record.id);
    if (stored && sameMarks(stored, this.record)) saveGame({ ...stored, ...facts });
  }

  askHint(level, signal) {
    return ask("hints/advice", { ...this.#question(), level }, signal);
  }

  askCheck(signal) {
    return ask("hints/soundness", { ...this.#question(), level: 1 }, signal);
  }

  /** Counts a hint at its first level, and its rule once that is named. `before` is the level below. */
  noteHint({ status, level, rule }, before) {
    const { hints, rules } = this.help;
    if (status === "mistake" && level === 2) this.noteHelp({ isCorrected: true });
    if (status !== "hint") return;
    if (level === 1) this.noteHelp({ hints: hints + 1 });
    if (rule && !before?.rule) this.noteHelp({ rules: { ...rules, [rule]: (rules[rule] ?? 0) + 1 } });
  }

  noteHelp(more) {
    this.amend({ help: { ...this.help, ...more } });
  }

  #question() {
    return { ...this.#game.question(), doubtful: Boolean(this.record.isDoubtful) };
  }

  #saveMove() {
    const { done, undone } = this.#game;
    const stored = savedGame(this.record.id);
    // Another tab has moved in this game, so from here on they are two games.
    const id = stored && !sameMarks(stored, this.record) ? freshId() : this.record.id;
    const history = { done: done.slice(-MOVES_KEPT), undone: undone.slice(-MOVES_KEPT) };
    const standing = { id, played: Date.now(), isBegun: true, isSolved: false };
    this.record = { ...this.record, ...this.#summary(), ...history, ...standing };
    if (saveGame(this.record) || this.#hasWarned) return;
    this.#hasWarned = true;
    toast("This browser is not saving your games. Bookmark the page to keep this position.");
  }

  #summary() {
    const game = this.#game;
    return { ...game.question(), title: game.puzzle.title, progress: game.progress() };
  }
}
