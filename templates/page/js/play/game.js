// The player's marks and their history. A mark is [fewest, most] bridges, or null for none.

import { IndexedPuzzle } from "../board/indexed-puzzle.js";

export class Game extends EventTarget {
  puzzle = null;
  marks = [];
  // Each move is a list of [link index, mark before, mark after].
  done = [];
  undone = [];
  // The rule that is being practised, if this is a drill. The marks that a drill gives cannot be changed.
  drill = null;
  #given = [];

  /** Sets the board up. Nothing hears of it until `start`. */
  load(layout, marks = layout.links.map((link) => link.mark)) {
    this.puzzle = new IndexedPuzzle(layout);
    this.marks = marks;
  }

  start({ done = [], undone = [], drill = null }) {
    const fits = this.#leadsHere(done.toReversed(), 2, 1) && this.#leadsHere(undone.toReversed(), 1, 2);
    [this.done, this.undone] = fits ? [[...done], [...undone]] : [[], []];
    this.drill = drill;
    this.#given = drill ? [...this.marks] : [];
    this.dispatchEvent(new Event("open"));
    this.dispatchEvent(new Event("change"));
  }

  bounds(link) {
    return this.marks[link.index] ?? [0, this.puzzle.cap];
  }

  /** The bounds within which the player may mark the link. */
  given(link) {
    return this.#given[link.index] ?? [0, this.puzzle.cap];
  }

  /** The links that the player has marked. */
  ownLinks() {
    return this.puzzle.links.filter((link) => String(this.bounds(link)) !== String(this.given(link)));
  }

  bridges(link) {
    return this.marks[link.index]?.[0] ?? 0;
  }

  isCrossed(link) {
    return this.marks[link.index]?.[1] === 0;
  }

  count(island) {
    return island.links.reduce((sum, link) => sum + this.bridges(link), island.given);
  }

  isFull(island) {
    return island.number !== null && this.count(island) >= island.number;
  }

  /** The bridges that cross the link. */
  blockers(link) {
    return link.crosses.map((index) => this.puzzle.links[index]).filter((other) => this.bridges(other));
  }

  /** How many islands are finished, and how many have a number. */
  progress() {
    const numbered = this.puzzle.islands.filter((island) => island.number !== null);
    return [numbered.filter((island) => this.count(island) === island.number).length, numbered.length];
  }

  /** The `islands` that bridges join to this one, and the `links` that hold those bridges. */
  group(island) {
    const [islands, links] = [new Set([island]), new Set()];
    for (const member of islands) {
      for (const link of member.links.filter((each) => this.bridges(each))) {
        links.add(link);
        for (const end of link.ends) islands.add(end);
      }
    }
    return { islands: [...islands], links: [...links] };
  }

  /** The islands of each group that is finished, and so can never join the rest. */
  sealedGroups() {
    const [unseen, groups] = [new Set(this.puzzle.islands), []];
    for (const island of unseen) {
      groups.push(this.group(island).islands);
      for (const member of groups.at(-1)) unseen.delete(member);
    }
    const isSealed = (group) => group.length > 1 && group.every((island) => this.count(island) === island.number);
    return groups.length > 1 ? groups.filter(isSealed) : [];
  }

  meetsEveryNumber() {
    const [finished, numbered] = this.progress();
    return finished === numbered;
  }

  /** As far as the page can tell by itself. It is the tutor that tells the player so. */
  isSolved() {
    const { islands, links } = this.group(this.puzzle.islands[0]);
    const isWhole = islands.length === this.puzzle.islands.length;
    return isWhole && this.meetsEveryNumber() && !links.some((link) => this.blockers(link).length);
  }

  /** Sets each [link, bounds] as one move, which one undo takes back. A link's last bounds stand. */
  play(changes) {
    const markOf = ([fewest, most]) => (fewest || most < this.puzzle.cap ? [fewest, most] : null);
    const move = [...new Map(changes)]
      .map(([link, bounds]) => [link.index, this.marks[link.index], markOf(bounds)])
      .filter(([, before, after]) => String(before) !== String(after));
    if (!move.length) return;
    this.done.push(move);
    this.undone = [];
    this.#set(move, 2);
  }

  /** Plays links as the tutor sends them, after taking back the player's marks on `cleared`. */
  playLinks(links, cleared = []) {
    const linkOf = (link) => this.puzzle.link(link);
    this.play([
      ...cleared.map(linkOf).map((link) => [link, this.given(link)]),
      ...links.map((link) => [linkOf(link), [link.min, link.max]]),
    ]);
  }

  clear() {
    this.playLinks([], this.puzzle.links);
  }

  /** Gives the links that changed, as `redo` does. */
  undo() {
    if (!this.done.length) return;
    this.undone.push(this.done.pop());
    return this.#set(this.undone.at(-1), 1);
  }

  redo() {
    if (!this.undone.length) return;
    this.done.push(this.undone.pop());
    return this.#set(this.done.at(-1), 2);
  }

  /** The position as the tutor takes it. */
  question() {
    const marked = this.puzzle.links.filter((link) => this.marks[link.index]);
    return { puzzle: this.puzzle.code, marks: marked.map((link) => this.#written(link)).join(",") };
  }

  /** The position in the terms that the server's pictures use. */
  scene() {
    const { islands, links, cap } = this.puzzle;
    const isFinished = (island) => this.count(island) === island.number;
    // A drill's marks get a verdict of their own.
    const sealed = new Set(this.drill || this.meetsEveryNumber() ? [] : this.sealedGroups().flat());
    const scene = {
      spots: islands.map((island) => ({
        at: island.at,
        finished: isFinished(island),
        sealed: sealed.has(island),
        over: island.number !== null && this.count(island) > island.number,
      })),
      spans: links
        .filter((link) => this.marks[link.index])
        .map(({ a, b, index, ends }) => {
          const [known, most] = this.marks[index];
          // Beside a finished island, a limit that its bridges have reached is only clutter.
          const isShown = most === 0 || (most < cap && !(known === most && ends.some(isFinished)));
          return { a, b, known, limit: isShown ? most : undefined };
        }),
    };
    return { ...scene, key: scene.spans.some((span) => span.limit) ? this.puzzle.limit_key : {} };
  }

  #written({ a, b, index }) {
    const [fewest, most] = this.marks[index];
    if (most === 0) return `${a}x${b}`;
    if (most < this.puzzle.cap) return `${a}-${b}:${fewest}..${most}`;
    return fewest === 2 ? `${a}=${b}` : `${a}-${b}${fewest > 2 ? `:${fewest}` : ""}`;
  }

  /** Whether saved moves still fit, as they name links by an order that another build may not share. */
  #leadsHere(moves, from, to) {
    const marks = [...this.marks];
    return moves.flat().every((change) => {
      const fits = change[0] in marks && String(marks[change[0]]) === String(change[from]);
      marks[change[0]] = change[to];
      return fits;
    });
  }

  #set(move, column) {
    for (const change of move) this.marks[change[0]] = change[column];
    const changed = move.map(([index]) => this.puzzle.links[index]);
    this.dispatchEvent(new CustomEvent("change", { detail: changed }));
    return changed;
  }
}
