// Going from one view or puzzle to another, with the address kept in step.

import { makePuzzle } from "../dialogs/maker.js";
import { Lessons } from "../learn/lessons.js";
import { Practice, dealDrill, drillAt } from "../learn/practice.js";
import { button, byId, fill } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { wasDropped } from "../lib/transport.js";
import { Work } from "../lib/work.js";
import { CurrentGame } from "../saved/current-game.js";
import { doubting, savedGame } from "../saved/games.js";
import { gameAt, layoutOf } from "../saved/opening.js";
import { Hints } from "../tutor/hints.js";
import { argument, walkthrough } from "../tutor/stories.js";
import { TutorPanel } from "../tutor/tutor-panel.js";
import { Watch } from "../tutor/watch.js";
import { isEmbedded, readAddress, writeAddress } from "./address.js";
import { Ending } from "./ending.js";
import { Game } from "./game.js";
import { carriedOver } from "./mending.js";
import { startTimer } from "./timer.js";
import { dropVerdict, showVerdict } from "./verdict.js";

// The tab under which each view stands.
const TABS = { play: "play", watch: "watch", learn: "learn", drill: "learn", archive: "archive" };

const view = () => document.body.dataset.view;

export class Navigator {
  // Getting a puzzle onto the board. Whatever is asked for last wins.
  #opening = new Work();
  // The page that the address names: null if it was just followed, or "bare" if it had no position.
  #page = null;
  #isDue = false;
  #game;
  #current;
  #tutor;
  #hints;
  #ending;
  #watch;
  #lessons;
  #practice;
  // A site's own puzzles, if it has any.
  #series;

