// Carrying a game over to a corrected puzzle.

/**
 * @typedef {number[] | null} Mark
 * @typedef {[index: number, before: Mark, after: Mark][]} Move
 * @typedef {{ cap: number, links: { a: string, b: string }[] }} Layout
 */

/**
 * The new layout with the game's marks on it, and the moves to undo and redo there.
 * A mark is kept if its link is still there and can still hold it.
 * @param {{ puzzle: Layout, marks: Mark[], done: Move[], undone: Move[] }} game
 * @param {Layout} layout
 * @param {Map<string, string | undefined>} [names] Each island's name in the new layout, if they differ.
 */
export function carriedOver({ puzzle, marks, done, undone }, layout, names) {
  const { cap } = layout;
  const indices = new Map(layout.links.map(({ a, b }, index) => [`${a} ${b}`, index]));
  const places = puzzle.links.map(({ a, b }) => indices.get([a, b].map((at) => (names ? names.get(at) : at)).join(" ")));

  /** @param {Mark | undefined} mark */
  function fitted(mark) {
    if (!mark || mark[0] > cap) return null;
    const most = mark[1] === puzzle.cap ? cap : Math.min(mark[1], cap);
    return mark[0] || most < cap ? [mark[0], most] : null;
  }

  /** @param {Move} move */
  const moved = (move) =>
    move
      .map(([index, before, after]) => [places[index], fitted(before), fitted(after)])
      .filter(([index, before, after]) => index !== undefined && String(before) !== String(after));

  const kept = new Map(places.map((place, index) => [place, marks[index]]));
  return {
    layout: { ...layout, links: layout.links.map((link, index) => ({ ...link, mark: fitted(kept.get(index)) })) },
    done: done.map(moved).filter((move) => move.length),
    undone: undone.map(moved).filter((move) => move.length),
  };
}
