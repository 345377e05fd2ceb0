// What was read in a picture, as the player corrects it. A place is a list of one cell, or of a link's two.

import { ask } from "../lib/transport.js";
import { freshId, savedGames } from "../saved/games.js";
import { keptPicture } from "../saved/pictures.js";
import { decode, pixelsOf } from "./decoding.js";

export const CROSS = -1;
const GAMES_TRIED = 20;

export const keyOf = (place) => place.map(String).sort().join(" ");

const moved = (cell, by, way = 1) => cell.map((line, axis) => line + way * by[axis]);

/** The top left of a draft, which is its game's A1. */
export const originOf = ({ islands }) => [0, 1].map((axis) => Math.min(...islands.map(([cell]) => cell[axis])));

export class Reading {
  // Each is [place, what was read, what the player said], which may be the same.
  mends = [];
  // The game that it belongs to, if any, and where that game's A1 is.
  record;
  origin;
  // For a game's own picture, its links as the game last took them.
  played;
  #before = [];
  #points;

  /** `sheet` is what is kept of a picture: its `id` and `file`, and where its cells are. */
  constructor(sheet, canvas) {
    Object.assign(this, { sheet, canvas, places: sheet.places, pitch: sheet.pitch, radius: sheet.radius });
    this.#points = new Map(sheet.places.map(([cell, point]) => [String(cell), point]));
  }

  /** One for each board in the picture. */
  static async ofFile(file, signal) {
    const canvas = await decode(file, signal);
    const boards = await ask("pictures/reading", { width: canvas.width, height: canvas.height }, signal, pixelsOf(canvas));
    const games = savedGames().filter((game) => game.picture && !game.isSolved);
    const readings = [];
    for (const { draft, doubts, ...lattice } of boards) {
      // The verdict says that a puzzle has no solution, and goes on saying what is so.
      const others = doubts.filter(({ code }) => code !== "no-solution");
      const reading = Object.assign(new Reading({ id: freshId(), file, ...lattice }, canvas), { doubts: others });
      await reading.#join(draft, games.slice(0, GAMES_TRIED), false, signal);
      readings.push(reading);
    }
    return readings;
  }

  static async ofGame(record) {
    const { id, draft, doubts, mends, puzzle } = record.picture;
    const sheet = await keptPicture(id);
    if (!sheet) throw new Error("This browser no longer has the picture. Send it again to go on with this game.");
    const reading = new Reading(sheet, await decode(sheet.file));
    const left = record.doubts.map(keyOf);
    Object.assign(reading, { record, mends, origin: originOf(draft), played: draft.bridges });
    reading.doubts = doubts.filter(({ names }) => left.includes(keyOf(names)));
    await (puzzle === record.puzzle ? reading.#adopt(draft) : reading.#join(draft, [record], true));
    return reading;
  }

  get isContinued() {
    return Boolean(this.record && !this.played);
  }

  get isMended() {
    return this.#before.length > 0;
  }

  /** The doubts that a tap can settle. */
  get open() {
    return this.doubts.filter(({ at }) => at.length && this.valueAt(at) !== undefined);
  }

  /** The doubts about the whole board. */
  get warnings() {
    return this.doubts.filter(({ at }) => !at.length);
  }

  pointOf = (cell) => this.#points.get(String(cell));

  /**
   * As the picture shows it. A link's bridges, or undefined if there is no such link.
   * A cell's number, null for "?", or false for water.
   */
  valueAt(place) {
    const key = keyOf(place);
    if (place.length === 2) return this.links.find(([a, b]) => keyOf([a, b]) === key)?.[2];
    const island = this.draft.islands.find(([cell]) => String(cell) === key);
    return island ? island[1] && Math.max(island[1] - counted(this.draft, place[0]), 0) : false;
  }

  /** Setting what is there already confirms it. */
  async set(place, value, signal) {
    const [key, was, before] = [keyOf(place), this.valueAt(place), this.#state(place)];
    if (value !== was) {
      const islands = this.#shown().filter(([cell]) => String(cell) !== key);
      const bridges = this.links.filter(([a, b]) => keyOf([a, b]) !== key);
      if (value !== false) (place.length === 2 ? bridges : islands).push([...place, value]);
      await this.#adoptShown({ ...this.draft, islands, bridges }, signal);
    }
    // Once a mended island has given it one solution, no other is missing or misread.
    const isSound = place.length === 1 && before.verdict !== "unique" && this.verdict === "unique";
    this.doubts = this.doubts.filter(({ at, code }) => keyOf(at) !== key && !(isSound && !at.length && code !== "unclear"));
    const earlier = this.mends.find(([at]) => keyOf(at) === key);
    this.mends = [...this.mends.filter((mend) => mend !== earlier), [place, earlier ? earlier[1] : was, value]];
    this.#before.push(before);
  }

  /** Says whether the picture's numbers are the "total" or the bridges still "missing". */
  async setNumbers(numbers, signal) {
    const before = this.#state();
    await this.#adoptShown({ ...this.draft, islands: this.#shown(), numbers }, signal);
    this.doubts = this.doubts.filter(({ code }) => code !== "numbers");
    this.#before.push(before);
  }

  dismiss(doubt) {
    this.#before.push(this.#state());
    this.doubts = this.doubts.filter((each) => each !== doubt);
  }

  /** Gives the place that was mended, if it was one. */
  undo() {
    const { place, ...state } = this.#before.pop();
    Object.assign(this, state);
    return place;
  }

  #state(place) {
    const { draft, doubts, mends, cells, links, verdict, layout } = this;
    return { place, draft, doubts, mends, cells, links, verdict, layout };
  }

  #shown() {
    return this.draft.islands.map(([cell]) => [cell, this.valueAt([cell])]);
  }