  constructor(game, board, Series) {
    this.#game = game;
    this.#current = new CurrentGame(game);
    this.#tutor = new TutorPanel(game, board);
    this.#practice = new Practice(game, this.#tutor, this);
    this.#hints = new Hints(game, this.#tutor, this, () => (game.drill ? this.#practice : this.#current));
    startTimer(game, this.#current);
    this.#series = Series && new Series(this.#current, this.#tutor, this);
    this.#ending = new Ending(game, board, this.#tutor, this, this.#current, this.#series);
    this.#watch = new Watch(game, this.#tutor, this, this.#current);
    this.#lessons = new Lessons(this);
    game.addEventListener("open", () => {
      if (game.drill) return;
      this.#series?.opened();
      if (this.#series?.slot) dropVerdict();
      else showVerdict(game.puzzle, this, this.#current);
    });
    game.addEventListener("change", () => {
      this.#hints.clear();
      this.resume();
    });
    for (const tab of ["play", "watch"]) {
      byId(`to-${tab}`).onclick = () => {
        this.#opening.renew();
        this[tab]();
      };
    }
    byId("to-learn").onclick = () => this.learn("");
    if (Series) byId("to-archive").onclick = () => this.archive();
    byId("retry").onclick = () => this.followAddress();
    addEventListener("popstate", () => this.followAddress());
  }

  /** The record of the game in progress, if one is open. */
  get record() {
    return this.#current.record;
  }

  async followAddress() {
    const place = readAddress();
    // With no puzzle of its own, the address means one of the series. A view alone keeps the game that is open.
    const isOfSeries = this.#series && (!place.puzzle || place.drill);
    const isKept = this.record && (place.view || place.drill);
    const number = isOfSeries && !isKept && this.#series.numberAt(place);
    fill(byId("failure"));
    try {
      const [found, drill, watched] = await this.#opening.run("Opening the puzzle…", (signal) =>
        Promise.all([
          isOfSeries ? number && this.#series.gameOf(number, signal, place) : gameAt(place, this.record, signal),
          place.drill && drillAt(place, this.#game.drill, signal),
          // The game may have moved on since this tab watched it, and the step is one of that walkthrough.
          place.step !== null && place.puzzle && place.state.game && layoutOf(place, signal),
        ]),
      );
      if (found) this.#current.open(found.layout, found.record);
      if (drill?.layout) this.#practice.start(drill);
      if (drill) this.resume();
      else if (place.lesson !== null) this.learn(place.lesson);
      else if (isOfSeries && (place.view || !number)) this.archive();
      else if (place.step !== null) this.watch(place.start === "empty", place.step, watched);
      else this.play();
      // This is the page that the address names already. A bare one stays bare, to be bookmarked.
      this.#page = location.hash ? null : "bare";
    } catch (error) {
      if (this.record) report(error);
      else fill(byId("failure"), wasDropped(error) ? "No puzzle is open." : error.message);
    }
  }

  /** Starts on a puzzle, or goes on with a saved game if it has a `record`. */
  begin(layout, record) {
    this.#opening.renew();
    this.#current.open(layout, record);
  }

  /** The game as it stands now, which another tab may have played on since it was `listed`. */
  async reopen(listed, signal) {
    const record = savedGame(listed.id) ?? listed;
    this.begin(await layoutOf(record, signal), record);
    this.#current.amend({ played: Date.now(), ...(record.marks && { isBegun: true }) });
  }

  /** One of the series, by its number. */
  pick(number) {
    const open = (found) => (found ? this.begin(found.layout, found.record) : this.play());
    this.#opening.run("Opening the puzzle…", (signal) => this.#series.gameOf(number, signal)).then(open, report);
  }

  archive() {
    this.#opening.renew();
    this.#enter("archive");
    this.#series.showArchive();
  }

  make(level) {
    const [words, request] = makePuzzle(level);
    this.#opening.run(words, request).then((layout) => this.begin(layout), report);
  }

  mend(mended) {
    this.#opening.run("Mending the puzzle…", (signal) => this.openMended(mended, signal)).catch(report);
  }

  /**
   * A corrected puzzle, with the player's work carried over. The old one stays among the recent games.
   * `names` gives each island's new name, if they have moved.
   */
  async openMended(mended, signal, names) {
    const bare = await layoutOf({ puzzle: mended, marks: "" }, signal);
    const { layout, done, undone } = carriedOver(this.#game, bare, names);
    const { help, isBegun, picture, doubts = [], seconds } = this.record;
    // The mend answers for the board as a whole, and for each island that it changes.
    const isSame = (at) => bare.islands.some((island) => island.at === at && island.number === this.#game.puzzle.island.get(at).number);
    const left = doubts.filter((at) => at.length === 2 || at.some(isSame));
    this.begin(layout, { help, isBegun, picture, ...doubting(left), seconds, done, undone });
  }

  /** Notes facts in the game's record. */
  note(facts) {
    this.#current.amend(facts);
    this.resume();
  }

  practise(rule) {
    const start = (drill) => this.#practice.start(drill);
    this.#opening.run("Making a drill…", (signal) => dealDrill(rule, signal)).then(start, report);
  }

  /** Back to whatever is on the board, be it the game or a drill. */
  resume() {
    const { drill } = this.#game;
    this.#enter(drill ? "drill" : "play");
    if (!this.#hints.resume()) (drill ? this.#practice : this.#ending).look();
  }

  play() {
    if (this.#game.drill) this.#current.restore();
    else this.resume();
  }

  /** Two solutions, in place of the player's position until they go back to it. */
  compare(text, panels) {
    this.#enter("play");
    this.#hints.clear();
    const offers = [button("Back to my position", () => this.play())];
    this.#tutor.tell({ heading: "Two solutions", text, panels, offers, locks: true });
  }

  /** With no `step`, a walkthrough goes on from where it was left. A `layout` is watched in place of the game. */
  watch(fromEmpty = false, step, layout) {
    if (this.#series?.isLocked) return this.play();
    if (this.#game.drill) this.#current.restore();
    const shown = layout ? new Game() : this.#game;
    if (layout) shown.load(layout);
    // A solved board has no step left that a player would take.
    const isBare = fromEmpty || shown.isSolved();
    const question = { ...shown.question(), ...(isBare && { marks: "" }) };
    const facts = { isBare, isEarlier: question.marks !== this.record.marks, isDoubtful: this.record.isDoubtful };
    this.#enter("watch");
    this.#watch.start(walkthrough(question, isBare ? {} : shown.scene(), facts), step);
  }

  watchArgument(chapters) {
    this.#enter("watch");
    this.#watch.start(argument(chapters));
  }

  learn(topic) {
    if (isEmbedded) return open(`${location.pathname}#learn=${topic}`, "_blank", "noopener");
    this.#opening.renew();
    this.#enter("learn");
    this.#lessons.show(topic);
    scrollTo(0, 0);
  }

  /** A lesson's pictures are drawn in one theme. */
  repaint() {
    if (view() === "learn") this.#lessons.show();
  }

  /** One press may make several changes, so the address is written once they are all made. */
  keepAddress() {
    if (!this.#isDue) queueMicrotask(() => this.#writeAddress());
    this.#isDue = true;
  }

  #enter(next) {
    for (const part of [this.#watch, this.#lessons, this.#ending, this.#practice, this.#hints]) part.stop();
    document.body.dataset.view = next;
    for (const tab of Object.values(TABS).filter((tab) => byId(`to-${tab}`))) {
      Object.assign(byId(`to-${tab}`), { ariaPressed: tab === TABS[next], disabled: tab === "play" && !this.record });
    }
    this.keepAddress();
  }

  #place() {
    const { drill } = this.#game;
    const { puzzle, marks } = this.record ?? {};
    const [game, watched] = [this.#series?.address() ?? { puzzle, marks }, this.#watch.address()];
    if (view() === "archive") return { view: "archive" };
    if (view() === "learn") return { ...game, lesson: this.#lessons.topic };
    if (drill) return { ...drill.start, drill: drill.rule.id };
    return watched ? { puzzle, marks, ...watched } : game;
  }

  #writeAddress() {
    const place = this.#place();
    const page = JSON.stringify([view(), place.puzzle ?? this.record?.puzzle, place.lesson, place.start]);
    const isNamed = [null, "bare", page].includes(this.#page);
    writeAddress(this.#page === "bare" ? {} : place, { game: this.record }, !isNamed);
    [this.#page, this.#isDue] = [page, false];
  }
}