  /** Takes a draft whose numbers are as the picture shows them. */
  async #adoptShown(shown, signal) {
    // An island that comes or goes may take a link away, and its bridges then count for nothing.
    const { links: bridges } = shown.numbers === "missing" ? await ask("pictures/drafted", shown, signal) : { links: shown.bridges };
    const total = ([cell, number]) => [cell, number === null ? null : number + counted({ ...shown, bridges }, cell)];
    await this.#adopt({ ...shown, bridges, islands: shown.islands.map(total) }, signal);
  }

  async #adopt(draft, signal) {
    const answer = await ask("pictures/drafted", draft, signal);
    Object.assign(this, answer, { draft: { ...draft, bridges: answer.links } });
  }

  /** Takes the draft, with the mends of the first of these games that it shows. */
  async #join(draft, games, isOwn, signal) {
    const match = games.length && (await ask("pictures/matched", { draft, games: games.map(known), is_own: isOwn }, signal));
    if (!match?.draft?.islands.every(([cell]) => this.pointOf(cell))) return this.#adopt(draft, signal);
    [this.record, this.origin] = [games[match.game], match.origin];
    await this.#adopt(match.draft, signal);
    if (isOwn) return;
    const read = new Map(draft.bridges.map(([a, b, count]) => [keyOf([a, b]), count]));
    this.mends = mendsOf(this.record)
      .map(([place, ...values]) => [place.map((cell) => moved(cell, this.origin)), ...values])
      .filter(([place, was]) => place.length === 1 || read.get(keyOf(place)) === was);
    const settled = this.mends.map(([place]) => keyOf(place));
    const isOfLinks = ({ at, code }) => at.length === 2 || (!at.length && code === "unclear");
    const isLeft = (doubt) => !settled.includes(keyOf(doubt.at)) && doubt.code !== "numbers" && (isOfLinks(doubt) || !match.is_sound);
    // Where the player took away a bridge that we saw, they may since have drawn it.
    const redrawn = this.mends.filter(([place, was, value]) => place.length === 2 && value < was);
    this.doubts = [...this.doubts.filter(isLeft), ...redrawn.map(([at]) => ({ at, why: "you mended this last time" }))];
  }
}

/** The bridges that an island's total holds, and the picture's number does not. */
function counted({ numbers, bridges }, cell) {
  const own = bridges.filter(([a, b]) => numbers === "missing" && [a, b].some((end) => String(end) === String(cell)));
  return own.reduce((sum, [, , count]) => sum + Math.max(count, 0), 0);
}

/** With their cells counted from the game's A1. */
function mendsOf({ picture: { draft, mends } }) {
  return mends.map(([place, ...values]) => [place.map((cell) => moved(cell, originOf(draft), -1)), ...values]);
}

function known(record) {
  const mends = mendsOf(record);
  return {
    puzzle: record.puzzle,
    numbers: record.picture.draft.numbers,
    cells: mends.filter(([place]) => place.length === 1).map(([[cell]]) => cell),
    links: mends.filter(([place]) => place.length === 2).map(([place, ...values]) => [...place, ...values]),
  };
}
